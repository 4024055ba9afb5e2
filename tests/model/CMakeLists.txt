gridwave_tests(model gridwave_oracle)
