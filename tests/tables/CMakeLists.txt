gridwave_tests(tables gridwave_oracle)

# The example fails unless its robots take exactly the steps that the distances promised.
add_executable(fleet_example ${PROJECT_SOURCE_DIR}/examples/fleet.cpp)
gridwave_settings(fleet_example)
target_link_libraries(fleet_example PRIVATE gridwave::core)
add_test(NAME fleet_example COMMAND fleet_example)
