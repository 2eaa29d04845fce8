/* The group under MCV_SMALL: one ladder with no table for every multiplication, and an affine
 * addition for sums of public points. It is the ladder of ladder.h, and keeps its Z.
 */
#include "../bignum/inverse.h"
#include "../job/formula.h"
#include "ladder.h"
#include "multiply.h"

#ifdef MCV_SMALL

/* The registers set the depth of the stack, which is why the formulas do without mcv_fe_import and
 * _export, and the inversion gets its space from them. */
enum {
    XQ = 0 * MCV_MAX_LIMBS,
    M = 1 * MCV_MAX_LIMBS,
    Z = 2 * MCV_MAX_LIMBS, /* from here on, also the space in which Z is inverted */
    XR = 3 * MCV_MAX_LIMBS,
    Y = 4 * MCV_MAX_LIMBS,
    T = 5 * MCV_MAX_LIMBS,
    U = 6 * MCV_MAX_LIMBS,
    SCALAR = 7 * MCV_MAX_LIMBS,
    REGISTER_LIMBS = SCALAR + MCV_MAX_LIMBS + 1
};

typedef struct ladder_registers {
    const mcv_curve *c;
    mcv_limb at[REGISTER_LIMBS];
} ladder_registers;

/* clang-format off */

/* The slope M / Z of the tangent, from XQ = x and Y = y. XR is the integer 1 and U the integer -a.
 * As elements in Montgomery form those are too small by a factor R, and so then are M and Z. */
static const mcv_formula_line tangent_formula[] MCV_FLASH(mcv_tangent_formula) = {
    {FE_MUL, T, XQ, XQ},
    {FE_MUL, T, T, XR},
    {FE_SUB, M, T, U},
    {FE_ADD, M, M, T},
    {FE_ADD, M, M, T},    /* M = 3 x^2 + a */
    {FE_ADD, Y, Y, Y},
    {FE_MUL, Z, Y, XR},   /* Z = 2 y       */
    {FE_SUB, U, U, U},
    {FORMULA_END, 0, 0, 0},
};

/* The state for the line of slope M / Z through P = (x, y) and Q, from XQ = x, Y = 2y and
 * U = x(Q) - x. The x of a line's three points sum to the square of its slope. */
static const mcv_formula_line line_formula[] MCV_FLASH(mcv_line_formula) = {
    {FE_MUL, XR, Z, Z},
    {FE_MUL, T, XQ, XR},  /* T = x Z^2             */
    {FE_MUL, XQ, U, XR},  /* XQ = U Z^2            */
    {FE_MUL, Y, Y, XR},
    {FE_MUL, Y, Y, Z},    /* Y = 2 y Z^3           */
    {FE_MUL, XR, M, M},
    {FE_SUB, XR, XR, XQ},
    {FE_SUB, XR, XR, T},
    {FE_SUB, XR, XR, T},
    {FE_SUB, XR, XR, T},  /* XR = M^2 - XQ - 3T    */
    {FORMULA_END, 0, 0, 0},
};

/* 12 products. Z becomes 0, and stays so, if Q + R is infinity. */
static const mcv_formula_line step_formula[] MCV_FLASH(mcv_step_formula) = {
    {FE_MUL, T, M, XR},
    {FE_ADD, T, T, T},
    {FE_ADD, T, T, Y},    /* T = twice the Y of -R */
    {FE_SUB, XQ, XQ, XR}, /* E = XQ - XR           */
    {FE_MUL, U, T, XQ},   /* F = T E               */
    {FE_MUL, Z, Z, U},    /* Z' = Z F              */
    {FE_MUL, XQ, XQ, XQ}, /* G = E^2               */
    {FE_MUL, T, T, T},    /* H = T^2               */
    {FE_MUL, XR, XR, XQ}, /* V = XR G              */
    {FE_MUL, M, M, U},    /* N = M F               */
    {FE_MUL, Y, Y, U},
    {FE_MUL, Y, Y, XQ},   /* W = Y F G             */
    {FE_ADD, U, M, T},    /* K = N + H             */
    {FE_ADD, XQ, U, M},
    {FE_MUL, XQ, XQ, T},  /* XQ' = H (K + N)       */
    {FE_SUB, M, XR, U},   /* M' = V - K            */
    {FE_MUL, XR, XR, XR},
    {FE_ADD, XR, XR, Y},  /* XR' = V^2 + W         */
    {FE_MUL, Y, Y, T},    /* Y' = W H              */
    {FORMULA_END, 0, 0, 0},
};

/* With U as the integer 1, makes Z the integer whose inverse is the element 1 / Z. */
static const mcv_formula_line divisor_formula[] MCV_FLASH(mcv_divisor_formula) = {
    {FE_MUL, Z, Z, U},
    {FE_MUL, Z, Z, U},
    {FORMULA_END, 0, 0, 0},
};

/* With Z inverted, the affine distance (XQ, M) from P to Q. */
static const mcv_formula_line distance_formula[] MCV_FLASH(mcv_distance_formula) = {
    {FE_MUL, XQ, XQ, Z},
    {FE_MUL, XQ, XQ, Z},
    {FE_MUL, M, M, Z},
    {FE_MUL, M, M, XQ},
    {FORMULA_END, 0, 0, 0},
};

/* clang-format on */

static MCV_NOINLINE void evaluate(ladder_registers *w, const mcv_formula_line *formula)
{
    mcv_evaluate(w->at, formula, &w->c->field);
}

static MCV_NOINLINE void swap_ends_if(ladder_registers *w, mcv_mask mask)
{
    mcv_limbs_swap_if(w->at + XQ, w->at + XR, w->c->field.p.limbs, mask);
}

/* Prepares line_formula for the tangent at the affine p. */
static MCV_NOINLINE void start_at(ladder_registers *w, const mcv_limb *p, const mcv_curve *c)
{
    const mcv_count n = c->field.p.limbs;

    w->c = c;
    mcv_limbs_copy(w->at + XQ, p, n);
    mcv_limbs_copy(w->at + Y, p + n, n);
    mcv_limbs_set(w->at + XR, 1, n);
    mcv_limbs_set(w->at + U, c->minus_a, n);
    evaluate(w, tangent_formula);
}

/* Moves the affine p from P to Q, and negates it where the mask is true. If Z is 0, p stays P. */
static MCV_NOINLINE void move_along(mcv_limb *p, ladder_registers *w, mcv_mask negate)
{
    const mcv_field *f = &w->c->field;
    mcv_limb *y = p + f->p.limbs;

    mcv_limbs_set(w->at + U, 1, f->p.limbs);
    evaluate(w, divisor_formula);
    mcv_fe_canonicalize(w->at + Z, f);
    mcv_mod_invert_in(w->at + Z, &f->p, w->at + Z);
    evaluate(w, distance_formula);
    mcv_fe_add(p, p, w->at + XQ, f);
    mcv_fe_add(y, y, w->at + M, f);
    mcv_fe_negate_if(y, negate, f);
}

MCV_NOINLINE void mcv_mul_variable_base(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    ladder_registers w;

    start_at(&w, q, c); /* m = 1 */
    evaluate(&w, line_formula);
    const mcv_mask negated = mcv_ladder_scalar(w.at + SCALAR, k, &c->order.n);
    for (unsigned bit = c->order.n.bits; bit-- != 0;) {
        const mcv_mask is_clear = mcv_mask_of_clear_bit(w.at + SCALAR, bit);
        swap_ends_if(&w, is_clear);
        evaluate(&w, step_formula);
        swap_ends_if(&w, is_clear);
    }
    move_along(q, &w, negated);
}

MCV_NOINLINE void mcv_mul_fixed_base(mcv_limb *r, const mcv_limb *k, const mcv_curve *c)
{
    mcv_limbs_read(r, c->base, mcv_affine_limbs(&c->field));
    mcv_mul_variable_base(r, k, c);
}

/* Affine p += affine q, which is the opposite of their line's third point. Returns whether the sum
 * is finite. */
static MCV_NOINLINE int add_affine_var(mcv_limb *p, const mcv_limb *q, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count n = f->p.limbs;
    ladder_registers w;

    start_at(&w, p, c);
    mcv_fe_sub(w.at + U, q, p, f);
    mcv_fe_sub(w.at + T, q + n, p + n, f);
    if (mcv_fe_is_zero(w.at + U, f) == 0) {
        mcv_limbs_copy(w.at + Z, w.at + U, n);
        mcv_limbs_copy(w.at + M, w.at + T, n);
    } else if (mcv_fe_is_zero(w.at + T, f) == 0) {
        return 0;
    }
    evaluate(&w, line_formula);
    swap_ends_if(&w, MCV_ALL_ONES);
    move_along(p, &w, MCV_ALL_ONES);
    return 1;
}

/* Sums are affine. */
int mcv_mul_add_var(mcv_limb *q, const mcv_limb *v, const mcv_limb *addend, const mcv_curve *c)
{
    mcv_mul_variable_base(q, v, c);
    return add_affine_var(q, addend, c);
}

void mcv_mul_sum(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    mcv_mul_variable_base(q, k, c);
}

int mcv_mul_double_base_var(mcv_limb *q, const mcv_limb *u, const mcv_limb *v, const mcv_curve *c)
{
    mcv_limb *other = q + mcv_affine_limbs(&c->field);

    mcv_mul_variable_base(q, v, c);
    if (mcv_limbs_is_zero(u, c->order.n.limbs) != 0) {
        return 1;
    }
    mcv_mul_fixed_base(other, u, c);
    return add_affine_var(q, other, c);
}

int mcv_sum_has_x_var(mcv_limb *sum, mcv_limb *r, const mcv_curve *c)
{
    const mcv_count n = c->order.n.limbs;

    mcv_coordinate_to_scalar(sum, c);
    mcv_limbs_sub(r, r, sum, n, MCV_ALL_ONES);
    return mcv_limbs_is_zero(r, n) != 0;
}

#endif
