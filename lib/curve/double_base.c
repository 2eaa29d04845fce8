/* u G + v q for public scalars, over one chain of doublings.
 *
 * A scalar is read from the top in sliding signed windows, which are as sparse as a wNAF and need
 * no array of digits (Okeya, Schmidt-Samoa, Spahn and Takagi, "Signed binary representations
 * revisited", 2004). G comes in from the comb table during the last doublings.
 */
#include "../base/flash.h"
#include "comb.h"
#include "multiply.h"

typedef struct sliding_window {
    const mcv_limb *k;
    int bits;
    int next;  /* the highest position not yet read */
    int due;   /* the position of the digit that waits to be added */
    int digit; /* odd, and of either sign */
    mcv_limb table[MCV_WINDOW_LIMBS];
} sliding_window;

static void window_start_var(sliding_window *w, mcv_limb *scratch, const mcv_limb *k,
                             const mcv_limb *q, const mcv_curve *c)
{
    w->k = k;
    w->bits = w->next = (int)c->order.n.bits;
    w->due = -1;
    mcv_odd_multiples(w->table, scratch, q, &c->field);
}

static int window_bit_var(const sliding_window *w, int i)
{
    return i >= 0 && i < w->bits ? (int)mcv_limbs_bit(w->k, (unsigned)i) : 0;
}

/* k is the sum of (bit[i - 1] - bit[i]) 2^i. A window opens at each such term that is not 0. */
static void window_read_var(sliding_window *w)
{
    int i = w->next;
    int digit = window_bit_var(w, i - 1) - window_bit_var(w, i);

    if (digit != 0) {
        for (mcv_count step = 0; step < MCV_WINDOW_BITS; step++) {
            i--;
            digit = 2 * digit + window_bit_var(w, i - 1) - window_bit_var(w, i);
        }
        for (w->due = i; digit % 2 == 0; digit /= 2) {
            w->due++;
        }
        w->digit = digit;
    }
    w->next = i - 1;
}

/* Adds to the sum whatever the scalar has at this position. Returns whether it had anything. */
static int window_add_var(mcv_limb *sum, sliding_window *w, int position, const mcv_field *f)
{
    const mcv_count size = mcv_affine_limbs(f);
    mcv_limb entry[MCV_AFFINE_LIMBS];

    if (position == w->next) {
        window_read_var(w);
    }
    if (position != w->due) {
        return 0;
    }
    const mcv_mask negative = w->digit < 0 ? MCV_ALL_ONES : 0;
    const size_t index = mcv_negate_if((mcv_limb)w->digit, negative) / 2U;
    mcv_limbs_copy(entry, w->table + index * size, size);
    mcv_fe_negate_if(entry + f->p.limbs, negative, f);
    mcv_point_add_var(sum, entry, f);
    return 1;
}

/* The term u G, with the same two steps as a window. */
#if MCV_HAVE_COMB

typedef mcv_recoding base_term;

static void base_start_var(base_term *term, mcv_limb *scratch, const mcv_limb *u,
                           const mcv_curve *c)
{
    (void)scratch;
    mcv_comb_recode(term, u, c);
}

static int base_add_var(mcv_limb *sum, base_term *term, int position, const mcv_curve *c)
{
    mcv_limb entry[MCV_AFFINE_LIMBS];

    if (position >= c->comb_spacing) {
        return 0;
    }
    for (mcv_count block = 0; block < MCV_COMB_BLOCKS; block++) {
        mcv_comb_point(entry, term, (mcv_count)position, block, c);
        mcv_point_add_var(sum, entry, &c->field);
    }
    return 1;
}

#else

typedef sliding_window base_term;

static void base_start_var(base_term *term, mcv_limb *scratch, const mcv_limb *u,
                           const mcv_curve *c)
{
    mcv_limb g[MCV_AFFINE_LIMBS];
    mcv_flash_read(g, c->base, mcv_affine_limbs(&c->field) * sizeof(mcv_limb));
    window_start_var(term, scratch, u, g, c);
}

static int base_add_var(mcv_limb *sum, base_term *term, int position, const mcv_curve *c)
{
    return window_add_var(sum, term, position, &c->field);
}

#endif

void mcv_mul_double_base_var(mcv_limb *r, const mcv_limb *u, const mcv_limb *v, const mcv_limb *q,
                             const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    base_term base;
    sliding_window window;
    int started = 0;

    if (u != NULL) {
        base_start_var(&base, r, u, c);
    }
    window_start_var(&window, r, v, q, c);
    mcv_limbs_zero(r + mcv_affine_limbs(f), f->p.limbs); /* infinity */
    for (int position = window.bits; position >= 0; position--) {
        if (started) {
            mcv_point_double(r, f);
        }
        started |= window_add_var(r, &window, position, f);
        if (u != NULL) {
            started |= base_add_var(r, &base, position, c);
        }
    }
}
