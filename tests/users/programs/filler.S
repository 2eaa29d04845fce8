/* Stands for the rest of a large AVR program. */
    .section .progmem.data, "a", @progbits
    .global tables
tables:
    .space 0x10000, 0xff

    .section .text.filler, "ax", @progbits
    .global filler
filler:
    .space 0x20000, 0xff

/* Moves the library's constants up, if it is linked before them. */
    .section .progmem.gcc_padding, "a", @progbits
    .global padding
padding:
    .space 0xb000
