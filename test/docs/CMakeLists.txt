# The snippets of the README and the tutorial. Each `c` block is a whole program that must exit
# with 0. Each `console` block is a dialogue with the shell that must read the same today.
if(NOT bilin_default_curve STREQUAL "bls12_381" OR NOT bn254_eth IN_LIST bilin_curves
   OR NOT TARGET bilin_tool OR CMAKE_CROSSCOMPILING)
  return()
endif()

function(bilin_add_dialogue name file)
  add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/replay.sh
                                $<TARGET_FILE_DIR:bilin_tool> ${file})
endfunction()

function(bilin_add_snippets page)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(READ ${PROJECT_SOURCE_DIR}/${page} rest)
  get_filename_component(title ${page} NAME_WE)
  set(count 0)
  while(rest MATCHES "```(c|console)\n([^`]*)```(.*)")
    set(language ${CMAKE_MATCH_1})
    set(snippet "${CMAKE_MATCH_2}")
    set(rest "${CMAKE_MATCH_3}")
    math(EXPR count "${count} + 1")
    set(name snippet_${title}_${count})
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.${language})
    bilin_write_file(${file} "${snippet}")
    if(language STREQUAL "c")
      add_executable(${name} ${file})
      target_link_libraries(${name} PRIVATE bilin::bilin)
      add_test(NAME ${name} COMMAND ${name})
    else()
      bilin_add_dialogue(${name} ${file})
    endif()
  endwhile()
  if(count EQUAL 0)
    message(FATAL_ERROR "No snippet was found in ${page}")
  endif()
endfunction()

bilin_add_snippets(README.md)
bilin_add_snippets(doc/tutorial.md)

bilin_write_file(${CMAKE_CURRENT_BINARY_DIR}/planted.console "$ bilin g1 check gen\ninf\n")
bilin_add_dialogue(snippet_catch_wrong_output ${CMAKE_CURRENT_BINARY_DIR}/planted.console)
set_tests_properties(snippet_catch_wrong_output PROPERTIES PASS_REGULAR_EXPRESSION "-inf\n\\+ok")
