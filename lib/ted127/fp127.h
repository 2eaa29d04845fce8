/* The fields of Ted127: Fp for p = 2^127 - 5997, and Fp2 = Fp[i] / (i^2 + 1).
 *
 * An element of Fp is any value of 128 bits, so it may be p or even 2p and above. An element of Fp2
 * is its real part, then its imaginary part. Every routine takes such values and returns one. The
 * output may be any of the inputs, but no other overlap is allowed.
 */
#ifndef MCV_FP127_H
#define MCV_FP127_H

#include "../bignum/modulus.h"

#define MCV_FP127_LIMBS MCV_LIMBS(128)
#define MCV_FP2_LIMBS   MCV_LIMBS(256)
#define MCV_FP127_FOLD  11994U /* 2^128 mod p */

/* The kernels, under MCV_ASM_FP127: r = a + b, a - b, a * b and a^2. */
void mcv_fp127_add(mcv_limb *r, const mcv_limb *a, const mcv_limb *b);
void mcv_fp127_sub(mcv_limb *r, const mcv_limb *a, const mcv_limb *b);
void mcv_fp127_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b);
void mcv_fp127_sqr(mcv_limb *r, const mcv_limb *a);

void mcv_fp2_add(mcv_limb *r, const mcv_limb *a, const mcv_limb *b);
void mcv_fp2_sub(mcv_limb *r, const mcv_limb *a, const mcv_limb *b);
void mcv_fp2_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b);
void mcv_fp2_sqr(mcv_limb *r, const mcv_limb *a);

extern const mcv_modulus mcv_fp127_modulus; /* in flash */

/* Brings r below p. */
void mcv_fp127_canonicalize(mcv_limb *r);

/* r = a^(2^count), for count >= 1. */
void mcv_fp127_sqr_times(mcv_limb *r, const mcv_limb *a, mcv_count count);

/* r = a^((p - 3) / 4). r is not a. */
void mcv_fp127_power(mcv_limb *r, const mcv_limb *a);

/* r = 1 / r, or 0 if r is 0. */
void mcv_fp127_invert(mcv_limb *r);

void mcv_fp2_copy(mcv_limb *r, const mcv_limb *a); /* r is not a */
void mcv_fp2_conjugate(mcv_limb *r);

/* r = a conj(a), which lies in Fp. */
void mcv_fp2_norm(mcv_limb *r, const mcv_limb *a);

/* r = -r where the mask is true. */
void mcv_fp127_negate_if(mcv_limb *r, mcv_mask mask);
void mcv_fp2_negate_if(mcv_limb *r, mcv_mask mask);

/* r = r * constant, which is declared with MCV_FLASH. */
void mcv_fp2_scale(mcv_limb *r, const mcv_limb *constant);

/* Brings both parts of r below p, and is true if they are then 0. */
mcv_mask mcv_fp2_canonicalize(mcv_limb *r);

/* True if both parts of a are below p. */
mcv_mask mcv_fp2_is_canonical(const mcv_limb *a);

/* Each of count >= 1 fractions is two elements, a and then b. Sets a = a / b and overwrites b. If
 * any b is 0, every a becomes 0. */
void mcv_fp2_divide(mcv_limb *fractions, mcv_count count);

/* Nonzero if v x^2 = u has a solution, and then x is one. u and v are not both 0, and x overlaps
 * neither. */
int mcv_fp2_root_of_ratio_var(mcv_limb *x, const mcv_limb *u, const mcv_limb *v);

#endif
