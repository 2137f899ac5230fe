/* A Cortex-M33 on Arm's MPS2 board, in the secure state. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x38000000, LENGTH = 64K
}
INCLUDE sections.ld
