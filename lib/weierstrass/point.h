/* The group law. MCV_SMALL has only the layout of points, and none of these routines.
 *
 * A point is its coordinates one after the other, each of p.limbs limbs. An affine point is (x, y),
 * never infinity. A Jacobian point (X, Y, Z) stands for (X / Z^2, Y / Z^3), or infinity if Z = 0.
 * Costs count products (M) and squares (S). Arguments do not overlap unless a contract allows it.
 */
#ifndef MCV_POINT_H
#define MCV_POINT_H

#include "curve.h"

#define MCV_AFFINE_LIMBS   (2 * MCV_MAX_LIMBS)
#define MCV_JACOBIAN_LIMBS (3 * MCV_MAX_LIMBS)

static inline mcv_count mcv_affine_limbs(const mcv_field *f)
{
    return (mcv_count)(2U * f->p.limbs);
}

static inline mcv_count mcv_jacobian_limbs(const mcv_field *f)
{
    return (mcv_count)mcv_limb_low_product(f->p.limbs, 3U);
}

/* Jacobian p = affine q. p may be q. */
void mcv_point_from_affine(mcv_limb *p, const mcv_limb *q, const mcv_field *f);

/* Affine r = Jacobian p, where infinity gives (0, 0). p is overwritten. r may be p. */
void mcv_point_to_affine(mcv_limb *r, mcv_limb *p, const mcv_field *f);

/* r = (x z^2, y z^3) for q = (x, y). 3M + 1S. r may be q, and z may be y. */
void mcv_point_scale(mcv_limb *r, const mcv_limb *q, const mcv_limb *z, const mcv_field *f);

/* p = 2p for any Jacobian point. The new Z is Y Z. */
void mcv_point_double(mcv_limb *p, const mcv_curve *c);

/* Adds to Jacobian p = (X, Y, Z) the point (X + dx, Y + dy, Z), where delta = (dx, dy). The new Z
 * is Z dx, and delta becomes the X and Y of the old p for that Z. 5M + 2S.
 * Wrong if the points are equal, which gives (0, 0, 0), or if p is infinity. */
void mcv_point_add_co_z(mcv_limb *p, mcv_limb *delta, const mcv_field *f);

/* The same, from that point's own X and Y in q. */
void mcv_point_add_same_z(mcv_limb *p, mcv_limb *q, const mcv_field *f);

/* Jacobian p += affine q. Wrong in the same two cases, and in the same way. q is overwritten. */
void mcv_point_add(mcv_limb *p, mcv_limb *q, const mcv_curve *c);

/* The same for every finite p, at the cost of one doubling more. */
void mcv_point_add_complete(mcv_limb *p, mcv_limb *q, const mcv_curve *c);

/* Jacobian p += affine q, or -= if `negative` is not 0, for every p and q. Whether p is finite is
 * passed in, and returned for the sum; a p that is not finite is never read. */
int mcv_point_add_var(mcv_limb *p, int finite, const mcv_limb *q, mcv_mask negative,
                      const mcv_curve *c);

/* What a curve's own doubling and addition come to, where assembly does not replace them. */
mcv_doubling mcv_double_a_minus_3; /* 4M + 4S */
mcv_doubling mcv_double_a_0;       /* 3M + 4S */
mcv_addition mcv_add_mixed;        /* 8M + 3S */

#endif
