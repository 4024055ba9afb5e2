# Only the core is linked, so that these tests can be cross-compiled.
gridwave_tests(search gridwave_oracle rapidcheck)
