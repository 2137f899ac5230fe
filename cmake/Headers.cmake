# Writes each curve's three headers from the templates in include/bilin/KIND:
#   include/bilin/CURVE.h        the public declarations, under their full names
#   include/bilin/short/CURVE.h  the short names that <bilin/bilin.h> selects
#   curves/CURVE/curve.h         the names without any prefix, for the library's own sources
#
# KIND/sections.cmake lists the templates in order. In a template, @ns@ is bilin_CURVE, @NS@ is
# that in capitals, and the generator's constants go by their own names. A section TEMPLATE:TYPE
# or TEMPLATE:TYPE:FIELD also sets @T@ to the type's full name, @TYPE@ to that in capitals, and
# @F@ to the full name of its coordinates' field; and @TABLE_SIZE@ to TYPE_table_size.
set(bilin_include ${PROJECT_BINARY_DIR}/include)

function(bilin_expand_section result folder section)
  string(REPLACE ":" ";" parts "${section}")
  list(POP_FRONT parts template type field)
  set(T ${ns}_${type})
  set(F ${ns}_${field})
  string(TOUPPER ${T} TYPE)
  set(TABLE_SIZE ${${type}_table_size})
  file(READ ${folder}/${template}.h.in text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${template}.h.in)
  string(CONFIGURE "${text}" text @ONLY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(bilin_write_headers curve)
  bilin_load_constants(${curve})
  set(ns bilin_${curve})
  string(TOUPPER ${ns} NS)
  set(templates ${PROJECT_SOURCE_DIR}/include/bilin)

  include(${templates}/${CURVE_KIND}/sections.cmake)
  set(declarations "")
  foreach(section IN LISTS sections)
    bilin_expand_section(text ${templates}/${CURVE_KIND} ${section})
    string(APPEND declarations "${text}\n")
  endforeach()
  configure_file(${templates}/curve.h.in ${bilin_include}/bilin/${curve}.h @ONLY)

  set(short_names "")
  set(inner_names "")
  string(REGEX MATCHALL "} ${ns}_[a-z0-9_]+" types "${declarations}")
  foreach(type IN LISTS types)
    string(REPLACE "} ${ns}_" "" name ${type})
    string(APPEND short_names "typedef ${ns}_${name} bilin_${name};\n")
    string(APPEND inner_names "typedef ${ns}_${name} ${name};\n")
  endforeach()
  string(REGEX MATCHALL "${ns}_[a-z0-9_]+\\(" functions "${declarations}")
  list(REMOVE_DUPLICATES functions)
  foreach(function IN LISTS functions)
    string(REGEX REPLACE "^${ns}_(.*).$" "\\1" name ${function})
    string(APPEND short_names "#define bilin_${name} ${ns}_${name}\n")
    string(APPEND inner_names "#define ${name} ${ns}_${name}\n")
  endforeach()
  string(REGEX MATCHALL "#define ${NS}_[A-Z0-9_]+" macros "${declarations}")
  foreach(macro IN LISTS macros)
    string(REPLACE "#define ${NS}_" "" name ${macro})
    string(APPEND short_names "#define BILIN_${name} ${NS}_${name}\n")
  endforeach()
  configure_file(${templates}/short.h.in ${bilin_include}/bilin/short/${curve}.h @ONLY)
  configure_file(${PROJECT_SOURCE_DIR}/src/base/curve.h.in ${bilin_generated}/${curve}/curve.h @ONLY)
endfunction()

function(bilin_write_config)
  set(default_curve ${bilin_default_curve})
  set(curve_flags "")
  foreach(curve IN LISTS bilin_curves)
    string(TOUPPER ${curve} CURVE)
    string(APPEND curve_flags "/** The library has ${curve}. */\n#define BILIN_HAS_${CURVE} 1\n")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/include/bilin/config.h.in ${bilin_include}/bilin/config.h @ONLY)
endfunction()

# A curve that has left the list must not leave its headers behind.
function(bilin_remove_stale_headers)
  file(GLOB headers RELATIVE ${bilin_include}/bilin/short ${bilin_include}/bilin/short/*.h)
  foreach(header IN LISTS headers)
    get_filename_component(curve ${header} NAME_WE)
    if(NOT curve IN_LIST bilin_curves)
      file(REMOVE ${bilin_include}/bilin/${header} ${bilin_include}/bilin/short/${header})
    endif()
  endforeach()
endfunction()

bilin_remove_stale_headers()
bilin_write_config()
foreach(curve IN LISTS bilin_curves)
  bilin_write_headers(${curve})
endforeach()
