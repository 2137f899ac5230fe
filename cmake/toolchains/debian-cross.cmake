# What the Linux toolchain files share: Debian's cross gcc for `triplet`, and qemu-user to run
# what it builds. The tests find CMocka and GMP in Debian's multiarch folders, which may be under
# a CMAKE_PREFIX_PATH.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER ${triplet}-gcc)

# Installed multiarch libraries bring their own C library, which must not meet the compiler's loader.
if(EXISTS /lib/${multiarch}/libc.so.6)
  set(CMAKE_CROSSCOMPILING_EMULATOR ${qemu})
else()
  set(CMAKE_CROSSCOMPILING_EMULATOR ${qemu} -L /usr/${triplet})
endif()
