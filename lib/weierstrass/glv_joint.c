/* s addend + (s v) q over one chain of doublings, in constant time, for ECMQV.
 *
 * The peer chooses both points, and can make the sum meet what is added to it at any step. So each
 * step first adds its two table points to each other, which cannot fail once the public tables have
 * been kept apart, and then adds that pair to the sum by a complete formula. The two together take
 * 14M + 7S, where two mixed additions would take 16M + 6S.
 */
#include "../port/wipe.h"
#include "glv.h"

#ifndef MCV_SMALL

#if 2 * MCV_GLV_ENTRIES > MCV_WINDOW_ENTRIES
#error "The two tables need more room than a window table has."
#endif

typedef struct joint_sum {
    const mcv_curve *c;
    mcv_limb *table;
    mcv_limb *q; /* also the sum, once the tables are filled */
    mcv_limb *v;
    const mcv_limb *addend;
    const mcv_limb *s;
    int finite;
    uint8_t digits[2][MCV_GLV_MAX_DIGITS];
} joint_sum;

/* True if a is 0 or p. No other element stands for zero: p has its array's top bit, so 2p does not
 * fit. Unlike mcv_fe_is_zero, it takes one pass. */
static mcv_mask stands_for_zero(const mcv_limb *a, const mcv_field *f)
{
    mcv_limb from_zero = 0;
    mcv_limb from_p = 0;

    for (mcv_count i = 0; i != f->p.limbs; i++) {
        from_zero |= a[i];
        from_p |= a[i] ^ f->p.value[i];
    }
    return mcv_mask_zero(from_zero) | mcv_mask_zero(from_p);
}

/* Two affine points, and then their Jacobian sum with the square and the cube of its Z. */
typedef struct point_pair {
    mcv_limb first[MCV_JACOBIAN_LIMBS];
    mcv_limb second[MCV_AFFINE_LIMBS];
} point_pair;

/* Adds the two points, which are neither equal nor opposite. 4M + 2S. */
static MCV_NOINLINE void add_affine_pair(point_pair *pair, const mcv_field *f)
{
    mcv_limb *x = pair->first;
    mcv_limb *y = x + f->p.limbs;
    mcv_limb *z = y + f->p.limbs;
    mcv_limb *zz = pair->second;
    mcv_limb *zzz = zz + f->p.limbs;
    mcv_limb r[MCV_MAX_LIMBS];
    mcv_limb v[MCV_MAX_LIMBS];

    f->sub(z, zz, x, f);   /* Z = x2 - x1           */
    f->sub(r, zzz, y, f);  /* R = y2 - y1           */
    f->sqr(zz, z, f);      /* Z^2                   */
    f->mul(zzz, zz, z, f); /* Z^3                   */
    f->mul(v, x, zz, f);   /* V = x1 Z^2            */
    f->mul(y, y, zzz, f);  /* W = y1 Z^3            */
    f->sqr(x, r, f);       /* x = R^2               */
    f->sub(x, x, zzz, f);  /* x = R^2 - Z^3         */
    f->sub(x, x, v, f);    /* x = R^2 - Z^3 - V     */
    f->sub(x, x, v, f);    /* X = R^2 - Z^3 - 2V    */
    f->sub(v, v, x, f);    /* v = V - X             */
    f->mul(v, v, r, f);    /* v = R (V - X)         */
    f->sub(y, v, y, f);    /* Y = R (V - X) - W     */
}

/* Jacobian p += that sum, which is overwritten, for every p. 10M + 5S.
 *
 * The slope (x1^2 + x1 x2 + x2^2) / (y1 + y2) serves equal points too (Brier and Joye, "Weierstrass
 * elliptic curves and side-channel attacks", 2002). Where y1 + y2 = 0, the chord's own slope stands
 * in, which takes opposite points to Z = 0. */
static MCV_NOINLINE void add_pair(mcv_limb *p, point_pair *pair, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;
    const mcv_count size = mcv_affine_limbs(f);
    const mcv_limb *q = pair->first;
    mcv_limb *x = p;
    mcv_limb *y = x + n;
    mcv_limb *z = y + n;
    mcv_limb *r = pair->second;
    mcv_limb *d = r + n;
    mcv_limb t[MCV_MAX_LIMBS];
    mcv_limb other[MCV_AFFINE_LIMBS];
    mcv_limb *u = other;
    mcv_limb *s = u + n;
    const mcv_mask was_infinity = stands_for_zero(z, f);

    f->mul(x, x, r, f);        /* U1 = X1 Z2^2                    */
    f->mul(y, y, d, f);        /* S1 = Y1 Z2^3                    */
    f->sqr(t, z, f);           /* t = Z1^2                        */
    f->mul(u, q, t, f);        /* U2 = X2 Z1^2                    */
    f->mul(t, t, z, f);        /* t = Z1^3                        */
    f->mul(s, q + n, t, f);    /* S2 = Y2 Z1^3                    */
    f->mul(z, z, q + size, f); /* z = Z1 Z2                       */
    f->sub(r, y, s, f);        /* the chord's R = S1 - S2         */
    f->sub(d, x, u, f);        /* and D = U1 - U2                 */
    f->add(s, y, s, f);        /* s = S1 + S2                     */
    f->add(t, x, u, f);        /* T = U1 + U2                     */
    f->mul(x, x, u, f);        /* x = U1 U2                       */
    f->sqr(u, t, f);           /* u = T^2                         */
    f->sub(u, u, x, f);        /* u = T^2 - U1 U2                 */
    const mcv_mask by_chord = stands_for_zero(s, f);
    mcv_limbs_copy_if(r, other, size, mcv_not(by_chord));
    f->mul(z, z, d, f); /* Z' = Z1 Z2 D                    */
    f->sqr(d, d, f);    /* d = D^2                         */
    f->mul(t, t, d, f); /* Q = T D^2                       */
    f->sqr(d, d, f);    /* W = (S1 + S2) D^3: D^4, or 0    */
    mcv_limbs_copy_if(d, s, n, by_chord);
    f->sqr(x, r, f);    /* x = R^2                         */
    f->sub(x, x, t, f); /* X' = R^2 - Q                    */
    f->sub(t, t, x, f); /* t = Q - X'                      */
    f->sub(t, t, x, f); /* t = Q - 2X'                     */
    f->mul(t, t, r, f); /* t = R (Q - 2X')                 */
    f->sub(t, t, d, f); /* t = R (Q - 2X') - W             */
    f->half(y, t, f);   /* Y' = (R (Q - 2X') - W) / 2      */
    mcv_limbs_copy_if(p, q, mcv_jacobian_limbs(f), was_infinity);
}

/* Fills the tables of the addend and of q, one after the other, and sets z to their shared Z. */
static MCV_NOINLINE void fill_tables(mcv_limb *table, mcv_limb *z, const joint_sum *j)
{
    const mcv_field *f = &j->c->field;
    const mcv_count size = mcv_affine_limbs(f);
    mcv_limb *second = table + (size_t)MCV_GLV_ENTRIES * size;
    mcv_limb p[MCV_JACOBIAN_LIMBS];

    mcv_point_from_affine(p, j->addend, f);
    mcv_glv_table(table, p, j->c);
    mcv_limbs_copy(z, p + size, f->p.limbs);
    mcv_point_scale(p, j->q, z, f);
    mcv_fe_set_one(p + size, f);
    mcv_glv_table(second, p, j->c);
    mcv_fe_mul(z, z, p + size, f);
    mcv_fe_sqr(p, p + size, f);
    mcv_fe_mul(p + size, p + size, p, f);
    for (; table != second; table += size) {
        mcv_fe_mul(table, table, p, f);
        mcv_fe_mul(table + f->p.limbs, table + f->p.limbs, p + size, f);
    }
    MCV_YIELD();
}

/* Whether a point of one table is a unit times a point of the other. Then their y are equal or
 * opposite. */
static MCV_NOINLINE int tables_meet_var(const mcv_limb *table, const mcv_field *f)
{
    mcv_limb squares[MCV_GLV_ENTRIES + 1][MCV_MAX_LIMBS];
    const mcv_limb *y = table + f->p.limbs;

    for (mcv_count i = 0; i < 2 * MCV_GLV_ENTRIES; i++, y += mcv_affine_limbs(f)) {
        mcv_limb *square = squares[i < MCV_GLV_ENTRIES ? i : MCV_GLV_ENTRIES];
        mcv_fe_sqr(square, y, f);
        mcv_fe_canonicalize(square, f);
        for (mcv_count k = 0; i >= MCV_GLV_ENTRIES && k < MCV_GLV_ENTRIES; k++) {
            mcv_count equal = 0;
            while (squares[k][equal] == square[equal]) {
                if (++equal == f->p.limbs) {
                    return 1;
                }
            }
        }
    }
    return 0;
}

/* Doubles q and halves v. */
static MCV_NOINLINE void move_apart_var(joint_sum *j)
{
    const mcv_field *f = &j->c->field;
    const mcv_modulus *n = &j->c->order.n;

    mcv_point_from_affine(j->q, j->q, f);
    mcv_point_double(j->q, j->c);
    mcv_point_to_affine(j->q, j->q, f);
    mcv_limbs_halve(j->v, n->limbs,
                    mcv_limbs_add(j->v, j->v, n->value, n->limbs, mcv_mask_odd(j->v[0])));
}

static MCV_NOINLINE void add_digit_pairs(const joint_sum *j, const mcv_limb *table)
{
    const mcv_curve *c = j->c;
    const mcv_field *f = &c->field;
    const mcv_count size = mcv_affine_limbs(f);
    const mcv_count top = mcv_glv_top(c);
    point_pair pair;

    for (mcv_count i = top;; i--) {
        mcv_glv_point(pair.first, table, j->digits[0][i], c);
        mcv_glv_point(pair.second, table + (size_t)MCV_GLV_ENTRIES * size, j->digits[1][i], c);
        add_affine_pair(&pair, f);
        MCV_YIELD();
        if (i == top) {
            mcv_limbs_copy(j->q, pair.first, mcv_jacobian_limbs(f));
        } else {
            add_pair(j->q, &pair, f);
        }
        if (i == 0) {
            return;
        }
        mcv_point_double(j->q, c);
        mcv_point_double(j->q, c);
    }
}

/* If the tables meet, the ratio of the points is that of two digits, which are odd. Twice that is
 * no such ratio, so the loop runs at most once. */
static mcv_status multiply_both(void *state)
{
    joint_sum *j = state;
    mcv_limb *table = j->table;
    const mcv_curve *c = j->c;
    const mcv_field *f = &c->field;
    mcv_limb *z = j->q + mcv_affine_limbs(f);
    mcv_limb table_z[MCV_MAX_LIMBS];

    fill_tables(table, table_z, j);
    while (tables_meet_var(table, f)) {
        move_apart_var(j);
        fill_tables(table, table_z, j);
    }
    mcv_scalar_mul(j->v, j->v, j->s, &c->order);
    mcv_glv_recode(j->digits[0], j->s, c);
    mcv_glv_recode(j->digits[1], j->v, c);
    add_digit_pairs(j, table);
    mcv_fe_mul(z, z, table_z, f);

    /* As s is not 0, the public points and v alone decide this. */
    j->finite = !mcv_reveal(mcv_fe_is_zero(z, f));
    mcv_point_to_affine(j->q, j->q, f);
    return MCV_OK;
}

/* The tables are public, so the caller need not wipe as far as their end. */
static MCV_STACK_WIPE(wipe_below_both_tables, MCV_DEPTH(528, 608, 736, 4096) + MCV_DEEPER_FRAMES);

static void multiply_and_wipe(void *state, mcv_limb *table)
{
    ((joint_sum *)state)->table = table;
    mcv_run_secret(multiply_both, state, wipe_below_both_tables);
}

MCV_NOINLINE int mcv_glv_multiply_jointly(mcv_limb *q, mcv_limb *v, const mcv_limb *addend,
                                          const mcv_limb *s, const mcv_curve *c)
{
    joint_sum j;

    j.c = c;
    j.q = q;
    j.v = v;
    j.addend = addend;
    j.s = s;
    c->with_table(multiply_and_wipe, &j);
    return j.finite;
}

#endif
