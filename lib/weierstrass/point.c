#include "point.h"

#ifndef MCV_SMALL

void mcv_point_from_affine(mcv_limb *p, const mcv_limb *q, const mcv_field *f)
{
    mcv_limbs_copy(p, q, mcv_affine_limbs(f));
    mcv_fe_set_one(p + mcv_affine_limbs(f), f);
}

void mcv_point_to_affine(mcv_limb *r, mcv_limb *p, const mcv_field *f)
{
    mcv_limb *z = p + mcv_affine_limbs(f);
    mcv_fe_invert(z, f);
    mcv_point_scale(r, p, z, f);
}

void mcv_point_scale(mcv_limb *r, const mcv_limb *q, const mcv_limb *z, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;
    mcv_limb t[MCV_MAX_LIMBS];

    mcv_fe_sqr(t, z, f);            /* t = z^2 */
    mcv_fe_mul(r, q, t, f);         /* x z^2   */
    mcv_fe_mul(t, t, z, f);         /* t = z^3 */
    mcv_fe_mul(r + n, q + n, t, f); /* y z^3   */
}

/* The usual Jacobian doubling, from l = X^2 + a Z^4 / 3 on; t is scratch space. The result is
 * scaled by 1/2, so that one halving replaces the multiplications by 2, 4 and 8. No point has order
 * 2, so Z becomes 0 only if it was 0. */
static inline void finish_doubling(mcv_limb *p, mcv_limb *l, mcv_limb *t, const mcv_field *f)
{
    mcv_limb *x = p;
    mcv_limb *y = x + f->p.limbs;
    mcv_limb *z = y + f->p.limbs;

    mcv_fe_half(t, l, f);   /* t = l / 2                  */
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
    mcv_limb l[MCV_MAX_LIMBS];
    mcv_limb t[MCV_MAX_LIMBS];

    mcv_fe_sqr(t, p + mcv_affine_limbs(f), f); /* t = Z^2       */
    mcv_fe_sub(l, p, t, f);                    /* l = X - Z^2   */
    mcv_fe_add(t, p, t, f);                    /* t = X + Z^2   */
    mcv_fe_mul(l, l, t, f);                    /* l = X^2 - Z^4 */
    finish_doubling(p, l, t, f);
}

void mcv_double_a_0(mcv_limb *p, const mcv_field *f)
{
    mcv_limb l[MCV_MAX_LIMBS];
    mcv_limb t[MCV_MAX_LIMBS];

    mcv_fe_sqr(l, p, f);
    finish_doubling(p, l, t, f);
}

void mcv_point_double(mcv_limb *p, const mcv_curve *c)
{
    c->point_double(p, &c->field);
    MCV_YIELD();
}

/* Meloni's addition of points with one Z. It is also the second half of a mixed addition. */
MCV_NOINLINE void mcv_point_add_co_z(mcv_limb *p, mcv_limb *delta, const mcv_field *f)
{
    mcv_limb *x = p;
    mcv_limb *y = x + f->p.limbs;
    mcv_limb *z = y + f->p.limbs;
    mcv_limb *h = delta;
    mcv_limb *r = h + f->p.limbs;
    mcv_limb t[MCV_MAX_LIMBS];
    mcv_limb u[MCV_MAX_LIMBS];

    mcv_fe_mul(z, z, h, f); /* Z' = Z H                   */
    mcv_fe_sqr(t, h, f);    /* t = H^2                    */
    mcv_fe_mul(u, t, h, f); /* u = H^3                    */
    mcv_fe_mul(h, x, t, f); /* V = X H^2                  */
    mcv_fe_sqr(x, r, f);    /* x = R^2                    */
    mcv_fe_sub(x, x, u, f); /* x = R^2 - H^3              */
    mcv_fe_sub(x, x, h, f); /* x = R^2 - H^3 - V          */
    mcv_fe_sub(x, x, h, f); /* X' = R^2 - H^3 - 2V        */
    mcv_fe_sub(t, h, x, f); /* t = V - X'                 */
    mcv_fe_mul(t, t, r, f); /* t = R (V - X')             */
    mcv_fe_mul(r, y, u, f); /* W = Y H^3                  */
    mcv_fe_sub(y, t, r, f); /* Y' = R (V - X') - W        */
    MCV_YIELD();
}

void mcv_point_add_same_z(mcv_limb *p, mcv_limb *q, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;

    mcv_fe_sub(q, q, p, f);             /* H */
    mcv_fe_sub(q + n, q + n, p + n, f); /* R */
    mcv_point_add_co_z(p, q, f);
}

void mcv_add_mixed(mcv_limb *p, mcv_limb *q, const mcv_field *f)
{
    mcv_point_scale(q, q, p + mcv_affine_limbs(f), f);
    mcv_point_add_same_z(p, q, f);
}

void mcv_point_add(mcv_limb *p, mcv_limb *q, const mcv_curve *c)
{
    c->point_add(p, q, &c->field);
    MCV_YIELD();
}

/* Both look for equal points after the addition, which then gives X = Z = 0. Opposite points also
 * give Z = 0, but X = R^2, which is not 0. */
MCV_NOINLINE void mcv_point_add_complete(mcv_limb *p, mcv_limb *q, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count length = mcv_jacobian_limbs(f);
    mcv_limb other[MCV_JACOBIAN_LIMBS];

    mcv_point_from_affine(other, q, f);
    mcv_point_add(p, q, c);
    mcv_point_double(other, c);
    mcv_limbs_copy_if(p, other, length,
                      mcv_fe_is_zero(p + mcv_affine_limbs(f), f) & mcv_fe_is_zero(p, f));
}

static void copy_with_sign_var(mcv_limb *r, const mcv_limb *q, mcv_mask negative,
                               const mcv_field *f)
{
    mcv_limbs_copy(r, q, mcv_affine_limbs(f));
    if (negative != 0) {
        mcv_fe_sub(r + f->p.limbs, f->p.value, r + f->p.limbs, f);
    }
}

int mcv_point_add_var(mcv_limb *p, int finite, const mcv_limb *q, mcv_mask negative,
                      const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    mcv_limb *z = p + mcv_affine_limbs(f);
    mcv_limb addend[MCV_AFFINE_LIMBS];

    if (finite) {
        copy_with_sign_var(addend, q, negative, f);
        mcv_point_add(p, addend, c);
        /* Only 0 and p stand for zero, so the low limb nearly always tells. */
        if ((*z != 0 && *z != f->p.value[0]) || mcv_fe_is_zero(z, f) == 0) {
            return 1;
        }
        if (mcv_fe_is_zero(p, f) == 0) {
            return 0;
        }
    }
    copy_with_sign_var(p, q, negative, f);
    mcv_fe_set_one(z, f);
    if (finite) {
        mcv_point_double(p, c);
    }
    return 1;
}

#endif
