# Adds the test `name`, which runs SCRIPT.cmake on the pages in `folder`.
function(bilin_add_page_test name script folder)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder}
                                -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
endfunction()

bilin_add_page_test(docs_links links ${PROJECT_SOURCE_DIR})
bilin_add_page_test(docs_copies copies ${PROJECT_SOURCE_DIR})

set(planted ${CMAKE_CURRENT_BINARY_DIR}/planted)
file(WRITE ${planted}/README.md "[a](gone.md) [b](doc/rust.md#gone)\n```rust\nnew\n```\n")
file(WRITE ${planted}/doc/rust.md "# Rust\n```rust\nold\n```\n")
file(WRITE ${planted}/doc/javascript.md "")
bilin_add_page_test(docs_catch_link links ${planted})
bilin_add_page_test(docs_catch_copy copies ${planted})
set_tests_properties(docs_catch_link PROPERTIES
                     PASS_REGULAR_EXPRESSION "no file for gone.md.*no heading for doc/rust.md#gone")
set_tests_properties(docs_catch_copy PROPERTIES PASS_REGULAR_EXPRESSION "not that of doc/rust.md")

# The snippets of the README and the manual. Each `c` block is a whole program that must exit
# with 0. Each `console` block is a dialogue with the shell that must read the same today.
if(NOT bilin_default_curve STREQUAL "bls12_381" OR NOT bn254_eth IN_LIST bilin_preset_curves
   OR NOT bls12_381 IN_LIST bilin_preset_curves OR NOT TARGET bilin_tool OR CMAKE_CROSSCOMPILING)
  return()
endif()

function(bilin_add_dialogue name file)
  add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/replay.sh
                                $<TARGET_FILE_DIR:bilin_tool> ${file} ${ARGN})
endfunction()

# A second argument is a program that writes the files which the page's dialogues read.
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
      bilin_add_dialogue(${name} ${file} ${ARGN})
    endif()
  endwhile()
  if(count EQUAL 0)
    message(FATAL_ERROR "No snippet was found in ${page}")
  endif()
endfunction()

bilin_add_snippets(README.md)
foreach(page api building command curves formats protocols security tutorial)
  bilin_add_snippets(doc/${page}.md)
endforeach()
if(UNIX)
  bilin_add_snippets(doc/kzg.md $<TARGET_FILE:kzg_write_files>)
endif()
if(ss3_509 IN_LIST bilin_curves)
  bilin_add_snippets(doc/eta.md)
endif()
if(bn254_nogami IN_LIST bilin_curves)
  bilin_add_snippets(doc/porting.md)
endif()

bilin_write_file(${CMAKE_CURRENT_BINARY_DIR}/planted.console "$ bilin g1 check gen\ninf\n")
bilin_add_dialogue(snippet_catch_wrong_output ${CMAKE_CURRENT_BINARY_DIR}/planted.console)
set_tests_properties(snippet_catch_wrong_output PROPERTIES PASS_REGULAR_EXPRESSION "-inf\n\\+ok")
