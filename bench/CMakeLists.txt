add_subdirectory(speed)
