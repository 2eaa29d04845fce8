/* k P + l G over one chain of doublings, in variable time.
 *
 * k is read from the top in sliding signed windows, which are as sparse as a wNAF and need no array
 * of digits (Okeya, Schmidt-Samoa, Spahn and Takagi, "Signed binary representations revisited",
 * 2004). On a curve with an endomorphism its two halves slide side by side, over the same table.
 * l G comes in from the comb during the last doublings.
 *
 * An mcv_sum_place has the number of doublings still to come as its position. For each side of k
 * it has the next digit, which is odd, and the position where that is due, or -1.
 */
#include "public_sum.h"

#include "comb.h"
#include "glv.h"
#include "odd_multiples.h"

enum { PLAIN_SIDE, LAMBDA_SIDE, COMB_TERM };

static const mcv_limb *side_of_k(const mcv_work *w, mcv_count side)
{
    if (mcv_curve_of(w)->glv.split == NULL) {
        return mcv_k(w);
    }
    return mcv_register(w, MCV_AFTER_TABLE) + (side == LAMBDA_SIDE ? mcv_glv_half_limbs(w) : 0);
}

/* Finds that side's next digit at or below a position. A number in two's complement is the sum of
 * (b[i - 1] - b[i]) 2^i over its bits b. A window opens at each such term that is not 0. */
static void slide_var(mcv_work *w, mcv_count side, int position)
{
    const mcv_limb *k = side_of_k(w, side);
    mcv_sum_place *at = &w->loop.sum;
    int digit = 0;

    at->due[side] = -1;
    for (mcv_count left = MCV_WINDOW_BITS + 1; left != 0 && position >= 0; position--) {
        digit = 2 * digit - (int)mcv_limbs_bit(k, (unsigned)position);
        if (position != 0) {
            digit += (int)mcv_limbs_bit(k, (unsigned)position - 1U);
        }
        if (digit % 2 != 0) {
            at->digit[side] = (int8_t)digit;
            at->due[side] = position;
        }
        if (digit != 0) {
            left--;
        }
    }
}

/* P = the point that one side of k, or the comb, has at this position. */
static void take_term_var(const mcv_work *w, mcv_count term)
{
    const mcv_sum_place *at = &w->loop.sum;
    mcv_limb *y = w->registers + w->limbs;
    int is_negative;

    if (term == COMB_TERM) {
        const mcv_comb_place in_comb = {(uint8_t)at->position, at->blocks_left};
        is_negative = mcv_comb_point(w, mcv_l(w), in_comb, MCV_READ_ONE_VAR) != 0;
    } else {
        const int8_t digit = at->digit[term];
        is_negative = digit < 0;
        mcv_limbs_copy(w->registers,
                       mcv_odd_multiple(w, (uint8_t)(is_negative ? -digit : digit) / 2U),
                       mcv_affine_limbs(w));
        if (term == LAMBDA_SIDE) {
            mcv_curve_of(w)->glv.apply_lambda(w, w->registers, 1, mcv_register(w, MCV_T));
        }
    }
    if (is_negative) {
        mcv_fe_sub(y, w->field->p.value, y, w->field);
    }
}

/* Adds that point, whatever the sum is. */
static void add_term_var(mcv_work *w, mcv_count term)
{
    mcv_limb *sum = mcv_sum(w);
    const mcv_limb *z = sum + mcv_affine_limbs(w);
    const int was_finite = w->loop.sum.is_finite;

    if (was_finite) {
        take_term_var(w, term);
        mcv_point_add_mixed(sum, w->registers, w);
        /* Only 0 and p stand for zero, so the low limb nearly always tells. */
        if ((*z != 0 && *z != *w->field->p.value) || mcv_reg_is_zero(w, MCV_Z) == 0) {
            return;
        }
        if (mcv_reg_is_zero(w, MCV_X) == 0) { /* the points were opposite */
            w->loop.sum.is_finite = 0;
            return;
        }
    }
    w->loop.sum.is_finite = 1;
    take_term_var(w, term);
    mcv_point_from_affine(sum, w->registers, w->field);
    if (was_finite) { /* they were equal */
        mcv_point_double(sum, w);
    }
}

/* Makes one addition, or else the doubling that leads to the next position. */
static void take_sum_step_var(mcv_work *w)
{
    mcv_sum_place *at = &w->loop.sum;
    const int position = at->position;

    w->index = 1;
    if (at->due[PLAIN_SIDE] == position || at->due[LAMBDA_SIDE] == position) {
        const mcv_count side = at->due[PLAIN_SIDE] == position ? PLAIN_SIDE : LAMBDA_SIDE;
        add_term_var(w, side);
        slide_var(w, side, position - 1);
    } else if (at->blocks_left != 0) {
        at->blocks_left--;
        add_term_var(w, COMB_TERM);
    } else if (position != 0) {
        at->position--;
        if (position <= at->base_columns) {
            at->blocks_left = mcv_curve_of(w)->comb.blocks;
        }
        if (at->is_finite) {
            mcv_point_double(mcv_sum(w), w);
        }
    } else if (mcv_demand(w, at->is_finite, MCV_ERR_SIGNATURE_MISMATCH)) {
        w->index = 0;
    }
}

/* The first position is above the comb's columns, which are at most a quarter of the bits. */
static void start_sum_var(mcv_work *w)
{
    const mcv_curve *c = mcv_curve_of(w);
    mcv_sum_place *at = &w->loop.sum;
    mcv_limb *l = mcv_l(w);

    at->position = (int)c->n.bits;
    at->due[LAMBDA_SIDE] = -1;
    at->base_columns = 0;
    at->blocks_left = 0;
    at->is_finite = 0;
    if (mcv_limbs_is_zero(l, mcv_scalar_limbs(w)) == 0) {
        at->base_columns = c->comb.spacing;
        mcv_comb_recode(w, l, l);
    }
    if (c->glv.split != NULL) {
        c->glv.split(w, mcv_register(w, MCV_AFTER_TABLE), w->registers);
        at->position = at->position / 2 + 1; /* where both halves have only their sign */
        slide_var(w, LAMBDA_SIDE, at->position);
    }
    slide_var(w, PLAIN_SIDE, at->position);
    mcv_loop(w, take_sum_step_var, 1);
}

static mcv_plan sum_plan[] MCV_FLASH(mcv_sum_plan) = {MCV_ODD_MULTIPLES, start_sum_var, NULL};

void mcv_sliding_sum_var(mcv_work *w)
{
    mcv_enter(w, sum_plan);
}

static mcv_plan multiple_plan[] MCV_FLASH(mcv_multiple_plan) = {
    MCV_ODD_MULTIPLES, start_sum_var, mcv_invert_z, mcv_divide_by_z, NULL,
};

void mcv_sliding_multiple_var(mcv_work *w)
{
    mcv_enter(w, multiple_plan);
}

/* T = x Z^2 - X, for a candidate x in P. */
static const mcv_line candidate_formula[] MCV_FLASH(mcv_candidate_formula) = {
    FE_MUL(MCV_T, MCV_PX, MCV_Z),
    FE_MUL(MCV_T, MCV_T, MCV_Z),
    FE_SUB(MCV_T, MCV_T, MCV_X),
    FE_END,
};

/* The candidates are those of k and k + n that are below p, and need no inversion. */
int mcv_jacobian_has_x_var(const mcv_work *w)
{
    const mcv_count limbs = mcv_scalar_limbs(w);
    mcv_limb *candidate = mcv_k(w);
    mcv_limb *p = mcv_l(w);

    mcv_limbs_zero(p, limbs);
    mcv_limbs_copy(p, w->field->p.value, w->limbs);
    while (mcv_limbs_less(candidate, p, limbs) != 0) {
        mcv_limbs_copy(w->registers, candidate, w->limbs);
        mcv_reg_import(w, MCV_PX);
        mcv_reg_evaluate(w, candidate_formula);
        if (mcv_reg_is_zero(w, MCV_T) != 0) {
            return 1;
        }
        mcv_limbs_add(candidate, candidate, mcv_order_of(w)->value, limbs, MCV_ALL_ONES);
    }
    return 0;
}
