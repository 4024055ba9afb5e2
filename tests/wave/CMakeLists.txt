gridwave_tests(wave gridwave_oracle)
