# Sets bilin_generator to the curve generator, building it for the host if none was given.
if(BILIN_GENERATOR)
  if(NOT EXISTS "${BILIN_GENERATOR}")
    message(FATAL_ERROR "BILIN_GENERATOR is ${BILIN_GENERATOR}, which does not exist. "
                        "Build tools/generator for the host, or leave the option empty.")
  endif()
  set(bilin_generator ${BILIN_GENERATOR})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bilin_generator})
  return()
endif()

function(bilin_build_generator folder)
  # The target's compiler and flags must not reach a host program.
  set(clean ${CMAKE_COMMAND} -E env --unset=CC --unset=CFLAGS --unset=LDFLAGS
            --unset=CMAKE_TOOLCHAIN_FILE --unset=MAKEFLAGS)
  set(settings -G "${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
               -DCMAKE_BUILD_TYPE=MinSizeRel)
  if(NOT CMAKE_CROSSCOMPILING)
    string(REPLACE ";" "\\;" prefixes "${CMAKE_PREFIX_PATH}")
    list(APPEND settings "-DCMAKE_PREFIX_PATH=${prefixes}")
    # With CC="ccache gcc" or the like, the first word alone is no compiler.
    if(NOT CMAKE_C_COMPILER_ARG1)
      list(APPEND settings "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}")
    endif()
  endif()

  # This inner build has a cache of its own, which must not outlive the outer one.
  if(NOT "${settings}" STREQUAL "${BILIN_GENERATOR_SETTINGS}")
    file(REMOVE_RECURSE ${folder})
    set(BILIN_GENERATOR_SETTINGS "${settings}" CACHE INTERNAL "")
  endif()
  execute_process(
    COMMAND ${clean} ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR}/tools/generator -B ${folder} ${settings}
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE log)
  if(NOT failed)
    execute_process(COMMAND ${clean} ${CMAKE_COMMAND} --build ${folder} --parallel 2
                    RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
  endif()
  if(failed)
    message(FATAL_ERROR "The curve generator could not be built for the host. It needs a C "
                        "compiler and GMP there, or name a prebuilt one in BILIN_GENERATOR.\n${log}")
  endif()
endfunction()

bilin_build_generator(${PROJECT_BINARY_DIR}/generator)
set(bilin_generator ${PROJECT_BINARY_DIR}/generator/bilin-generator)

file(GLOB_RECURSE generator_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/generator/*.[ch])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator_sources})
