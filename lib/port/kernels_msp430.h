/* Part of kernels.h: the MSP430's multiplier, and what asm/msp430 replaces. */

/* Without GNU's inline assembly, C cannot use the multiplier. */
#if defined(__MSP430__) && MCV_GNU_C
#define MCV_MSP430_GNU 1
#else
#define MCV_MSP430_GNU 0
#endif

/* GCC calls the part generic if -mmcu names none, and TI's header then stops the build. mspgcc is
 * older than __has_include, but comes with the header. */
#if MCV_MSP430_GNU && !defined(MCV_MSP430_MPY) && !defined(__MSP430GENERIC__) &&                   \
    !defined(__MSP430XGENERIC__)
#if defined(__has_include)
#if __has_include(<msp430.h>)
#define MCV_MSP430_READS_HEADER
#endif
#elif defined(__MSPGCC__)
#define MCV_MSP430_READS_HEADER
#endif
#endif

#ifdef MCV_MSP430_READS_HEADER
#ifdef __ASSEMBLER__
/* TI's headers of 2016 declare registers with these, but define them only for C. Later ones define
 * them just so. */
#define sfr_b(x)
#define sfr_w(x)
#define sfr_a(x)
#define sfr_l(x)
#endif
#include <msp430.h>
/* The header's names for the status bits. */
#undef C
#undef N
#undef V
#undef Z
#endif

/* Every part's header defines GIE. Without one, nothing has said that there is no multiplier. */
#if MCV_MSP430_GNU && !defined(MCV_MSP430_MPY) && !defined(GIE) && !defined(__MSP430_HAS_MPY__) && \
    !defined(__MSP430_HAS_MPY32__)
#define MCV_MSP430_MPY_IS_UNKNOWN
#endif

/* The width of the multiplier's operands, or 0 for none. */
#ifndef MCV_MSP430_MPY
#if defined(__MSP430_HAS_MPY32__)
#define MCV_MSP430_MPY 32
#elif defined(__MSP430_HAS_MPY__)
#define MCV_MSP430_MPY 16
#else
#define MCV_MSP430_MPY 0
#endif
#endif

/* The address of its first register. A device header names it only where it is not 0x130. */
#ifndef MCV_MSP430_MPY_BASE
#if defined(__MSP430_BASEADDRESS_MPY32__)
#define MCV_MSP430_MPY_BASE __MSP430_BASEADDRESS_MPY32__
#elif defined(__MSP430_HAS_MPY32__) || defined(__MSP430_HAS_MPY__)
#define MCV_MSP430_MPY_BASE 0x130
#elif MCV_MSP430_MPY != 0
#error "MCV_MSP430_MPY needs MCV_MSP430_MPY_BASE: 0x130 on the older families, else 0x4c0."
#endif
#endif

#if MCV_MSP430_MPY != 0 && MCV_MSP430_MPY != 16 && MCV_MSP430_MPY != 32
#error "MCV_MSP430_MPY must be 0, 16 or 32."
#endif

/* From here on it is the multiplier that the library uses. */
#if !MCV_MSP430_GNU
#undef MCV_MSP430_MPY
#define MCV_MSP430_MPY 0
#endif

/* The assembly has 16-bit pointers and return addresses, so the large memory model gets the C. It
 * takes arguments from r12 up, and mspgcc, which passes them from r15 down, gets the C too. */
#if MCV_MSP430_GNU && !defined(__MSPGCC__) && !defined(__MSP430X_LARGE__) &&                       \
    MCV_LIMB_BITS == 16 && !defined(MCV_NO_ASM)
#define MCV_ASM_MSP430 1

#define MCV_ASM_SELECT
#define MCV_ASM_SHA256
#define MCV_ASM_GHASH

#if MCV_MSP430_MPY != 0
#define MCV_ASM_LIMBS
#define MCV_ASM_INVERSE
#define MCV_ASM_FP127
#define MCV_ASM_OPF
#endif

#if MCV_MSP430_MPY != 0 && !defined(MCV_SMALL)
#define MCV_ASM_SECP160R1
#define MCV_ASM_P192
#define MCV_ASM_P256
#define MCV_ASM_CURVE25519
#define MCV_ASM_CURVE25519_STEP
#define MCV_ASM_SECP160R1_LADDER
#define MCV_ASM_P192_LADDER
#define MCV_ASM_P256_LADDER
#define MCV_ASM_TED127_POINTS
#define MCV_ASM_OPF160
#define MCV_ASM_OPF192
#define MCV_ASM_OPF224
#define MCV_ASM_OPF256
#endif

#else
#define MCV_ASM_MSP430 0
#endif
