# Only the core is linked, so that these tests can be cross-compiled. Where there is no RapidCheck
# for the target, the properties run from plain seeds.
gridwave_tests(search gridwave_oracle)
if(TARGET rapidcheck)
  target_link_libraries(search_tests PRIVATE rapidcheck)
  set_source_files_properties(property_test.cpp PROPERTIES COMPILE_DEFINITIONS GRIDWAVE_RAPIDCHECK)
endif()
