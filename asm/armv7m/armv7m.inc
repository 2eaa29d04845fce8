/* What every Cortex-M file shares. For any other processor this defines nothing.
 *
 * Kernels follow the AAPCS: arguments in r0 to r3 and then on the stack, r4 to r11 saved. They use
 * no floating-point register and keep nothing below the stack pointer, so an interrupt may come at
 * any instruction. No IT block depends on a secret, since a skipped instruction may be faster.
 *
 * A call out to C finds the caller's r9, which -ffixed-r9 reserves without defining any macro.
 *
 * `umaal low, carry, a, b` sets (carry, low) = a b + low + carry, which always fits.
 */
#include "../../lib/port/kernels.h"

#if defined(__ELF__) && defined(__linux__)
    .section .note.GNU-stack, "", %progbits
#endif

#if MCV_ASM_ARMV7M && !defined(MCV_ARMV7M_INC)
#define MCV_ARMV7M_INC

    .syntax unified
    .thumb

/* With branch target identification, an indirect branch must land on BTI. Only a return need not:
 * `bx lr`, or a load of pc that pops the stack. A kernel has no other indirect branch, but any
 * routine may be reached by one, through a pointer or a linker's veneer. */
#ifdef __ARM_FEATURE_BTI_DEFAULT
.macro LANDING_PAD
    bti
.endm

.macro RETURN_THROUGH offset
    ldr   lr, [sp, #\offset]
    bx    lr
.endm
#else
.macro LANDING_PAD
.endm

.macro RETURN_THROUGH offset
    ldr   pc, [sp, #\offset]
.endm
#endif

/* A routine that only its own file calls. Each has its own section, so that the linker can drop
 * it, and starts on a word boundary, where a branch to it is fastest. */
.macro LOCAL_FUNCTION name
    .section .text.\name, "ax", %progbits
    .balign 4
    .type \name, %function
    .thumb_func
\name:
    LANDING_PAD
.endm

.macro FUNCTION name
    .global \name
    LOCAL_FUNCTION \name
.endm

.macro END name
    .size \name, . - \name
.endm

/* States that the next instruction to consume a carry always finds it `clear` or `set`, and why.
 * The tests demand both values of every other carry. Only their builds record anything.
 *
 * The carry of ADC and RRX is the flag. That of SBC is the borrow, which is set when the flag is
 * not. That of UMAAL is its second register, which is set when it is not zero. */
.macro CARRY_ALWAYS value, reason
#ifdef MCV_CARRY_NOTES
.Lcarry_note\@:
    .pushsection .carry_notes, "", %progbits
    .long .Lcarry_note\@
    .ascii "\value "
    .asciz "\reason"
    .popsection
#endif
.endm

#endif
