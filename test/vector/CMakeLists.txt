# The vector engine, for each curve that has it: test_extremes on the processor's lanes, and
# test_bounds on intervals.
if(NOT bilin_vector_engine)
  return()
endif()

add_library(test_interval STATIC interval.c)
target_link_libraries(test_interval PUBLIC m)
target_compile_options(test_interval PRIVATE -O2)

foreach(curve IN LISTS bilin_prime_curves)
  if(TARGET bilin_${curve}_vector)
    set(name vector_extremes_${curve})
    bilin_add_test(${name} test_extremes.c)
    bilin_use_curve(test_${name} ${curve} fp)
    bilin_use_engine(test_${name} vector)
    target_link_libraries(test_${name} PRIVATE test_support_${curve} m)

    set(name vector_bounds_${curve})
    bilin_add_test(${name} test_bounds.c)
    bilin_use_curve(test_${name} ${curve} fp)
    target_include_directories(test_${name} PRIVATE .)
    target_compile_definitions(test_${name} PRIVATE
      BILIN_ENGINE_HEADER="engine/vector/types.h" BILIN_LANES_HEADER="lanes_interval.h")
    target_compile_options(test_${name} PRIVATE -O0)
    target_link_libraries(test_${name} PRIVATE test_interval)
  endif()
endforeach()
