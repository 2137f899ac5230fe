# ARMv7-A Linux in Thumb-2. The emulated processor is Acar et al.'s.
set(CMAKE_SYSTEM_PROCESSOR armv7)
set(CMAKE_C_FLAGS_INIT -mthumb)
set(triplet arm-linux-gnueabihf)
set(multiarch arm-linux-gnueabihf)
set(qemu qemu-arm -cpu cortex-a9)
include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
