/* Constant-time multiplication of any point for a = -3, by the ladder of ladder.h with no Z. The
 * curve's equation gives back at the end as much of Z as x needs. */
#include "../job/formula.h"
#include "ladder.h"
#include "multiply.h"

#if MCV_Z_FREE_LADDER

/* The step overwrites T and U. It leaves Z alone, which holds the square of the first Z. */
enum {
    XQ = 0 * MCV_MAX_LIMBS,
    XR = 1 * MCV_MAX_LIMBS,
    M = 2 * MCV_MAX_LIMBS,
    Y = 3 * MCV_MAX_LIMBS,
    T = 4 * MCV_MAX_LIMBS,
    U = 5 * MCV_MAX_LIMBS,
    Z = 6 * MCV_MAX_LIMBS
};

/* clang-format off */

/* The tangent at P = (x, y), from XQ = x, Z = y and U = -a / 3. The X of a line's three points sum
 * to M^2. */
static const mcv_formula_line start_formula[] MCV_FLASH(mcv_start_formula) = {
    {FE_MUL, T, XQ, XQ},
    {FE_SUB, T, T, U},
    {FE_ADD, M, T, T},
    {FE_ADD, M, M, T},    /* M = 3 x^2 + a         */
    {FE_ADD, Z, Z, Z},
    {FE_MUL, Z, Z, Z},    /* the first Z^2, (2y)^2 */
    {FE_MUL, Y, Z, Z},    /* Y = 2 y Z^3           */
    {FE_MUL, T, XQ, Z},   /* XP = x Z^2            */
    {FE_MUL, XR, M, M},
    {FE_SUB, XR, XR, T},
    {FE_SUB, XR, XR, T},
    {FE_SUB, XR, XR, T},  /* XR = M^2 - 3 XP       */
    {FE_SUB, XQ, XQ, XQ},
    {FORMULA_END, 0, 0, 0},
};

/* Makes T / U = (-a / 3) XQ / Z^2, where both are 0 if Z is. The line meets the curve at 0, XQ and
 * XR from XP, so XQ XR = 3 XP^2 + a Z^4 - M Y. That gives Z^4, and Y gives Z^3. */
static const mcv_formula_line end_formula[] MCV_FLASH(mcv_end_formula) = {
    {FE_MUL, T, M, M},
    {FE_SUB, T, T, XQ},
    {FE_SUB, T, T, XR},   /* T = 3 XP              */
    {FE_MUL, T, T, T},
    {FE_MUL, XR, XR, XQ},
    {FE_MUL, M, M, Y},
    {FE_ADD, M, M, XR},   /* M = XQ XR + M Y       */
    {FE_SUB, T, T, M},
    {FE_SUB, T, T, M},
    {FE_SUB, T, T, M},    /* T = -3 a Z^4          */
    {FE_MUL, T, T, XQ},
    {FE_MUL, T, T, Z},
    {FE_ADD, U, Y, Y},
    {FE_ADD, U, U, Y},
    {FE_MUL, U, U, U},    /* U = 9 (2y)^2 Z^6      */
    {FORMULA_END, 0, 0, 0},
};

/* clang-format on */

void mcv_z_free_step(mcv_ladder *w, mcv_mask swap, const mcv_field *f)
{
    mcv_limb *xq = w->at + XQ;
    mcv_limb *xr = w->at + XR;
    mcv_limb *m = w->at + M;
    mcv_limb *y = w->at + Y;
    mcv_limb *t = w->at + T;
    mcv_limb *u = w->at + U;

    mcv_limbs_swap_if(xq, xr, f->p.limbs, swap);
    mcv_fe_mul(t, m, xr, f);
    mcv_fe_add(t, t, t, f);
    mcv_fe_add(t, t, y, f);    /* T = twice the Y of -R */
    mcv_fe_sub(xq, xq, xr, f); /* E = XQ - XR           */
    mcv_fe_mul(u, t, xq, f);   /* F = T E, and Z' = Z F */
    mcv_fe_sqr(xq, xq, f);     /* G = E^2               */
    mcv_fe_sqr(t, t, f);       /* H = T^2               */
    mcv_fe_mul(xr, xr, xq, f); /* V = XR G              */
    mcv_fe_mul(m, m, u, f);    /* N = M F               */
    mcv_fe_mul(y, y, u, f);
    mcv_fe_mul(y, y, xq, f); /* W = Y F G             */
    mcv_fe_add(u, m, t, f);  /* K = N + H             */
    mcv_fe_add(xq, u, m, f);
    mcv_fe_mul(xq, xq, t, f); /* XQ' = H (K + N)       */
    mcv_fe_sub(m, xr, u, f);  /* M' = V - K            */
    mcv_fe_sqr(xr, xr, f);
    mcv_fe_add(xr, xr, y, f); /* XR' = V^2 + W         */
    mcv_fe_mul(y, y, t, f);   /* Y' = W H              */
}

/* Turns the first coordinate of q into the result, from that T and U. */
typedef void ladder_finish(mcv_limb *q, mcv_limb *t, mcv_limb *u, const mcv_field *f);

/* Multiplies affine q on the curve with a = -3 z4, or -3 if z4 is null. */
static MCV_NOINLINE void run_ladder(mcv_limb *q, const mcv_limb *k, const mcv_curve *c,
                                    const mcv_limb *z4, ladder_finish *finish)
{
    const mcv_field *f = &c->field;
    mcv_limb scalar[MCV_MAX_LIMBS + 1];
    mcv_mask swapped = 0;
    mcv_ladder w;

    mcv_limbs_copy(w.at + XQ, q, f->p.limbs);
    mcv_limbs_copy(w.at + Z, q + f->p.limbs, f->p.limbs);
    mcv_fe_set_one(w.at + U, f);
    if (z4 != NULL) {
        mcv_limbs_copy(w.at + U, z4, f->p.limbs);
    }
    mcv_evaluate(w.at, start_formula, f);
    mcv_ladder_scalar(scalar, k, &c->order.n);
    for (unsigned bit = c->order.n.bits; bit-- != 0;) {
        const mcv_mask is_clear = mcv_mask_of_clear_bit(scalar, bit);
        c->ladder_step(&w, swapped ^ is_clear, f);
        swapped = is_clear;
        MCV_YIELD();
    }
    mcv_limbs_swap_if(w.at + XQ, w.at + XR, f->p.limbs, swapped);
    mcv_evaluate(w.at, end_formula, f);
    finish(q, w.at + T, w.at + U, f);
}

static void finish_affine(mcv_limb *q, mcv_limb *t, mcv_limb *u, const mcv_field *f)
{
    mcv_fe_invert(u, f);
    mcv_fe_mul(t, t, u, f);
    mcv_fe_add(q, q, t, f);
}

MCV_NOINLINE void mcv_mul_variable_base(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    if (c->glv_multiply != NULL) {
        c->glv_multiply(q, k, c);
    } else {
        run_ladder(q, k, c, NULL, finish_affine);
    }
}

/* Z^2 stands in q's place for Z, and x = (X + t / (u Z^4)) / Z^2. Where t and u are 0, any other u
 * will do. */
static void finish_jacobian(mcv_limb *q, mcv_limb *t, mcv_limb *u, const mcv_field *f)
{
    const mcv_limb *zz = q + mcv_affine_limbs(f);

    mcv_limbs_copy_if(u, zz, f->p.limbs, mcv_fe_is_zero(u, f));
    mcv_fe_mul(u, u, zz, f);
    mcv_fe_mul(u, u, zz, f);
    mcv_fe_mul(q, q, u, f);
    mcv_fe_add(q, q, t, f);
    mcv_fe_mul(u, u, zz, f);
    mcv_fe_invert(u, f);
    mcv_fe_mul(q, q, u, f);
}

/* Jacobian (X, Y, Z) is the affine point (X, Y) of a curve with a = -3 Z^4, so one inversion serves
 * both the sum and its multiple. */
MCV_NOINLINE void mcv_mul_sum(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    mcv_limb *z = q + mcv_affine_limbs(&c->field);
    mcv_limb z4[MCV_MAX_LIMBS];

    mcv_fe_sqr(z, z, &c->field);
    mcv_fe_sqr(z4, z, &c->field);
    run_ladder(q, k, c, z4, finish_jacobian);
}

#endif
