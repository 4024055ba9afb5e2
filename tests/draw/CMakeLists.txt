if(TARGET gridwave)
  gridwave_tests(draw gridwave::gridwave PNG::PNG GIF::GIF)
endif()
