/* The sum for verifying, with half the doublings: Antipa and others, "Accelerated verification of
 * ECDSA signatures" (2005), and Pornin, "Optimized lattice basis reduction in dimension 2, and fast
 * Schnorr and EdDSA signature verification" (2020). With u = v h mod L, both short,
 *
 *     8 v (S B - h A - R) = 8 ((v S mod L) B - u A - v R),
 *
 * since L times 8 A is the identity, whatever the order of A. u and v are read in sliding windows,
 * and the comb's columns for v S join during the last doublings.
 *
 * As in the comb, the registers hold the opposite of the sum where w->negate is true.
 */
#include "ed25519_multiply.h"

#define LARGEST_DIGIT (2 * MCV_ED_MULTIPLES - 1)

enum { SHORT_U = MCV_ED_H + 1, SHORT_V };

MCV_STATIC_ASSERT(mcv_ed25519_scalars_lie_apart,
                  (int)MCV_XCOMB_SIGNS < (int)SHORT_U && (int)SHORT_V < (int)MCV_ED_S);

/* 2P waits in the place of 5P. */
void mcv_ed25519_make_table(const mcv_work *w, mcv_count r)
{
    const mcv_count last = (mcv_count)(r + 2U * MCV_ADDEND_ELEMENTS);

    mcv_ed25519_keep_addend(w, r);
    mcv_ed25519_double(w);
    mcv_ed25519_keep_addend(w, last);
    mcv_ed25519_add(w, r, MCV_ED_AFFINE);
    mcv_ed25519_keep_addend(w, (mcv_count)(r + MCV_ADDEND_ELEMENTS));
    mcv_ed25519_add(w, last, 0);
    mcv_ed25519_keep_addend(w, last);
}

/* A short scalar, and its next digit. */
typedef struct short_term {
    const mcv_limb *k;
    int position; /* of that digit, or -1 if there is none */
    int digit;
    mcv_count table;
} short_term;

static inline int short_bit(const mcv_limb *k, int i)
{
    return i < 0 ? 0 : (int)(k[(unsigned)i / MCV_LIMB_BITS] >> (unsigned)i % MCV_LIMB_BITS & 1U);
}

/* With b[i] as its bits in two's complement, k is the sum of (b[i - 1] - b[i]) 2^i. A digit gathers
 * as many of these terms as keep it within the table, and ends at one that is not 0, so it is odd.
 * On average there is one in 4.5 places. */
static MCV_NOINLINE void find_short_digit_var(short_term *term)
{
    int i = term->position - 1;
    int bit = short_bit(term->k, i);
    int value = 0;

    term->position = -1;
    for (; i >= 0; i--) {
        const int below = short_bit(term->k, i - 1);
        value += value + below - bit;
        if (value > LARGEST_DIGIT || value < -LARGEST_DIGIT) {
            return;
        }
        if (below != bit) {
            term->digit = value;
            term->position = i;
        }
        bit = below;
    }
}

static void start_term_var(short_term *term, const mcv_limb *k, mcv_count table)
{
    term->k = k;
    term->position = MCV_ED_SHORT_BITS + 1;
    term->digit = 0;
    term->table = table;
    find_short_digit_var(term);
}

static MCV_NOINLINE void subtract_digit_var(const mcv_work *w, short_term *term)
{
    const unsigned entry = (unsigned)(term->digit < 0 ? -term->digit : term->digit) / 2U;
    const mcv_count sign = (term->digit < 0) == (w->negate != 0) ? MCV_ED_MINUS : 0;

    mcv_ed25519_add(w, (mcv_count)(term->table + entry * MCV_ADDEND_ELEMENTS),
                    entry == 0 ? (mcv_count)(sign | MCV_ED_AFFINE) : sign);
    find_short_digit_var(term);
}

/* Makes u and v, and the signs of v S. */
static void prepare_scalars_var(mcv_work *w)
{
    mcv_limb *v = mcv_ed_register(w, SHORT_V);
    mcv_limb *product = mcv_ed_register(w, MCV_EDWARDS_E);

    mcv_ed25519_shorten_var(mcv_ed_register(w, SHORT_U), v, mcv_ed_register(w, MCV_ED_H));
    mcv_limbs_mul(product, v, mcv_ed_register(w, MCV_ED_S), MCV_ED_LIMBS);
    mcv_ed25519_reduce(product);
    w->negate = mcv_ed25519_comb_signs(product, mcv_ed_register(w, MCV_ED_T));
    mcv_reg_copy(w, MCV_XCOMB_SIGNS, MCV_EDWARDS_E);
}

void mcv_ed25519_sliding_sum_var(mcv_work *w)
{
    const int columns = mcv_xcurve_of(w)->comb_spacing;
    short_term a;
    short_term r;

    prepare_scalars_var(w);
    start_term_var(&a, mcv_ed_register(w, SHORT_U), MCV_ED_TABLE_OF_A);
    start_term_var(&r, mcv_ed_register(w, SHORT_V), MCV_ED_TABLE_OF_R);
    mcv_ed25519_set_sum(w, mcv_ed25519_sum_start);
    for (int i = MCV_ED_SHORT_BITS;; i--) {
        if (a.position == i) {
            subtract_digit_var(w, &a);
        }
        if (r.position == i) {
            subtract_digit_var(w, &r);
        }
        if (i < columns) {
            mcv_edwards_add_column_var(w, (unsigned)i);
        }
        if (i == 0) {
            return;
        }
        mcv_ed25519_double(w);
        MCV_YIELD();
    }
}
