# For `cmake -C`: the eta_T presets, and small curves with the residues of m that they lack.
file(GLOB presets ${CMAKE_CURRENT_LIST_DIR}/../../curves/ss[23]_*.curve)
file(GLOB small ${CMAKE_CURRENT_LIST_DIR}/curves/*.curve)
list(TRANSFORM presets REPLACE "^.*/(.*)\\.curve$" "\\1")
list(TRANSFORM small REPLACE "^.*/(.*)\\.curve$" "\\1=@\\0")
set(BILIN_CURVES "${presets};${small}" CACHE STRING "" FORCE)
