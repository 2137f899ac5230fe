# Every test_NAME.c runs on each eta_T curve. every_curve.cmake adds the small ones in curves/.
if(NOT bilin_eta_curves)
  return()
endif()

add_library(test_eta_reference STATIC ${PROJECT_SOURCE_DIR}/tools/generator/eta/gf.c)
target_include_directories(test_eta_reference PUBLIC ${PROJECT_SOURCE_DIR}/tools/generator)
target_link_libraries(test_eta_reference PUBLIC bilin::gmp)

foreach(curve IN LISTS bilin_eta_curves)
  bilin_add_tests(eta _${curve})
  foreach(target IN LISTS targets)
    bilin_use_curve(${target} ${curve} fp)
  endforeach()
  target_link_libraries(test_field_${curve} PRIVATE test_eta_reference)
endforeach()
