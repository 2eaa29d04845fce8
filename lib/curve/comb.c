#include "comb.h"

#include "../base/select.h"

#if MCV_HAVE_COMB

void mcv_comb_recode(mcv_recoding *r, const mcv_limb *k, const mcv_curve *c)
{
    mcv_recode(r, k, (unsigned)c->comb_spacing * (MCV_COMB_TEETH * MCV_COMB_BLOCKS), &c->order);
}

void mcv_comb_point(mcv_limb *r, const mcv_recoding *k, mcv_count column, mcv_count block,
                    const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count size = mcv_affine_limbs(f);
    const mcv_limb *table = c->base;
    unsigned first = column;
    mcv_mask negative;

    while (block-- != 0) {
        table += (size_t)size * MCV_COMB_ENTRIES;
        first += (unsigned)c->comb_spacing * MCV_COMB_TEETH;
    }
    const mcv_limb index = mcv_recoded_digit(&negative, k, first, c->comb_spacing, MCV_COMB_TEETH);
    mcv_flash_select(r, table, size, MCV_COMB_ENTRIES, index);
    mcv_fe_negate_if(r + f->p.limbs, negative, f);
}

#endif
