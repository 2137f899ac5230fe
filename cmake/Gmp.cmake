# Defines the target bilin::gmp, or stops and says that `user` needs it.
function(bilin_find_gmp user)
  if(TARGET bilin::gmp)
    return()
  endif()
  find_path(GMP_INCLUDE_DIR gmp.h)
  find_library(GMP_LIBRARY gmp)
  if(NOT GMP_INCLUDE_DIR OR NOT GMP_LIBRARY)
    message(FATAL_ERROR "${user} needs GMP. Install it (libgmp-dev on Debian and Ubuntu), "
                        "or add its prefix to CMAKE_PREFIX_PATH.")
  endif()
  add_library(bilin::gmp UNKNOWN IMPORTED GLOBAL)
  set_target_properties(bilin::gmp PROPERTIES
    IMPORTED_LOCATION ${GMP_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${GMP_INCLUDE_DIR})
endfunction()
