/* Constant-time multiplication of G. */
#include "comb.h"
#include "multiply.h"

#ifndef MCV_SMALL

/* The sum meets a table point in the last addition alone, and for one pair of opposite scalars at
 * most. Their result is twice that point, which c->comb.doubled holds.
 * tools/generators/curves/weierstrass.py proves this for each table that it writes. */
MCV_NOINLINE void mcv_mul_fixed_base(mcv_limb *r, const mcv_limb *k, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count size = mcv_affine_limbs(f);
    mcv_count column = (mcv_count)(c->comb.spacing - 1U);
    mcv_count block = c->comb.blocks;
    mcv_mask negative;
    mcv_recoding digits;
    mcv_limb sum[MCV_JACOBIAN_LIMBS];

    mcv_comb_recode(&digits, k, c);
    for (mcv_count done = 0;; done++) {
        negative = mcv_comb_point(r, &digits, column, --block, c, MCV_SCAN_ALL);
        mcv_fe_negate_if(r + f->p.limbs, negative, f);
        if (done == 0) {
            mcv_point_from_affine(sum, r, f);
        } else if (done == 1) { /* Z is still 1 */
            mcv_point_add_same_z(sum, r, f);
        } else {
            mcv_point_add(sum, r, c);
        }
        if (block == 0) {
            if (column-- == 0) {
                break;
            }
            mcv_point_double(sum, c);
            block = c->comb.blocks;
        }
    }
    const mcv_mask met = mcv_fe_is_zero(sum + size, f);
    mcv_point_to_affine(r, sum, f);
    mcv_limbs_read(sum, c->comb.doubled, size);
    mcv_fe_negate_if(sum + f->p.limbs, negative, f);
    mcv_limbs_copy_if(r, sum, size, met);
}

#endif
