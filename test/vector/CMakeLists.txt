# The vector engine, for each curve that has it: test_extremes on the processor's lanes, and
# the tests of bounds on intervals.
if(NOT bilin_vector_engine)
  return()
endif()

add_library(test_interval STATIC interval.c)
target_link_libraries(test_interval PUBLIC m)
target_compile_options(test_interval PRIVATE -O2)

function(bilin_add_proof name source curve)
  bilin_add_test(${name} ${source})
  bilin_use_curve(test_${name} ${curve} fp)
  target_include_directories(test_${name} PRIVATE .)
  target_compile_definitions(test_${name} PRIVATE
    BILIN_ENGINE_HEADER="engine/vector/types.h" BILIN_LANES_HEADER="lanes_interval.h")
  target_compile_options(test_${name} PRIVATE -O0)
  target_link_libraries(test_${name} PRIVATE test_interval)
endfunction()

foreach(curve IN LISTS bilin_prime_curves)
  if(TARGET bilin_${curve}_vector)
    set(name vector_extremes_${curve})
    bilin_add_test(${name} test_extremes.c)
    bilin_use_curve(test_${name} ${curve} fp)
    bilin_use_engine(test_${name} vector)
    target_link_libraries(test_${name} PRIVATE test_support_${curve} m)

    bilin_add_proof(vector_bounds_${curve} test_bounds.c ${curve})
    foreach(group ep ep2)
      set(name vector_bounds_${curve}_${group})
      bilin_add_proof(${name} test_group_bounds.c ${curve})
      target_compile_definitions(test_${name} PRIVATE BILIN_GROUP_HEADER="${group}/as_group.h"
        BILIN_ELEMENT_HEADER="ep/vector/element.h" BILIN_LAW_SOURCE="${group}/vector/law.c")
    endforeach()
  endif()
endforeach()
