# The install rules, with a CMake package and a pkg-config file that can both be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS bilin EXPORT bilin-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/bilin/*.h)
install(FILES ${headers} ${bilin_include}/bilin/config.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bilin)
foreach(curve IN LISTS bilin_curves)
  install(FILES ${bilin_include}/bilin/${curve}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bilin)
  install(FILES ${bilin_include}/bilin/short/${curve}.h
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bilin/short)
endforeach()
if("bls12_381" IN_LIST bilin_curves)
  install(FILES ${bilin_include}/bilin/bls.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bilin)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bilin)
configure_file(${CMAKE_CURRENT_LIST_DIR}/bilin-config.cmake.in bilin-config.cmake @ONLY)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/bilin-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(EXPORT bilin-targets NAMESPACE bilin:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/bilin-config.cmake ${PROJECT_BINARY_DIR}/bilin-config-version.cmake
              ${CMAKE_CURRENT_LIST_DIR}/Gmp.cmake DESTINATION ${package_folder})

set(dependencies "")
if(BILIN_THREADS)
  string(APPEND dependencies " ${OpenMP_C_FLAGS}")
endif()
if(bilin_backend STREQUAL "gmp")
  string(APPEND dependencies " -lgmp")
endif()
if(WIN32)
  string(APPEND dependencies " -lbcrypt")
endif()
# A static library's dependencies are needed even without pkg-config's --static.
if(BUILD_SHARED_LIBS)
  set(pc_private "${dependencies}")
else()
  set(pc_public "${dependencies}")
endif()
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/bilin.pc.in bilin.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/bilin.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The installed programs find the shared library wherever the install is moved.
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
if(BUILD_SHARED_LIBS AND APPLE)
  list(APPEND CMAKE_INSTALL_RPATH @loader_path/${bin_to_lib})
elseif(BUILD_SHARED_LIBS)
  list(APPEND CMAKE_INSTALL_RPATH $ORIGIN/${bin_to_lib})
endif()

if(bilin_is_top_level)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_PACKAGE_FILE_NAME bilin-${PROJECT_VERSION})
  set(CPACK_VERBATIM_VARIABLES ON)
  string(REGEX REPLACE "[][.+*?^$()|]" "\\\\\\0" top ${PROJECT_SOURCE_DIR})
  set(CPACK_SOURCE_IGNORE_FILES "^${top}/build[^/]*/" "^${top}/\\.git/" "/__pycache__/" "/\\.[a-z_]*cache/")
  include(CPack)
endif()
