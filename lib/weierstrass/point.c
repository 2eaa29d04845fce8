#include "point.h"

void mcv_point_from_affine(mcv_limb *p, const mcv_limb *q, const mcv_field *f)
{
    const mcv_count size = (mcv_count)(2U * f->p.limbs);

    mcv_limbs_copy(p, q, size);
    mcv_fe_set_one(p + size, f);
}

void mcv_point_scale(mcv_limb *q, const mcv_limb *z, mcv_limb *t, const mcv_field *f)
{
    mcv_limb *y = q + f->p.limbs;

    mcv_fe_sqr(t, z, f);    /* t = z^2 */
    mcv_fe_mul(q, q, t, f); /* x z^2   */
    mcv_fe_mul(t, t, z, f); /* t = z^3 */
    mcv_fe_mul(y, y, t, f); /* y z^3   */
}

/* The usual Jacobian doubling, from l = X^2 + a Z^4 / 3 on. The result is scaled by 1/2, so that
 * one halving replaces the multiplications by 2, 4 and 8. No point has order 2, so Z becomes 0 only
 * if it was 0. */
static inline void finish_doubling(mcv_limb *p, const mcv_field *f)
{
    mcv_limb *x = p;
    mcv_limb *y = x + f->p.limbs;
    mcv_limb *z = y + f->p.limbs;
    mcv_limb *l = z + f->p.limbs;
    mcv_limb *t = l + f->p.limbs;

    f->half(t, l, f);       /* t = l / 2                  */
    mcv_fe_add(l, l, t, f); /* L = 3 l / 2                */
    mcv_fe_mul(z, y, z, f); /* Z' = Y Z                   */
    mcv_fe_sqr(y, y, f);    /* y = Y^2                    */
    mcv_fe_mul(t, x, y, f); /* T = X Y^2                  */
    mcv_fe_sqr(x, l, f);    /* x = L^2                    */
    mcv_fe_sub(x, x, t, f); /* x = L^2 - T                */
    mcv_fe_sub(x, x, t, f); /* X' = L^2 - 2T              */
    mcv_fe_sub(t, t, x, f); /* t = T - X'                 */
    mcv_fe_mul(t, t, l, f); /* t = L (T - X')             */
    mcv_fe_sqr(y, y, f);    /* y = Y^4                    */
    mcv_fe_sub(y, t, y, f); /* Y' = L (T - X') - Y^4      */
}

void mcv_double_a_minus_3(mcv_limb *p, const mcv_field *f)
{
    const mcv_limb *x = p;
    mcv_limb *z = p + f->p.limbs + f->p.limbs;
    mcv_limb *l = z + f->p.limbs;
    mcv_limb *t = l + f->p.limbs;

    mcv_fe_sqr(t, z, f);    /* t = Z^2       */
    mcv_fe_sub(l, x, t, f); /* l = X - Z^2   */
    mcv_fe_add(t, x, t, f); /* t = X + Z^2   */
    mcv_fe_mul(l, l, t, f); /* l = X^2 - Z^4 */
    finish_doubling(p, f);
}

void mcv_double_a_0(mcv_limb *p, const mcv_field *f)
{
    mcv_limb *l = p + f->p.limbs + f->p.limbs + f->p.limbs;

    mcv_fe_sqr(l, p, f); /* l = X^2 */
    finish_doubling(p, f);
}

/* Meloni's addition of points with one Z, from delta = (H, R). It is also the second half of a
 * mixed addition. It leaves the old p over the new Z as (V, W): V in the scratch element, and W in
 * delta's first. */
static void add_differences(mcv_limb *p, mcv_limb *delta, const mcv_field *f)
{
    mcv_limb *x = p;
    mcv_limb *y = x + f->p.limbs;
    mcv_limb *z = y + f->p.limbs;
    mcv_limb *t = z + f->p.limbs;
    mcv_limb *h = delta;
    const mcv_limb *r = h + f->p.limbs;

    mcv_fe_mul(z, z, h, f); /* Z' = Z H                   */
    mcv_fe_sqr(t, h, f);    /* t = H^2                    */
    mcv_fe_mul(h, t, h, f); /* h = H^3                    */
    mcv_fe_mul(t, x, t, f); /* V = X H^2                  */
    mcv_fe_sqr(x, r, f);    /* x = R^2                    */
    mcv_fe_sub(x, x, h, f); /* x = R^2 - H^3              */
    mcv_fe_sub(x, x, t, f); /* x = R^2 - H^3 - V          */
    mcv_fe_sub(x, x, t, f); /* X' = R^2 - H^3 - 2V        */
    mcv_fe_mul(h, y, h, f); /* W = Y H^3                  */
    mcv_fe_sub(y, t, x, f); /* y = V - X'                 */
    mcv_fe_mul(y, y, r, f); /* y = R (V - X')             */
    mcv_fe_sub(y, y, h, f); /* Y' = R (V - X') - W        */
}

void mcv_point_add_co_z(mcv_limb *p, mcv_limb *delta, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;

    add_differences(p, delta, f);
    mcv_limbs_copy(delta + n, p + n, n);
    mcv_limbs_copy(p + n, delta, n);
    mcv_limbs_copy(delta, p, n);
    mcv_limbs_copy(p, p + n + n + n, n);
}

void mcv_add_mixed(mcv_limb *p, mcv_limb *q, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;
    mcv_limb *z = p + n + n;

    mcv_point_scale(q, z, z + n, f);
    mcv_fe_sub(q, q, p, f);             /* H = x Z^2 - X */
    mcv_fe_sub(q + n, q + n, p + n, f); /* R = y Z^3 - Y */
    add_differences(p, q, f);
}

void mcv_point_add_or_double(mcv_limb *p, mcv_limb *q, const mcv_limb *doubled, const mcv_work *w)
{
    const mcv_count size = mcv_affine_limbs(w);

    mcv_point_add_mixed(p, q, w);
    const mcv_mask were_equal = mcv_fe_is_zero(p + size, w->field) & mcv_fe_is_zero(p, w->field);
    mcv_limbs_copy_if(p, doubled, (mcv_count)(size + w->limbs), were_equal);
}

void mcv_invert_z(mcv_work *w)
{
    mcv_reg_invert(w, MCV_Z);
}

static const mcv_line division_formula[] MCV_FLASH(mcv_division_formula) = {
    FE_SQR(MCV_T, MCV_Z),
    FE_MUL(MCV_PX, MCV_X, MCV_T),
    FE_MUL(MCV_T, MCV_T, MCV_Z),
    FE_MUL(MCV_PY, MCV_Y, MCV_T),
    FE_END,
};

void mcv_divide_by_z(mcv_work *w)
{
    mcv_reg_evaluate(w, division_formula);
}
