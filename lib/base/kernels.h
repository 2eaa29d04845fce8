/* Turns the compiler's macros into the limb width and a flag for each family of kernels. Both C
 * and assembly read this file. A kernel's C body stands under the negation of its flag. */
#ifndef MCV_KERNELS_H
#define MCV_KERNELS_H

#include <motecurve/config.h>

/* Limbs are 16 bits where a 32-bit product is a runtime routine or ends early on small values. */
#ifndef MCV_LIMB_BITS
#if defined(__AVR__) || defined(__ICCAVR__) || defined(__MSP430__) || defined(__ICC430__) ||       \
    defined(__ARM_ARCH_7M__) || (defined(__thumb__) && !defined(__thumb2__))
#define MCV_LIMB_BITS 16
#else
#define MCV_LIMB_BITS 32
#endif
#endif

#if defined(__GNUC__) && defined(__AVR_HAVE_MUL__) && MCV_LIMB_BITS == 16 && !defined(MCV_NO_ASM)
#define MCV_ASM_AVR 1
#else
#define MCV_ASM_AVR 0
#endif

#ifdef MCV_SMALL
#define MCV_ASM_AVR_UNROLLED 0
#else
#define MCV_ASM_AVR_UNROLLED MCV_ASM_AVR
#endif

#define MCV_ASM_LIMBS     MCV_ASM_AVR          /* mcv_limbs_add, _sub and _add_product */
#define MCV_ASM_SELECT    MCV_ASM_AVR          /* mcv_select and mcv_flash_select */
#define MCV_ASM_INVERSE   MCV_ASM_AVR          /* mcv_inverse_steps and _combine */
#define MCV_ASM_SHA256    MCV_ASM_AVR          /* mcv_sha256_compress */
#define MCV_ASM_SECP160R1 MCV_ASM_AVR_UNROLLED /* the five kernels of the field */
#define MCV_ASM_P192      MCV_ASM_AVR_UNROLLED /* the same */

#endif
