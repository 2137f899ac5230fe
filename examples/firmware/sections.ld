/* Code and constants in FLASH, and nothing in RAM but the stack. */
ENTRY(board_reset)

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        *(.text*)
        *(.rodata*)
    } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data (NOLOAD) : { *(.data*) *(.bss*) *(COMMON) } > RAM
}

ASSERT(SIZEOF(.data) == 0, "this firmware sets up no static RAM")

stack_bottom = ORIGIN(RAM);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
