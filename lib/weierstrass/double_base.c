#include "comb.h"
#include "multiply.h"
#include "public_sum.h"

#ifndef MCV_SMALL

/* k is the sum of (bit[i - 1] - bit[i]) 2^i. A window opens at each such term that is not 0. */
void mcv_slide_var(mcv_sliding_window *w)
{
    int digit = 0;

    w->due = -1;
    for (mcv_count left = MCV_WINDOW_BITS + 1; left != 0 && w->next >= 0; w->next--) {
        digit = 2 * digit - w->above;
        w->above = w->next != 0 ? (int)mcv_limbs_bit(w->k, (unsigned)w->next - 1U) : 0;
        digit += w->above;
        if (digit % 2 != 0) {
            w->digit = digit;
            w->due = w->next;
        }
        if (digit != 0) {
            left--;
        }
    }
}

MCV_NOINLINE void mcv_public_sum_add_var(mcv_public_sum *sum, const mcv_limb *q, mcv_mask negative)
{
    sum->finite = mcv_point_add_var(sum->point, sum->finite, q, negative, sum->c);
}

MCV_NOINLINE void mcv_public_sum_descend_var(mcv_public_sum *sum, int position)
{
    const mcv_curve *c = sum->c;
    mcv_limb entry[MCV_AFFINE_LIMBS];

    for (int at = sum->position; at > position; at--) {
        if (at < (int)sum->base_columns) {
            for (mcv_count block = c->comb.blocks; block-- != 0;) {
                const mcv_mask negative =
                    mcv_comb_point(entry, &sum->u, (mcv_count)at, block, c, MCV_READ_ONE_VAR);
                mcv_public_sum_add_var(sum, entry, negative);
            }
        }
        if (at != 0 && sum->finite) {
            mcv_point_double(sum->point, c);
        }
    }
    sum->position = position;
}

static void sum_by_windows_var(void *state, mcv_limb *table)
{
    mcv_public_sum *sum = state;
    mcv_sliding_window w;

    w.k = sum->v;
    w.next = sum->position;
    w.above = 0;
    mcv_odd_multiples(table, sum->point, sum->c);
    for (;;) {
        mcv_slide_var(&w);
        mcv_public_sum_descend_var(sum, w.due);
        if (w.due < 0) {
            return;
        }
        mcv_public_sum_add_var(sum, mcv_sliding_point_var(&w, table, &sum->c->field), w.digit < 0);
    }
}

/* The sum is Jacobian. Here u may be null, which leaves that term out. */
int mcv_mul_double_base_var(mcv_limb *q, const mcv_limb *u, const mcv_limb *v, const mcv_curve *c)
{
    mcv_public_sum sum;

    sum.point = q;
    sum.c = c;
    sum.finite = 0;
    sum.position = (int)c->order.n.bits;
    sum.base_columns = 0;
    sum.v = v;
    if (u != NULL) {
        sum.base_columns = c->comb.spacing;
        mcv_comb_recode(&sum.u, u, c);
    }
    mcv_point_from_affine(q, q, &c->field); /* only now, as u may lie where its Z goes */
    c->with_table(c->glv_public_sum_var != NULL ? c->glv_public_sum_var : sum_by_windows_var, &sum);
    return sum.finite;
}

int mcv_mul_add_var(mcv_limb *q, const mcv_limb *v, const mcv_limb *addend, const mcv_curve *c)
{
    return mcv_point_add_var(q, mcv_mul_double_base_var(q, NULL, v, c), addend, 0, c);
}

/* That is X = r Z^2 or X = (r + n) Z^2, for those of r and r + n that are below p, and needs no
 * inversion. */
int mcv_sum_has_x_var(mcv_limb *sum, mcv_limb *r, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_modulus *n = &c->order.n;
    mcv_limb *t = sum + f->p.limbs;
    mcv_limb *z = t + f->p.limbs;

    mcv_fe_sqr(z, z, f);
    mcv_fe_import(z, f); /* which does for each product what importing r would */
    while (mcv_limbs_less(r, f->p.value, n->limbs) != 0) {
        mcv_fe_mul(t, r, z, f);
        mcv_fe_sub(t, t, sum, f);
        if (mcv_fe_is_zero(t, f) != 0) {
            return 1;
        }
        if (mcv_limbs_add(r, r, n->value, n->limbs, MCV_ALL_ONES) != 0) {
            break;
        }
    }
    return 0;
}

#endif
