/* The ladder of Montgomery, "Speeding the Pollard and elliptic curve methods of factorization"
 * (1987). No input needs special care: a point of small order ends with a z of 0, whose inverse is
 * taken to be 0. */
#include "montgomery.h"

#include "../bignum/inverse.h"

/* r = (X + Z, X - Z), the form that both formulas start from. r is not p. */
static void sum_and_difference(mcv_xz *r, const mcv_xz *p, const mcv_field *f)
{
    f->add(r->x, p->x, p->z, f);
    f->sub(r->z, p->x, p->z, f);
}

static void copy_point_if(mcv_xz *r, const mcv_xz *p, mcv_mask mask, const mcv_field *f)
{
    mcv_limbs_copy_if(r->x, p->x, f->p.limbs, mask);
    mcv_limbs_copy_if(r->z, p->z, f->p.limbs, mask);
}

/* r = 2P, from the sum and difference t of P, which are overwritten. 2M + 2S. r is not t. */
static void double_point(mcv_xz *r, mcv_xz *t, const mcv_xcurve *c)
{
    const mcv_field *f = &c->field;
    f->sqr(t->x, t->x, f);       /* AA = (X + Z)^2      */
    f->sqr(t->z, t->z, f);       /* BB = (X - Z)^2      */
    f->mul(r->x, t->x, t->z, f); /* X' = AA BB          */
    f->sub(t->x, t->x, t->z, f); /* E  = AA - BB        */
    c->mul_a24(r->z, t->x, f);   /*      a24 E          */
    f->add(r->z, r->z, t->z, f); /*      a24 E + BB     */
    f->mul(r->z, r->z, t->x, f); /* Z' = (a24 E + BB) E */
}

/* 5M + 4S. The sum is symmetric in P and Q, so nothing is swapped: the point to double is chosen.
 */
void mcv_ladder_step(mcv_xz pair[2], const mcv_limb *u, mcv_mask double_q, const mcv_xcurve *c)
{
    const mcv_field *f = &c->field;
    mcv_xz *p = &pair[0];
    mcv_xz *q = &pair[1];
    mcv_xz t;

    sum_and_difference(&t, p, f); /* A, B */
    sum_and_difference(p, q, f);  /* C, D */
    f->mul(q->x, p->z, t.x, f);   /* DA   */
    f->mul(q->z, p->x, t.z, f);   /* CB   */
    copy_point_if(&t, p, double_q, f);

    sum_and_difference(p, q, f);
    f->sqr(q->x, p->x, f); /* X' = (DA + CB)^2   */
    f->sqr(q->z, p->z, f); /* Z' = (DA - CB)^2 u */
    f->mul(q->z, q->z, u, f);
    double_point(p, &t, c);
}

/* P = 2P, with Q as scratch. */
static void double_first(mcv_xz pair[2], const mcv_xcurve *c)
{
    sum_and_difference(&pair[1], &pair[0], &c->field);
    double_point(&pair[0], &pair[1], c);
}

/* Only the ratio counts, so the integers u and 1 serve as elements in any form. */
static void set_point(mcv_xz *r, const mcv_limb *u, const mcv_field *f)
{
    mcv_limbs_copy(r->x, u, f->p.limbs);
    mcv_limbs_set(r->z, 1, f->p.limbs);
}

/* P = k times the point with the coordinate u, an integer that becomes an element. The bits that
 * clamping fixes need no steps: each is a doubling. */
static void climb(mcv_xz pair[2], const uint8_t *scalar, mcv_limb *u, const mcv_xcurve *c)
{
    const mcv_field *f = &c->field;
    mcv_mask last = MCV_ALL_ONES;

    set_point(&pair[0], u, f);
    double_first(pair, c);
    set_point(&pair[1], u, f);
    mcv_fe_import(u, f);

    /* With m as the bits so far, the pair is m and m + 1 times the point if the last of them was 0,
     * and the other way round if it was 1. */
    for (mcv_count i = (mcv_count)(c->top_bit - 1U); i >= MCV_COFACTOR_BITS; i--) {
        const mcv_mask bit = mcv_mask_odd((mcv_limb)(scalar[i / 8U] >> i % 8U));
        c->step(pair, u, bit ^ last, c);
        last = bit;
        MCV_YIELD();
    }
    copy_point_if(&pair[0], &pair[1], last, f);

    for (mcv_count i = 0; i < MCV_COFACTOR_BITS; i++) {
        double_first(pair, c);
        MCV_YIELD();
    }
}

#ifdef MCV_SMALL

/* x z^(p - 2) makes the whole multiplication a sixth slower, and saves a quarter of its flash. */
void mcv_montgomery_affine(mcv_limb *r, mcv_limb *x, mcv_limb *z, const mcv_field *f)
{
    mcv_limbs_set(r, 2, f->p.limbs);
    mcv_limbs_sub(r, f->p.value, r, f->p.limbs, MCV_ALL_ONES);
    for (unsigned i = 0; i < f->p.bits; i++) {
        if (mcv_limbs_bit(r, i) != 0) {
            mcv_fe_mul(x, x, z, f);
        }
        mcv_fe_sqr(z, z, f);
        MCV_YIELD();
    }
    mcv_limbs_set(r, 1, f->p.limbs); /* a product with the integer 1 leaves Montgomery form */
    mcv_fe_mul(r, r, x, f);
    mcv_mod_reduce_twice(r, &f->p);
}

#else

/* In Montgomery form the factors R of x and z cancel. The product then divides by R, and the import
 * makes up for that. */
void mcv_montgomery_affine(mcv_limb *r, mcv_limb *x, mcv_limb *z, const mcv_field *f)
{
    mcv_mod_reduce_twice(z, &f->p);
    mcv_mod_invert(z, &f->p);
    mcv_fe_mul(r, x, z, f);
    mcv_fe_import(r, f);
    mcv_mod_reduce_twice(r, &f->p);
}

#endif

MCV_NOINLINE void mcv_montgomery_mul(mcv_limb *x, const uint8_t *scalar, const mcv_xcurve *c)
{
    mcv_xz pair[2];

    climb(pair, scalar, x, c);
    mcv_montgomery_affine(x, pair[0].x, pair[0].z, &c->field);
}
