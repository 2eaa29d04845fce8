#include "ladder.h"

#if defined(MCV_SMALL) || MCV_Z_FREE_LADDER

MCV_NOINLINE mcv_mask mcv_mask_of_clear_bit(const mcv_limb *k, unsigned bit)
{
    return mcv_not(mcv_mask_odd(mcv_limbs_bit(k, bit)));
}

MCV_NOINLINE mcv_mask mcv_ladder_scalar(mcv_limb *r, const mcv_limb *k, const mcv_modulus *n)
{
    const mcv_count limbs = n->limbs;

    mcv_limbs_sub(r, n->value, k, limbs, MCV_ALL_ONES);
    const mcv_mask kept = mcv_limbs_less(k, r, limbs);
    mcv_limbs_copy_if(r, k, limbs, kept);
    r[limbs] = mcv_limbs_add(r, r, n->value, limbs, MCV_ALL_ONES);
    mcv_limbs_add(r, r, n->value, limbs, mcv_mask_of_clear_bit(r, n->bits));
    return mcv_not(kept);
}

#endif
