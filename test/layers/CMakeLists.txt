set(check -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src ${check})

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/upward/fp/planted.c "#include \"pp/pairs.h\"\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/extension/fp/planted.c "__asm__(\"nop\");\n")
foreach(fault upward extension)
  add_test(NAME layers_catch_${fault}
           COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${fault} ${check})
  set_tests_properties(layers_catch_${fault} PROPERTIES PASS_REGULAR_EXPRESSION "fp/planted.c")
endforeach()
