/* A test image holds the whole library, which is more than 64 KB have room for. So its code lies in
 * banks, each an address space of its own from which the simulator fetches; no code is read as data.
 * tests/harness/far_code.h lets one bank call another, so any rule may share out the C. The assembly
 * stays together in the first. The embedded tests run in one space, as on a real part. */
MEMORY {
    ram : ORIGIN = 0x0500, LENGTH = 0x1000
    constants : ORIGIN = 0x1500, LENGTH = 0x10000 - 0x1500
    bank0 : ORIGIN = 0x0100, LENGTH = 0xff00
    bank1 : ORIGIN = 0x0100, LENGTH = 0xff00
    bank2 : ORIGIN = 0x0100, LENGTH = 0xff00
}
SECTIONS {
    .data : { *(.data*) } > ram
    .bss (NOLOAD) : { *(.bss* COMMON) . = ALIGN(2); bss_end = .; } > ram
    .rodata : { *(.rodata*) } > constants
    .text : AT(0x10100) { *.S.o(.text*) } > bank0
    .bank1 : AT(0x20100) { *(.text.mcv_*) } > bank1
    .bank2 : AT(0x30100) { *(.text*) } > bank2
    /DISCARD/ : { *(__interrupt_vector_*) }
}
