if(BILIN_CHECKED AND bilin_prime_curves)
  list(GET bilin_prime_curves 0 curve)
  bilin_add_curve_tests(checked "" ${curve} fp)
endif()
