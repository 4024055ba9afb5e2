if(GRIDWAVE_CORE_ONLY)
  return()
endif()

gridwave_tests(formats gridwave_fuzz_targets PNG::PNG JPEG::JPEG)
