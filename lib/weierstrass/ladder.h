/* The co-Z ladder of Hamburg, "Faster Montgomery and Joye ladders for short Weierstrass curves"
 * (2020), which co_z_ladder.c and z_free_ladder.c both run.
 *
 * For Q = m P and R = Q + P, the points P, Q and -R lie on a line. Over one Jacobian Z, the state
 * is that line's slope M, twice the Y of P, and how far the X of Q and of R are from that of P. A
 * step takes m to 2m + 1. Swapping the two X takes m to -m - 1, so a step between two swaps takes
 * it to 2m. It starts from the tangent at P, where m = 1.
 */
#ifndef MCV_LADDER_H
#define MCV_LADDER_H

#include "../field/field.h"

/* The state without Z: XQ, XR, M and Y, then scratch space, each in MCV_MAX_LIMBS. */
typedef struct mcv_ladder {
    mcv_limb at[7 * MCV_MAX_LIMBS];
} mcv_ladder;

/* Swaps the two X where the mask is true, and takes a step. 8M + 3S. Y becomes 0, and stays so, if
 * Q + R is infinity. */
typedef void mcv_z_free_kernel(mcv_ladder *w, mcv_mask swap, const mcv_field *f);

/* What a curve's own step comes to, where assembly does not replace it. */
mcv_z_free_kernel mcv_z_free_step;

/* Sets r to whichever of k and n - k is smaller, plus n or 2n, so that its top bit would be the one
 * just above n's. r has one limb more than n. Returns true if it took n - k.
 *
 * That scalar lies between n + 1 and 5n / 2. A step fails only if it leads to an m or m + 1 that n
 * divides, which leaves just the scalar 2n + 1. Then Z is 0, and the result is to be P. */
mcv_mask mcv_ladder_scalar(mcv_limb *r, const mcv_limb *k, const mcv_modulus *n);

/* True if that bit of k is 0. */
mcv_mask mcv_mask_of_clear_bit(const mcv_limb *k, unsigned bit);

#endif
