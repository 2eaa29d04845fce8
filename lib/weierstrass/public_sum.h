/* The parts of a sum u G + v q for public scalars, which runs over one chain of doublings.
 *
 * A scalar is read from the top in sliding signed windows, which are as sparse as a wNAF and need
 * no array of digits (Okeya, Schmidt-Samoa, Spahn and Takagi, "Signed binary representations
 * revisited", 2004). G comes in from the comb table during the last doublings.
 */
#ifndef MCV_PUBLIC_SUM_H
#define MCV_PUBLIC_SUM_H

#include "../bignum/recode.h"
#include "window.h"

typedef struct mcv_sliding_window {
    const mcv_limb *k;
    int next;  /* the highest position not yet read: at first the sum's position */
    int above; /* the bit there: at first 0, or the sign of a k in two's complement */
    int due;   /* the position of the digit that waits to be added, or -1 if none is left */
    int digit; /* odd, and of either sign */
} mcv_sliding_window;

typedef struct mcv_public_sum {
    mcv_limb *point; /* at first q, Jacobian */
    const mcv_curve *c;
    int finite;
    int position;           /* the number of doublings still to come */
    mcv_count base_columns; /* of the comb, at most the first position; 0 if there is no u */
    const mcv_limb *v;
    mcv_recoding u;
} mcv_public_sum;

/* Moves the window on to its next digit. */
void mcv_slide_var(mcv_sliding_window *w);

/* The table's point for that digit, but for its sign. */
static inline const mcv_limb *mcv_sliding_point_var(const mcv_sliding_window *w,
                                                    const mcv_limb *table, const mcv_field *f)
{
    const mcv_count index = (mcv_count)((unsigned)(w->digit < 0 ? -w->digit : w->digit) / 2U);
    return table + mcv_limb_low_product(index, mcv_affine_limbs(f));
}

/* Adds an affine point, or its opposite if `negative` is not 0. */
void mcv_public_sum_add_var(mcv_public_sum *sum, const mcv_limb *q, mcv_mask negative);

/* Doubles the sum down to that position, and adds what u G has at each one that it leaves. At -1
 * the sum is whole. */
void mcv_public_sum_descend_var(mcv_public_sum *sum, int position);

#endif
