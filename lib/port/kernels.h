/* Turns the compiler's macros into a flag for each family of kernels. Both C
 * and assembly read this file. A kernel's C body stands under `#ifndef` of its flag. */
#ifndef MCV_KERNELS_H
#define MCV_KERNELS_H

#include <motecurve/processor.h>

/* With 16-bit limbs, a curve with a = -3 is faster on z_free_ladder.c than on variable_base.c. */
#if MCV_LIMB_BITS == 16 && !defined(MCV_SMALL)
#define MCV_Z_FREE_LADDER 1
#else
#define MCV_Z_FREE_LADDER 0
#endif

/* Each defines MCV_ASM_<processor> as 1 or 0, and if 1, the flags of the kernels that it has:
 *
 *   MCV_ASM_LIMBS       mcv_limbs_add, _sub and _add_product
 *   MCV_ASM_COPIES      mcv_limbs_copy and _copy_if
 *   MCV_ASM_BYTE_LOOPS  mcv_limbs_halve, _less, _from_bytes and _to_bytes
 *   MCV_ASM_SELECT      mcv_select and mcv_flash_select
 *   MCV_ASM_INVERSE     mcv_inverse_batch
 *   MCV_ASM_SHA256      mcv_sha256_compress
 *   MCV_ASM_GHASH       mcv_ghash_set_key and mcv_ghash_blocks
 *   MCV_ASM_GHASH_KEY   mcv_gf128_mul, where the key has a form of the kernel's own
 *   MCV_ASM_AES         mcv_aes_sub_word, _rounds and _counter, on round keys that are plain bytes
 *   MCV_ASM_OPF         the kernels of opf_rolled.h, and with MCV_ASM_OPF_INVERSE its inversion
 *   MCV_ASM_ROLLED      mcv_limbs_mul and the reductions that use it, under MCV_SMALL
 *   MCV_ASM_<field>     the kernels of that field, such as MCV_ASM_P192 or MCV_ASM_FP127
 *
 * These stand for formulas in one piece:
 *
 *   MCV_ASM_<curve>_POINTS   that curve's doubling and addition, and Ted127's psi
 *   MCV_ASM_<curve>_LADDER   its step of the ladder without Z
 *   MCV_ASM_CURVE25519_STEP, MCV_ASM_OPF_STEPS   the steps of the Montgomery ladders
 */
#include "kernels_armv7m.h"
#include "kernels_avr.h"
#include "kernels_msp430.h"

/* What a macro stands for, as a string for inline assembly. */
#define MCV_QUOTE(text)  #text
#define MCV_SPELL(macro) MCV_QUOTE(macro)

#include "options.h"

#endif
