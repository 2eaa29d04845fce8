/* Constant-time multiplication of any point, by signed windows over its odd multiples.
 *
 * Before each addition the sum is m q for an even m, and the digit is odd and smaller than m. They
 * can be equal or opposite only if m comes near n, which is in the last window alone. There they
 * do meet: k = n - 2 on P-192 is a case. So the last addition is complete.
 */
#include "../bignum/recode.h"
#include "../bignum/select.h"
#include "../port/wipe.h"
#include "multiply.h"
#include "window.h"

#if !defined(MCV_SMALL) && !MCV_Z_FREE_LADDER

typedef struct window_sum {
    const mcv_curve *c;
    mcv_limb *table;
    mcv_limb *entry;
    mcv_recoding digits;
    mcv_limb sum[MCV_JACOBIAN_LIMBS];
} window_sum;

/* q = the table's point for the window of k that starts at that bit, with its sign. */
static void window_point(mcv_limb *q, const mcv_limb *table, const mcv_recoding *k, unsigned bit,
                         const mcv_field *f)
{
    mcv_mask negative;
    const mcv_limb index = mcv_recoded_digit(&negative, k, bit, 1, MCV_WINDOW_BITS);

    mcv_select(q, table, mcv_affine_limbs(f), MCV_WINDOW_ENTRIES, index);
    mcv_fe_negate_if(q + f->p.limbs, negative, f);
}

/* Starts with the point in the sum, and stops before the last addition with its entry read. */
static mcv_status add_windows(void *state)
{
    window_sum *s = state;
    mcv_limb *table = s->table;
    const mcv_curve *c = s->c;
    unsigned bit = s->digits.length - MCV_WINDOW_BITS;

    mcv_odd_multiples(table, s->sum, c);
    window_point(s->sum, table, &s->digits, bit, &c->field);
    mcv_point_from_affine(s->sum, s->sum, &c->field);
    for (;;) {
        do {
            mcv_point_double(s->sum, c);
        } while (--bit % MCV_WINDOW_BITS != 0);
        window_point(s->entry, table, &s->digits, bit, &c->field);
        if (bit == 0) {
            break;
        }
        mcv_point_add(s->sum, s->entry, c);
    }
    return MCV_OK;
}

/* The caller's wipe reaches past the table, but not as far as the group law goes from there. */
static MCV_STACK_WIPE(wipe_below_table, MCV_DEPTH(352, 496, 640, 2048) + MCV_DEEPER_FRAMES);

static void add_windows_and_wipe(void *state, mcv_limb *table)
{
    ((window_sum *)state)->table = table;
    mcv_run_secret(add_windows, state, wipe_below_table);
}

/* The Z of q follows it if `is_jacobian`, and is else 1. */
static MCV_NOINLINE void multiply_by_windows(mcv_limb *q, const mcv_limb *k, const mcv_curve *c,
                                             int is_jacobian)
{
    const mcv_field *f = &c->field;
    const unsigned windows = (c->order.n.bits + MCV_WINDOW_BITS - 1U) / MCV_WINDOW_BITS;
    window_sum s;

    s.c = c;
    s.entry = q;
    mcv_recode(&s.digits, k, windows * MCV_WINDOW_BITS, &c->order);
    mcv_point_from_affine(s.sum, q, f);
    if (is_jacobian) {
        mcv_limbs_copy(s.sum + mcv_affine_limbs(f), q + mcv_affine_limbs(f), f->p.limbs);
    }
    c->with_table(add_windows_and_wipe, &s);
    mcv_point_add_complete(s.sum, q, c);
    mcv_point_to_affine(q, s.sum, f);
}

MCV_NOINLINE void mcv_mul_variable_base(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    if (c->glv_multiply != NULL) {
        c->glv_multiply(q, k, c);
    } else {
        multiply_by_windows(q, k, c, 0);
    }
}

void mcv_mul_sum(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    multiply_by_windows(q, k, c, 1);
}

#endif
