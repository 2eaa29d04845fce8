/* A test image holds the whole library, which is more than an ATmega128 has room for. So the
 * simulator has more flash, and tests/harness/far_code.h lets the code run on past 128 KB. The
 * constants start just below a bank, so that the tests of table scans start on either side of a
 * boundary, and cross it. The library's own tables cross none, and take the cycles that they would
 * in the first bank. The embedded tests run in the part's own flash. */
SECTIONS {
    .constants 0x4ff80 : {
        *(.progmem.gcc_mcv)
        *(.progmem.gcc_mcv.probe_flash_words)
        *(.progmem.gcc*)
    }
    ASSERT(SIZEOF(.constants) <= 60K, "the constants overrun the window of lib/port/flash_bank.h")
}
INSERT AFTER .text;
