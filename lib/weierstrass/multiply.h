/* Scalar multiplication. Scalars are below n, points are as point.h lays them out, and a point that
 * comes in is affine and on the curve. Under MCV_SMALL, co_z_ladder.c does it all.
 * Otherwise glv.h, z_free_ladder.c or variable_base.c multiplies a variable base. */
#ifndef MCV_MULTIPLY_H
#define MCV_MULTIPLY_H

#include "point.h"

/* Replaces the x of q by that of k q, for k > 0, and may overwrite its y. The caller runs
 * mcv_wipe_variable_base_stack; whatever goes deeper than that is wiped here. */
void mcv_mul_variable_base(mcv_limb *q, const mcv_limb *k, const mcv_curve *c);

/* Affine r = k G, for k > 0. */
void mcv_mul_fixed_base(mcv_limb *r, const mcv_limb *k, const mcv_curve *c);

/* q = v q + addend for v > 0, in a form that only mcv_mul_sum reads. Returns whether that is
 * finite. q has room for a Jacobian point. The time may fall with v's length. */
int mcv_mul_add_var(mcv_limb *q, const mcv_limb *v, const mcv_limb *addend, const mcv_curve *c);

/* mcv_mul_variable_base for such a finite sum. */
void mcv_mul_sum(mcv_limb *q, const mcv_limb *k, const mcv_curve *c);

/* The curve's way to do both in one pass, or null. Those two serve only a curve that has none. */
#ifdef MCV_SMALL
#define MCV_JOINT_MULTIPLICATION(c) ((mcv_joint_multiplication *)NULL)
#else
#define MCV_JOINT_MULTIPLICATION(c) ((c)->glv_multiply_jointly)
#endif

/* q = u G + v q for v > 0, in a form that only mcv_sum_has_x_var reads. Returns whether that is
 * finite. q has MCV_SUM_LIMBS, and u and v may lie in it at these offsets. */
#define MCV_SUM_V ((size_t)3 * MCV_MAX_LIMBS)
#ifdef MCV_SMALL
#define MCV_SUM_U     ((size_t)4 * MCV_MAX_LIMBS)
#define MCV_SUM_LIMBS (5 * MCV_MAX_LIMBS)
#else
#define MCV_SUM_U     ((size_t)2 * MCV_MAX_LIMBS)
#define MCV_SUM_LIMBS (4 * MCV_MAX_LIMBS)
#endif
int mcv_mul_double_base_var(mcv_limb *q, const mcv_limb *u, const mcv_limb *v, const mcv_curve *c);

/* Whether x mod n = r for such a finite sum. Both are overwritten. */
int mcv_sum_has_x_var(mcv_limb *sum, mcv_limb *r, const mcv_curve *c);

#endif
