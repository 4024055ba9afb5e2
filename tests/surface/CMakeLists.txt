# Compiling is the test.
add_library(surface_pins OBJECT pins.cpp)
gridwave_settings(surface_pins)
target_link_libraries(surface_pins PRIVATE gridwave::core)
