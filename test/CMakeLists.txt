# Each test_NAME.c is one CMocka program, built once for each of what its folder is about:
#   common/  once                     field/   Fp and Fr of each BN and BLS12 curve
#   prime/   each such curve          group/   G1 and G2 of each
#   engine/  each engine of each
# Any other folder with a CMakeLists.txt adds its own tests.
include(${PROJECT_SOURCE_DIR}/cmake/Gmp.cmake)
bilin_find_gmp("The test suite (which -DBUILD_TESTING=OFF leaves out)")
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "The tests need CMocka. Install it (libcmocka-dev on Debian and Ubuntu), "
                      "or leave them out with -DBUILD_TESTING=OFF.")
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # The tests' own code is not worth the optimiser's time.
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-Og>)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
# A test may include a header whose private functions it has no use for.
target_compile_definitions(test_support PUBLIC BILIN_FILE_BY_FILE)
target_link_libraries(test_support PUBLIC bilin_internal bilin::gmp ${CMOCKA_LIBRARY})

# Adds the program test_NAME as the test NAME. One that can do nothing here exits with 77.
function(bilin_add_test name)
  add_executable(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endfunction()

# Adds every program of `folder` with `suffix` after its name, and lists them in `targets`. It leaves
# out those that are named in the list `inapplicable`.
function(bilin_add_tests folder suffix)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/test/${folder}/test_*.c)
  set(targets "")
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "^.*/test_(.*)\\.c$" "\\1" name ${source})
    if(NOT name IN_LIST inapplicable)
      bilin_add_test(${name}${suffix} ${source})
      list(APPEND targets test_${name}${suffix})
    endif()
  endforeach()
  set(targets ${targets} PARENT_SCOPE)
endfunction()

# Compiles the test `target` under the traits in the headers, as an instance would be.
function(bilin_use_traits target)
  bilin_traits_flags(${ARGN})
  target_compile_options(${target} PRIVATE ${flags})
endfunction()

# The same for one curve, under the traits in the remaining arguments.
function(bilin_add_curve_tests folder suffix curve)
  bilin_load_constants(${curve})
  if(CURVE_IS_SYMMETRIC)
    set(inapplicable classic tower twist_root zero_coefficient draft_value)
  elseif(TWIST_DEGREE EQUAL 1)
    set(inapplicable fused_kernels twist_root draft_value)
  endif()
  if(NOT EMBEDDING_DEGREE EQUAL 12)
    list(APPEND inapplicable limits)
  endif()
  bilin_add_tests(${folder} _${curve}${suffix})
  foreach(target IN LISTS targets)
    bilin_use_curve(${target} ${curve})
    bilin_use_traits(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE test_support_${curve})
  endforeach()
  set(targets ${targets} PARENT_SCOPE)
endfunction()

bilin_add_tests(common "")

file(GLOB curve_support_sources CONFIGURE_DEPENDS prime/support/*.c)
foreach(curve IN LISTS bilin_prime_curves)
  add_library(test_support_${curve} STATIC ${curve_support_sources})
  target_link_libraries(test_support_${curve} PUBLIC test_support)
  bilin_use_curve(test_support_${curve} ${curve})

  bilin_add_curve_tests(prime "" ${curve})
  foreach(field fp fr)
    bilin_add_curve_tests(field _${field} ${curve} fp/${field}_traits.h)
  endforeach()
  foreach(group IN LISTS bilin_${curve}_groups)
    bilin_add_curve_tests(group _${group} ${curve} ${group}/traits.h)
  endforeach()
  foreach(engine scalar ${bilin_${curve}_engines})
    if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/engine/${engine}/tower.c)
      continue()
    endif()
    bilin_add_curve_tests(engine _${engine} ${curve})
    foreach(target IN LISTS targets)
      target_compile_definitions(${target} PRIVATE
        ENGINE_TRAITS="engine/${engine}/traits.h" ENGINE_TOWER="engine/${engine}/tower.c")
    endforeach()
  endforeach()
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
