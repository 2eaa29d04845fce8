/* Multiplication by the ladder of co_z_step.h, which needs no table.
 *
 * The scalar. The ladder starts from the tangent at P, where m = 1, so it needs a scalar whose top
 * bit is in a fixed place. It takes whichever of k and n - k is smaller, plus n or 2n, so that this
 * is the bit just above n's. That lies between n + 1 and 5n / 2. A step fails only if it leads to
 * an m or m + 1 that n divides, which leaves just the scalar 2n + 1, from k = 1 or -1. Then Z is 0.
 * The end finds the distance from P to Q as a multiple of Z or of the inverse of 0, which is 0. So
 * Q comes out as P, which is right.
 *
 * Z at the end. With P = (x, y), the three points of the line have X = XP, XP + XQ and XP + XR,
 * which are the roots of a cubic. Its coefficients give
 *
 *     3 XP = M^2 - XQ - XR,    a Z^4 = XQ XR + M Y - 3 XP^2.
 *
 * Y = 2y Z^3, and y is never 0. So for a = -3, 1 / Z = Z^3 / Z^4. For a = 0 the second equation
 * says nothing, but there x is never 0, since (0, y) would have order 3; and XP = x Z^2 gives
 * 1 / Z = Z^2 / Z^3.
 */
#include "co_z_ladder.h"

#include "affine.h"
#include "co_z_step.h"

enum {
    XQ = MCV_X + MCV_CO_Z_XQ,
    XR = MCV_X + MCV_CO_Z_XR,
    M = MCV_X + MCV_CO_Z_M,
    TWO_Y = MCV_X + MCV_CO_Z_Y,
    TOP = MCV_X + MCV_CO_Z_T, /* of the fraction 1 / Z */
    BOTTOM = MCV_X + MCV_CO_Z_U,
    LADDER_SCALAR
};

MCV_STATIC_ASSERT(mcv_ladder_finds_2y_in_place, (int)TWO_Y == (int)MCV_T);
MCV_STATIC_ASSERT(mcv_ladder_fits,
                  MCV_ELEMENTS(LADDER_SCALAR, 32) + MCV_SCALARS(1, 32) <= MCV_PLAIN_BYTES(32));

/* clang-format off */

/* The state for the tangent, with RUN as Z. */
static const mcv_line start_formula[] MCV_FLASH(mcv_ladder_start_formula) = {
    FE_SUB(XQ, TWO_Y, TWO_Y),        /* XQ = 0           */
    FE_ADD(M, MCV_RISE, XQ),
    FE_SQR(TOP, MCV_RUN),
    FE_MUL(TWO_Y, TWO_Y, TOP),
    FE_MUL(TWO_Y, TWO_Y, MCV_RUN),   /* Y = 2y Z^3       */
    FE_MUL(TOP, TOP, MCV_PX),        /* XP               */
    FE_SQR(XR, M),
    FE_SUB(XR, XR, TOP),
    FE_SUB(XR, XR, TOP),
    FE_SUB(XR, XR, TOP),             /* XR = M^2 - 3 XP  */
    FE_END,
};

#define THREE_XP                     \
    FE_SQR(TOP, M),                  \
    FE_SUB(TOP, TOP, XQ),            \
    FE_SUB(TOP, TOP, XR)

/* All that has TOP as a factor is multiplied out, which leaves room to invert BOTTOM. */
#define SPEND_TOP                    \
    FE_MUL(MCV_X, XQ, TOP),          \
    FE_MUL(MCV_X, MCV_X, TOP),       \
    FE_MUL(MCV_Y, M, TOP),           \
    FE_ADD(MCV_Z, BOTTOM, BOTTOM)

/* Each makes 1 / Z = TOP / (2 BOTTOM). */
static const mcv_line z_for_minus_3[] MCV_FLASH(mcv_ladder_z_for_minus_3) = {
    THREE_XP,
    FE_SQR(BOTTOM, TOP),
    FE_MUL(XR, XR, XQ),
    FE_MUL(TOP, M, TWO_Y),
    FE_ADD(TOP, TOP, XR),            /* XQ XR + M Y      */
    FE_SUB(BOTTOM, BOTTOM, TOP),
    FE_SUB(BOTTOM, BOTTOM, TOP),
    FE_SUB(BOTTOM, BOTTOM, TOP),     /* -3a Z^4 = 9 Z^4  */
    FE_MUL(BOTTOM, BOTTOM, MCV_PY),  /* 9y Z^4           */
    FE_ADD(TOP, TWO_Y, TWO_Y),
    FE_ADD(TOP, TOP, TOP),
    FE_ADD(TOP, TOP, TOP),
    FE_ADD(TOP, TOP, TWO_Y),         /* 9Y = 18y Z^3     */
    SPEND_TOP,
    FE_END,
};

static const mcv_line z_for_0[] MCV_FLASH(mcv_ladder_z_for_0) = {
    THREE_XP,
    FE_MUL(TOP, TOP, MCV_PY),
    FE_ADD(TOP, TOP, TOP),
    FE_ADD(TOP, TOP, TOP),           /* 12xy Z^2         */
    FE_MUL(TWO_Y, TWO_Y, MCV_PX),
    FE_ADD(BOTTOM, TWO_Y, TWO_Y),
    FE_ADD(BOTTOM, BOTTOM, TWO_Y),   /* 3xY = 6xy Z^3    */
    SPEND_TOP,
    FE_END,
};

/* Moves P along the line to Q. */
static const mcv_line end_formula[] MCV_FLASH(mcv_ladder_end_formula) = {
    FE_MUL(MCV_X, MCV_X, MCV_Z),
    FE_MUL(MCV_X, MCV_X, MCV_Z),     /* dx = XQ / Z^2    */
    FE_MUL(MCV_Y, MCV_Y, MCV_Z),
    FE_MUL(MCV_Y, MCV_Y, MCV_X),     /* dy = dx M / Z    */
    FE_ADD(MCV_PX, MCV_PX, MCV_X),
    FE_ADD(MCV_PY, MCV_PY, MCV_Y),
    FE_END,
};

/* clang-format on */

static MCV_NOINLINE mcv_mask scalar_lacks_bit(const mcv_work *w, unsigned bit)
{
    return mcv_not(mcv_mask_odd(mcv_limbs_bit(mcv_register(w, LADDER_SCALAR), bit)));
}

static void take_scalar(mcv_work *w, const mcv_limb *k)
{
    const mcv_count limbs = mcv_scalar_limbs(w);
    const mcv_limb *n = mcv_order_of(w)->value;
    mcv_limb *r = mcv_register(w, LADDER_SCALAR);

    mcv_limbs_sub(r, n, k, limbs, MCV_ALL_ONES);
    const mcv_mask keeps_k = mcv_limbs_less(k, r, limbs);
    w->negate = mcv_not(keeps_k);
    mcv_limbs_copy_if(r, k, limbs, keeps_k);
    mcv_limbs_add(r, r, n, limbs, MCV_ALL_ONES);
    mcv_limbs_add(r, r, n, limbs, scalar_lacks_bit(w, mcv_order_of(w)->bits));
}

/* The exchange after one step and that before the next are made as one. */
static void take_co_z_step(mcv_work *w)
{
    const mcv_mask is_clear = scalar_lacks_bit(w, w->index);
    const mcv_mask swap = w->loop.swapped ^ is_clear;

    w->loop.swapped = is_clear;
    (MCV_IS_SMALL ? mcv_co_z_step_small : mcv_curve_of(w)->co_z_step)(mcv_sum(w), swap, w->field);
}

static void start_at_p(mcv_work *w)
{
    mcv_find_tangent(w);
    mcv_reg_evaluate(w, start_formula);
    w->loop.swapped = 0;
    mcv_loop(w, take_co_z_step, mcv_order_of(w)->bits);
}

static void recover_z(mcv_work *w)
{
    mcv_limbs_swap_if(mcv_register(w, XQ), mcv_register(w, XR), w->limbs, w->loop.swapped);
    mcv_reg_evaluate(w, mcv_curve_of(w)->minus_a != 0 ? z_for_minus_3 : z_for_0);
    mcv_reg_invert(w, MCV_Z);
}

static void move_to_q(mcv_work *w)
{
    mcv_reg_evaluate(w, end_formula);
    mcv_reg_negate_if(w, MCV_PY, w->negate);
}

static mcv_plan ladder_plan[] MCV_FLASH(mcv_ladder_plan) = {start_at_p, recover_z, move_to_q, NULL};

void mcv_co_z_ladder(mcv_work *w)
{
    take_scalar(w, mcv_k(w));
    mcv_enter(w, ladder_plan);
}

static MCV_NOINLINE void read_base(const mcv_work *w)
{
    mcv_limbs_read(w->registers, mcv_curve_of(w)->base, mcv_affine_limbs(w));
}

void mcv_ladder_on_base(mcv_work *w)
{
    read_base(w);
    mcv_co_z_ladder(w);
}

/* k P waits in place of the two scalars, while the ladder finds l G. */
static void turn_to_base_var(mcv_work *w)
{
    mcv_limb *l = mcv_l(w);

    if (mcv_limbs_is_zero(l, mcv_scalar_limbs(w)) != 0) {
        mcv_leave(w);
        return;
    }
    take_scalar(w, l);
    mcv_limbs_copy(l, w->registers, mcv_affine_limbs(w));
    read_base(w);
}

static void add_multiples_var(mcv_work *w)
{
    mcv_limbs_copy(mcv_sum(w), mcv_l(w), mcv_affine_limbs(w));
    mcv_demand(w, mcv_start_addition(w), MCV_ERR_SIGNATURE_MISMATCH);
}

static mcv_plan ladder_sum_plan[] MCV_FLASH(mcv_ladder_sum_plan) = {
    start_at_p, recover_z, move_to_q,         turn_to_base_var,    start_at_p,
    recover_z,  move_to_q, add_multiples_var, mcv_finish_addition, NULL,
};

void mcv_ladder_sum_var(mcv_work *w)
{
    take_scalar(w, mcv_k(w));
    mcv_enter(w, ladder_sum_plan);
}

int mcv_affine_has_x_var(const mcv_work *w)
{
    const mcv_count limbs = mcv_order_of(w)->limbs;
    mcv_limb *x = w->registers;

    mcv_reduce_x(w);
    mcv_limbs_sub(x, x, mcv_k(w), limbs, MCV_ALL_ONES);
    return mcv_limbs_is_zero(x, limbs) != 0;
}
