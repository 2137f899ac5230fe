# Windows on x86-64, built with MinGW-w64 and run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# Debian has neither CMocka nor GMP for MinGW.
set(BUILD_TESTING OFF CACHE BOOL "Build the tests")
