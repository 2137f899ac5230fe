# The curve generator. It is a project of its own because it runs on the host, at configure time.
cmake_minimum_required(VERSION 3.18)
project(bilin_generator C)

include(../../cmake/Gmp.cmake)
bilin_find_gmp("The curve generator")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(bilin-generator ${sources})
set_target_properties(bilin-generator PROPERTIES
  C_STANDARD 99 C_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
target_include_directories(bilin-generator PRIVATE .)
target_link_libraries(bilin-generator PRIVATE bilin::gmp)
