# Bare-metal Cortex-M4.
set(cpu cortex-m4)
set(board mps2-an386)
include(${CMAKE_CURRENT_LIST_DIR}/bare-metal.cmake)
