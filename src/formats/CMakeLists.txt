gridwave_folder_sources(gridwave)
target_link_libraries(gridwave PRIVATE Iconv::Iconv JPEG::JPEG PNG::PNG yaml-cpp)
