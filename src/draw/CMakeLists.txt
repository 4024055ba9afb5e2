gridwave_folder_sources(gridwave)
target_link_libraries(gridwave PRIVATE fmt::fmt PNG::PNG GIF::GIF)
