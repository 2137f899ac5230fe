# Bare-metal Cortex-M33.
set(cpu cortex-m33)
set(board mps2-an505)
include(${CMAKE_CURRENT_LIST_DIR}/bare-metal.cmake)
