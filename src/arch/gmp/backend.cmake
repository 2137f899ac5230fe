include(${PROJECT_SOURCE_DIR}/cmake/Gmp.cmake)
bilin_find_gmp(BILIN_ARITH=gmp)
set(bilin_backend_libraries bilin::gmp)

# Adds this back end's kernels to `target`, for the field whose constants are in `field_folder`.
function(bilin_add_kernels target field_folder)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/kernels.c)
endfunction()
