#include "comb.h"

#include "../bignum/recode.h"
#include "../bignum/select.h"

void mcv_comb_recode(const mcv_work *w, mcv_limb *r, const mcv_limb *k)
{
    const mcv_curve *c = mcv_curve_of(w);
    mcv_recode(r, k, mcv_byte_product(c->comb.block_signs, c->comb.blocks), c->n.value,
               mcv_scalar_limbs(w));
}

mcv_mask mcv_comb_point(const mcv_work *w, const mcv_limb *recoded, mcv_comb_place at,
                        mcv_count how)
{
    const mcv_comb *comb = &mcv_curve_of(w)->comb;
    const unsigned first = mcv_byte_product(at.block, comb->block_signs) + at.column;
    mcv_mask negative;
    const mcv_limb index = mcv_recoded_digit(&negative, recoded, first, comb->spacing, comb->teeth);
    const mcv_count size = mcv_affine_limbs(w);
    const mcv_count start = (mcv_count)(mcv_byte_product(at.block, comb->entries) +
                                        (how == MCV_READ_ONE_VAR ? index : 0U));
    const mcv_limb *entry = mcv_curve_of(w)->base + mcv_byte_product(start, size);

    if (how == MCV_READ_ONE_VAR) {
        mcv_limbs_read(w->registers, entry, size);
    } else {
        mcv_flash_select(w->registers, entry, size, comb->entries, index);
    }
    return negative;
}

enum { RECODED_K = MCV_TABLE };

/* P = the next digit of k, times G. */
static void take_digit_of_column(mcv_work *w)
{
    w->loop.comb.block--;
    w->negate = mcv_comb_point(w, mcv_register(w, RECODED_K), w->loop.comb, MCV_SCAN_ALL);
    mcv_reg_negate_if(w, MCV_PY, w->negate);
}

static void take_comb_step(mcv_work *w)
{
    if (w->loop.comb.block != 0) {
        take_digit_of_column(w);
        mcv_point_add_mixed(mcv_sum(w), w->registers, w);
    } else {
        w->loop.comb.column--;
        w->loop.comb.block = mcv_curve_of(w)->comb.blocks;
        mcv_point_double(mcv_sum(w), w);
    }
}

/* The sum meets a table point in the last addition alone, and for one pair of opposite scalars at
 * most. Then Z is 0, and the result is twice that point, which comb.doubled holds but for its sign.
 * tools/generators/curves/comb.py proves this for each table. */
static void mend_last_addition(mcv_work *w)
{
    const mcv_mask has_met = mcv_reg_is_zero(w, MCV_Z);

    mcv_limbs_read(mcv_sum(w), mcv_curve_of(w)->comb.doubled, mcv_affine_limbs(w));
    mcv_reg_negate_if(w, MCV_Y, w->negate);
    mcv_limbs_copy_if(w->registers, mcv_sum(w), mcv_affine_limbs(w), has_met);
}

static mcv_plan comb_plan[] MCV_FLASH(mcv_comb_plan) = {
    mcv_invert_z,
    mcv_divide_by_z,
    mend_last_addition,
    NULL,
};

void mcv_comb_on_base(mcv_work *w)
{
    const mcv_comb *comb = &mcv_curve_of(w)->comb;

    /* Every column has its additions and a doubling, but the first addition and the last doubling
     * are left out. */
    mcv_loop(w, take_comb_step, mcv_byte_product(comb->spacing, (uint8_t)(comb->blocks + 1U)) - 2U);
    mcv_enter(w, comb_plan);
    w->loop.comb.column = (uint8_t)(comb->spacing - 1U);
    w->loop.comb.block = comb->blocks;
    mcv_comb_recode(w, mcv_register(w, RECODED_K), mcv_k(w));
    take_digit_of_column(w);
    mcv_point_from_affine(mcv_sum(w), w->registers, w->field);
}
