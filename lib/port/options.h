/* Part of kernels.h: makes the link fail unless all of the library's files, C and assembly, were
 * built alike. <motecurve/link_check.h> has the means, and has told of the options that are set.
 * This tells of those that are not, but only where setting them would change the library. So an
 * application may see an option that makes no difference. */
#ifndef MCV_OPTIONS_H
#define MCV_OPTIONS_H

#if MCV_ASM_ARMV7M || MCV_ASM_AVR || MCV_ASM_MSP430
#define MCV_HAS_ASSEMBLY 1
#else
#define MCV_HAS_ASSEMBLY 0
#endif

/* clang-format off */
#if MCV_HAS_ASSEMBLY
MCV_CLAIM(NO_ASM, off)
#endif

#ifndef MCV_SMALL
MCV_CLAIM(SMALL, off)
#endif

#if MCV_ASM_AVR && !defined(MCV_STRICT_CT)
MCV_CLAIM(STRICT_CT, off)
#endif

#if defined(MCV_YIELD_IS_UNSET) && !defined(__ASSEMBLER__)
MCV_CLAIM(YIELD, off)
#endif

#if !MCV_HAS_CLAIMS && !defined(MCV_SMALL)
MCV_NEED(mcv_library_was_built_with_MCV_SMALL)
#endif

#if !MCV_HAS_CLAIMS && defined(MCV_YIELD_IS_UNSET)
MCV_NEED(mcv_library_was_built_with_MCV_YIELD)
#endif

/* What the device header said, or the lack of one. */
#if defined(__MSP430__) && !defined(MCV_MSP430_MPY_IS_CLAIMED)
#define MCV_CLAIM_EXPANDED(width) MCV_CLAIM(MSP430_MPY, width)
MCV_CLAIM_EXPANDED(MCV_MSP430_MPY)
#endif

#if defined(__MSP430__) && MCV_MSP430_MPY != 0 && !defined(MCV_MSP430_MPY_BASE_IS_CLAIMED)
#if MCV_MSP430_MPY_BASE == 0x130
MCV_CLAIM(MSP430_MPY_BASE, 0x130)
#else
MCV_CLAIM(MSP430_MPY_BASE, 0x4c0)
#endif
#endif

/* Assembly that is left out, or built for another processor or with MCV_NO_ASM, claims nothing that
 * the link would see. The kernels are then undefined, and this symbol beside them says why. A file
 * with no code defines it, so that an archive gives up nothing else for it. */
#define MCV_PRESENCE mcv_needs_its_S_files_built_with_the_flags_of_the_C_or_else_MCV_NO_ASM

#if MCV_HAS_ASSEMBLY && defined(__ASSEMBLER__)

.macro ASSEMBLY_IS_PRESENT
    .global MCV_PRESENCE
    .set MCV_PRESENCE, 0
.endm

#elif MCV_HAS_ASSEMBLY && MCV_HAS_CLAIMS

/* GNU ld keeps and checks a note, which is not loaded. */
__asm__(".pushsection .note.mcv, \"\", %note\n"
        ".balign 4\n"
        ".long 4, 4, 0\n" /* the lengths of its name and its content, and its type */
        ".asciz \"mcv\"\n"
        ".long " MCV_SPELL(MCV_PRESENCE) "\n"
        ".popsection");

/* lld checks only what is loaded, so clang's programs spend two bytes, once. */
#if defined(__clang__) && __clang_major__ >= 13
__asm__(".ifndef mcv_wants_assembly\n"
        ".pushsection .text.mcv_wants_assembly, \"aGR\", %progbits, mcv_wants_assembly, comdat\n"
        ".balign 2\n"
        "mcv_wants_assembly:\n"
        ".short " MCV_SPELL(MCV_PRESENCE) "\n"
        ".popsection\n"
        ".endif");
#endif

#endif
/* clang-format on */

#endif
