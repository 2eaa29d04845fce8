#include "comb.h"

#include "../bignum/select.h"

#ifndef MCV_SMALL

void mcv_comb_recode(mcv_recoding *r, const mcv_limb *k, const mcv_curve *c)
{
    mcv_recode(r, k, mcv_byte_product(c->comb.block_signs, c->comb.blocks), &c->order);
}

mcv_mask mcv_comb_point(mcv_limb *r, const mcv_recoding *k, mcv_count column, mcv_count block,
                        const mcv_curve *c, mcv_count how)
{
    const mcv_comb *comb = &c->comb;
    const unsigned first = mcv_byte_product(block, comb->block_signs) + column;
    mcv_mask negative;
    const mcv_limb index = mcv_recoded_digit(&negative, k, first, comb->spacing, comb->teeth);
    const mcv_count size = mcv_affine_limbs(&c->field);
    const mcv_count start = (mcv_count)(mcv_byte_product(block, comb->entries) +
                                        (how == MCV_READ_ONE_VAR ? index : 0U));
    const mcv_limb *entry = c->base + mcv_byte_product(start, size);

    if (how == MCV_READ_ONE_VAR) {
        mcv_limbs_read(r, entry, size);
    } else {
        mcv_flash_select(r, entry, size, comb->entries, index);
    }
    return negative;
}

#endif
