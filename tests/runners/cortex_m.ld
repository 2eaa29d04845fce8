/* Flash and RAM that the micro:bit and the MPS2 boards all have. For a board that starts
 * elsewhere, or has more, define flash_start or flash_bytes before this script is named. */
MEMORY {
    FLASH (rx) : ORIGIN = DEFINED(flash_start) ? flash_start : 0,
                 LENGTH = DEFINED(flash_bytes) ? flash_bytes : 256K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 16K
}

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata* .got*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss* COMMON) end = .; } > RAM
    data_in_flash = LOADADDR(.data);
    stack_end = ORIGIN(RAM) + LENGTH(RAM);
}
