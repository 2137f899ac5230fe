/* A Cortex-M4 on Arm's MPS2 board. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}
INCLUDE sections.ld
