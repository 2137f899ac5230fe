# What the Cortex-M toolchain files share: arm-none-eabi-gcc for `cpu`, with no operating system,
# and qemu's model of `board`. With -icount the emulated clock advances 1 ns per instruction.
# Add flags, such as a hard-float ABI, through CFLAGS: CMAKE_C_FLAGS would replace these.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR ${cpu})
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=${cpu} -mthumb -ffreestanding")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CROSSCOMPILING_EMULATOR
    qemu-system-arm -M ${board} -nographic -semihosting -icount shift=0 -kernel)

set(BILIN_BOARD ${board} CACHE STRING "The board of the example firmware; empty for none")
set(BILIN_PROGRAMS OFF CACHE BOOL "Build bilin-bench, with newlib and semihosting")
set(BUILD_TESTING OFF CACHE BOOL "Build the tests")
