/* Every step is one of the library's routines on limbs, so that each processor's shared assembly
 * does the work, at a length that no curve of the library has. */
#include "field_test384.h"

#include "../../lib/field/field_generic.h"

#define LIMBS     MCV_LIMBS(384)
#define SUM_LIMBS MCV_LIMBS(544)
#define WORDS(n)  ((mcv_count)((n) * MCV_WORD_LIMBS))

/* t = low + high c, where t was low + high 2^384 and high has n limbs, and c = 2^384 - p =
 * 2^128 + 2^96 - 2^32 + 1. That is below 2^513, so the sums have room. */
static void fold(mcv_limb *t, mcv_count n)
{
    mcv_limb high[SUM_LIMBS];

    mcv_limbs_zero(high, SUM_LIMBS);
    mcv_limbs_copy(high, t + LIMBS, n);
    mcv_limbs_zero(t + LIMBS, n);
    mcv_limbs_add(t + WORDS(4), t + WORDS(4), high, SUM_LIMBS - WORDS(4), MCV_ALL_ONES);
    mcv_limbs_add(t + WORDS(3), t + WORDS(3), high, SUM_LIMBS - WORDS(3), MCV_ALL_ONES);
    mcv_limbs_sub(t + WORDS(1), t + WORDS(1), high, SUM_LIMBS - WORDS(1), MCV_ALL_ONES);
    mcv_limbs_add(t, t, high, SUM_LIMBS, MCV_ALL_ONES);
}

/* r = t mod p for a double-length t, which is overwritten. */
static void reduce(mcv_limb *r, mcv_limb *t, const mcv_field *f)
{
    fold(t, LIMBS);
    fold(t, SUM_LIMBS - LIMBS); /* t < 2^384 + 2^258, so t - p fits if t does not */
    mcv_limbs_sub(r, t, f->p.value, LIMBS, mcv_mask_odd(t[LIMBS]));
}

void mcv_test384_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)
{
    mcv_limb product[2 * LIMBS];
    mcv_limbs_mul(product, a, b, LIMBS);
    reduce(r, product, f);
}

void mcv_test384_sqr(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    mcv_limb square[2 * LIMBS];
    mcv_limbs_sqr(square, a, LIMBS);
    reduce(r, square, f);
}

MCV_GENERIC_SUMS(mcv_test384_add, mcv_test384_sub)
MCV_GENERIC_HALF(mcv_test384_half)
