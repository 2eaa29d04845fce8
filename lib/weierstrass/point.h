/* The group law in Jacobian coordinates, which MCV_SMALL does without.
 *
 * A point is its coordinates one after the other. An affine point is (x, y), never the identity. A
 * Jacobian point (X, Y, Z) stands for (X / Z^2, Y / Z^3), or for the identity if Z = 0. The
 * elements that follow it are scratch: a doubling overwrites two, and an addition one.
 *
 * Costs count products (M) and squares (S). Arguments do not overlap unless a contract allows it.
 */
#ifndef MCV_POINT_H
#define MCV_POINT_H

#include "curve.h"

/* Jacobian p = affine q. */
void mcv_point_from_affine(mcv_limb *p, const mcv_limb *q, const mcv_field *f);

/* q = (x z^2, y z^3) for q = (x, y). The element t is overwritten. 3M + 1S. */
void mcv_point_scale(mcv_limb *q, const mcv_limb *z, mcv_limb *t, const mcv_field *f);

/* Adds to Jacobian p = (X, Y, Z) the point (X + dx, Y + dy, Z), where delta = (dx, dy). The new Z
 * is Z dx. Then it exchanges the two: delta becomes the X and Y of the sum, and p the old p over
 * the new Z. 5M + 2S. Wrong if the points are equal, or if p is the identity. */
void mcv_point_add_co_z(mcv_limb *p, mcv_limb *delta, const mcv_field *f);

/* p = 2p for any Jacobian point. The new Z is Y Z. */
static inline void mcv_point_double(mcv_limb *p, const mcv_work *w)
{
    mcv_curve_of(w)->point_double(p, w->field);
}

/* Jacobian p += affine q, which is overwritten. Opposite points give Z = 0 and an X that is not 0.
 * Wrong if the points are equal, which gives (0, 0, 0), or if p is the identity. */
static inline void mcv_point_add_mixed(mcv_limb *p, mcv_limb *q, const mcv_work *w)
{
    mcv_curve_of(w)->point_add(p, q, w->field);
}

/* The same for every finite p, given the Jacobian point 2q. */
void mcv_point_add_or_double(mcv_limb *p, mcv_limb *q, const mcv_limb *doubled, const mcv_work *w);

/* The two stages of P = the sum in X, Y and Z. The identity gives (0, 0), and leaves Z as 0. */
mcv_stage mcv_invert_z, mcv_divide_by_z;

/* What a curve's own doubling and addition come to, where assembly does not replace them. */
mcv_doubling mcv_double_a_minus_3; /* 4M + 4S */
mcv_doubling mcv_double_a_0;       /* 3M + 4S */
mcv_addition mcv_add_mixed;        /* 8M + 3S */

#endif
