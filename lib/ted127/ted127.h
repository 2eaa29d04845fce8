/* The group of Ted127-glv4: -x^2 + y^2 = 1 + d x^2 y^2 over Fp2, with 8r points for a prime r.
 *
 * The addition is the unified one. It fails only where a sum or difference lies at infinity, which
 * never happens in the subgroup of order r. Doubling is right for every affine point.
 */
#ifndef MCV_TED127_GROUP_H
#define MCV_TED127_GROUP_H

#include "fp127.h"

#define MCV_TED_SCALAR_LIMBS MCV_LIMBS(256)

/* A point is four elements of Fp2, in one of three forms.
 *
 *   working    (H, F, E, G), with y = H / F and x = E / G. Each formula ends in this form, and the
 *              next makes only the products that it needs. To negate a point is to negate E.
 *   extended   (Y + X, Y - X, T, Z), with x = X / Z, y = Y / Z and X Y = Z T.
 *   entry      ((y + x) / 2, (y - x) / 2, d x y), to be added. It has only three.
 */
enum {
    MCV_TED_H = 0,
    MCV_TED_F = MCV_FP2_LIMBS,
    MCV_TED_E = 2 * MCV_FP2_LIMBS,
    MCV_TED_G = 3 * MCV_FP2_LIMBS,

    MCV_TED_SUM = MCV_TED_H,
    MCV_TED_DIFFERENCE = MCV_TED_F,
    MCV_TED_T = MCV_TED_E,
    MCV_TED_Z = MCV_TED_G,

    MCV_TED_ENTRY_LIMBS = 3 * MCV_FP2_LIMBS,
    MCV_TED_POINT_LIMBS = 4 * MCV_FP2_LIMBS
};

/* Where a working point with F = G = 1 has its coordinates. */
#define MCV_TED_X MCV_TED_E
#define MCV_TED_Y MCV_TED_H

/* Makes a working point of p, whose x and y are in place. */
void mcv_ted_from_affine(mcv_limb *p);

/* Leaves the canonical x and y of a working point in place. True if x is 0, which in the subgroup
 * means the identity. */
mcv_mask mcv_ted_to_affine(mcv_limb *p);

/* u = y^2 - 1 and v = d y^2 + 1, so that the curve equation is v x^2 = u. */
void mcv_ted_equation(mcv_limb *u, mcv_limb *v, const mcv_limb *y);

/* The endomorphisms act on a working point of the subgroup, with phi^2 = -2 and psi^2 = -1. */
void mcv_ted_phi(mcv_limb *p);

/* The formulas, under MCV_ASM_TED127_POINTS. */
void mcv_ted_double(mcv_limb *p);                     /* working */
void mcv_ted_extend(mcv_limb *p);                     /* from working to extended */
void mcv_ted_add(mcv_limb *p, const mcv_limb *entry); /* from extended to working */

/* Applies psi, a quarter turn, to a working point, as often as the two lowest bits of a secret say.
 * It stands under that flag too. */
void mcv_ted_apply_psi(mcv_limb *p, mcv_limb q);

/* Working p = k p for a point of the subgroup, and working p = k G. Both overwrite k. */
void mcv_ted_mul_variable_base(mcv_limb *p, mcv_limb *k);
void mcv_ted_mul_fixed_base(mcv_limb *p, mcv_limb *k);

#endif
