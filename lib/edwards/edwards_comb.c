/* Constant-time multiplication of a Montgomery curve's base point G.
 *
 * It runs on the curve's Edwards form -x^2 + y^2 = 1 + d x^2 y^2, by the formulas of Hisil, Wong,
 * Carter and Dawson, "Twisted Edwards curves revisited" (2008). They fail on no points, since -1 is
 * a square and d is not. tools/generators/curves/montgomery.py checks that, and writes the tables.
 *
 * The comb is that of comb.h. It takes the signs of the key's free bits as they stand, so that it
 * needs no order of G. They add up to the clamped key less a constant, which the sum starts from.
 */
#include "../bignum/little_endian.h"
#include "../bignum/recode.h"
#include "../bignum/select.h"
#include "../montgomery/montgomery.h"

#ifndef MCV_SMALL

#define ENTRIES    (1U << (MCV_XCOMB_TEETH - 1))
#define FIRST_SIGN (MCV_COFACTOR_BITS - 1U) /* the sign of the lowest free bit */

/* The point (e / g, h / f), as both formulas leave it. They start by multiplying out those of
 * X = e f, Y = g h, Z = f g and T = e h that they need. Each takes an element t as scratch. */
typedef struct edwards_point {
    mcv_limb e[MCV_MAX_LIMBS];
    mcv_limb f[MCV_MAX_LIMBS];
    mcv_limb g[MCV_MAX_LIMBS];
    mcv_limb h[MCV_MAX_LIMBS];
} edwards_point;

/* P = 2P. 3M + 4S. */
static void edwards_double(edwards_point *p, mcv_limb *t, const mcv_field *f)
{
    mcv_fe_mul(t, p->e, p->f, f);    /* X                     */
    mcv_fe_mul(p->h, p->h, p->g, f); /* Y                     */
    mcv_fe_mul(p->f, p->f, p->g, f); /* Z                     */
    mcv_fe_add(p->e, t, p->h, f);    /*     X + Y             */
    mcv_fe_sqr(p->e, p->e, f);       /*     (X + Y)^2         */
    mcv_fe_sqr(t, t, f);             /*     X^2               */
    mcv_fe_sqr(p->h, p->h, f);       /*     Y^2               */
    mcv_fe_sqr(p->f, p->f, f);       /*     Z^2               */
    mcv_fe_sub(p->g, p->h, t, f);    /* g = Y^2 - X^2         */
    mcv_fe_add(p->h, p->h, t, f);    /* h = Y^2 + X^2         */
    mcv_fe_sub(p->e, p->e, p->h, f); /* e = (X + Y)^2 - h     */
    mcv_fe_add(p->f, p->f, p->f, f); /*     2 Z^2             */
    mcv_fe_sub(p->f, p->f, p->g, f); /* f = 2 Z^2 - g         */
}

/* The limbs that an element takes in the table. */
static mcv_count padded_limbs(const mcv_field *f)
{
    return MCV_PADDED_LIMBS(f->p.limbs);
}

/* t = element `index` of a row of the table. Returns the next row. */
static MCV_NOINLINE const mcv_limb *scan_row(mcv_limb *t, const mcv_limb *row, mcv_limb index,
                                             const mcv_field *f)
{
    const mcv_count size = padded_limbs(f);
    mcv_flash_select(t, row, size, ENTRIES, index);
    return row + (size_t)size * ENTRIES;
}

/* P = P + (x, y), which is entry `index` of the block at `row`. Returns the next block. 7M. */
static const mcv_limb *edwards_add(edwards_point *p, mcv_limb *t, const mcv_limb *row,
                                   mcv_limb index, const mcv_field *f)
{
    mcv_fe_mul(t, p->e, p->f, f);     /* X                       */
    mcv_fe_mul(p->f, p->f, p->g, f);  /* Z                       */
    mcv_fe_mul(p->g, p->g, p->h, f);  /* Y                       */
    mcv_fe_mul(p->e, p->e, p->h, f);  /* T                       */
    mcv_fe_add(p->h, p->g, t, f);     /*     Y + X               */
    mcv_fe_sub(p->g, p->g, t, f);     /*     Y - X               */
    row = scan_row(t, row, index, f); /*     (y - x) / 2         */
    mcv_fe_mul(p->g, p->g, t, f);     /* A = (Y - X) (y - x) / 2 */
    row = scan_row(t, row, index, f); /*     (y + x) / 2         */
    mcv_fe_mul(p->h, p->h, t, f);     /* B = (Y + X) (y + x) / 2 */
    row = scan_row(t, row, index, f); /*     d x y               */
    mcv_fe_mul(t, t, p->e, f);        /* C = T d x y             */
    mcv_fe_sub(p->e, p->h, p->g, f);  /* e = B - A               */
    mcv_fe_add(p->h, p->h, p->g, f);  /* h = B + A               */
    mcv_fe_add(p->g, p->f, t, f);     /* g = Z + C               */
    mcv_fe_sub(p->f, p->f, t, f);     /* f = Z - C               */
    return row;
}

/* P = k G or its opposite. It holds the sum so far times the sign of the last digit, since one
 * coordinate negates it where an entry would need three. */
static MCV_NOINLINE void run_comb(edwards_point *p, mcv_limb *t, const uint8_t *scalar,
                                  const mcv_xcurve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count n = f->p.limbs;
    const unsigned block_signs = c->comb_spacing * (unsigned)MCV_XCOMB_TEETH;
    mcv_mask negated = 0;
    mcv_recoding k;

    /* The key cut below its top bit. Its bit 0 is never read, and counts as set. */
    mcv_limbs_from_little_endian(k.odd, scalar, n);
    k.negative = 0;
    k.bits = c->top_bit;
    k.length = FIRST_SIGN + mcv_limb_low_product(block_signs, MCV_XCOMB_BLOCKS);

    mcv_limbs_read(p->e, c->comb, n);
    mcv_limbs_read(p->h, c->comb + n, n);
    mcv_limbs_set(p->f, 1, n);
    mcv_limbs_set(p->g, 1, n);
    for (mcv_count column = (mcv_count)(c->comb_spacing - 1U);; column--) {
        const mcv_limb *block = c->comb + n + n;
        for (unsigned first = FIRST_SIGN + column; first < k.length; first += block_signs) {
            mcv_mask negative;
            const mcv_limb index =
                mcv_recoded_digit(&negative, &k, first, c->comb_spacing, MCV_XCOMB_TEETH);
            mcv_fe_negate_if(p->e, negated ^ negative, f);
            negated = negative;
            block = edwards_add(p, t, block, index, f);
            MCV_YIELD();
        }
        if (column == 0) {
            break;
        }
        edwards_double(p, t, f);
        MCV_YIELD();
    }
}

MCV_NOINLINE void mcv_montgomery_mul_base(mcv_limb *x, const uint8_t *scalar, const mcv_xcurve *c)
{
    const mcv_field *f = &c->field;
    edwards_point p;

    run_comb(&p, x, scalar, c);

    /* The Montgomery curve's coordinate is (1 + y) / (1 - y). */
    mcv_fe_add(p.e, p.f, p.h, f);
    mcv_fe_sub(p.g, p.f, p.h, f);
    mcv_montgomery_affine(x, p.e, p.g, f);
}

#else

void mcv_montgomery_mul_base(mcv_limb *x, const uint8_t *scalar, const mcv_xcurve *c)
{
    mcv_limbs_set(x, c->base_x, c->field.p.limbs);
    mcv_montgomery_mul(x, scalar, c);
}

#endif
