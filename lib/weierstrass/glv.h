/* Curves with a = 0, where (x, y) -> (beta x, y) multiplies a point by w, a cube root of 1 mod n.
 * A scalar is split as k = a + b w mod n into two of half the length, which share their doublings
 * (Gallant, Lambert and Vanstone, "Faster point multiplication on elliptic curves with efficient
 * endomorphisms", 2001). Only such a curve's object names these routines.
 *
 * A secret a + b w is read in base 4 as one number, an Eisenstein integer, which is called odd
 * unless a and b are both even. Each digit is one of 1, 1 + 2w, -1 + 2w and -3, times one of the
 * six units: 1, w, w^2 and their opposites. A unit costs one product, so a table of four points
 * serves 24 digits. Those have each odd residue mod 4 twice, and one of the two leaves the rest
 * odd.
 */
#ifndef MCV_GLV_H
#define MCV_GLV_H

#include "point.h"

/* The pairs with a + b w = 0 mod n form a lattice, with a short basis (a1, b1), (a2, b2). The pair
 * (k, 0) is about k g1 / R times the first vector plus k g2 / R times the second, where R is the
 * size of n's array. c->glv_lattice holds g1, a1, b1, g2, a2, b2, a1 + a2 and b1 + b2, as halves.
 *
 * A half is in two's complement, and has the first whole number of words above half of n's. */
#define MCV_GLV_HALF_LIMBS(limbs)                                                                  \
    ((mcv_count)(((limbs) / (2U * MCV_WORD_LIMBS) + 1U) * MCV_WORD_LIMBS))

typedef mcv_limb mcv_glv_half[MCV_GLV_HALF_LIMBS(MCV_MAX_LIMBS)];
typedef struct mcv_glv_halves {
    mcv_glv_half of[2];
} mcv_glv_halves;

/* Splits k < n into an odd a + b w. Each half's sign starts within 1 bit above half of n's. */
void mcv_glv_split(mcv_glv_halves *r, const mcv_limb *k, const mcv_curve *c);

/* The digits of k, lowest first. The highest has the number that mcv_glv_top returns. */
#define MCV_GLV_MAX_DIGITS (MCV_MAX_LIMBS * MCV_LIMB_BITS / 4 + 1)
void mcv_glv_recode(uint8_t *digits, const mcv_limb *k, const mcv_curve *c);

static inline mcv_count mcv_glv_top(const mcv_curve *c)
{
    return (mcv_count)(c->order.n.bits / 4U);
}

/* The fields of a digit: a table index, the power of w, and the sign. */
enum { MCV_GLV_POWER_SHIFT = 2, MCV_GLV_SIGN_SHIFT = 4, MCV_GLV_FIELD_MASK = 3 };

/* q = w^power q, for a power below 3. q is affine or Jacobian. c->glv_roots holds the elements 1,
 * beta and beta^2, each in MCV_PADDED_LIMBS. */
void mcv_glv_turn(mcv_limb *q, mcv_limb power, const mcv_curve *c);

/* Fills a table for the X and Y in Jacobian q, taken as an affine point. That saves an inversion:
 * the entries share a Z, by which q's own is multiplied, and are used as if it were 1. They then
 * lie on a curve with another b, which no formula reads, and a sum comes back by one product with
 * that Z. The X and Y of q are overwritten. */
#define MCV_GLV_ENTRIES 4U
void mcv_glv_table(mcv_limb *table, mcv_limb *q, const mcv_curve *c);

/* Affine r = the table's point times the digit. */
void mcv_glv_point(mcv_limb *r, const mcv_limb *table, uint8_t digit, const mcv_curve *c);

/* mcv_mul_variable_base, its form for two points, and the job of mcv_mul_double_base_var on an
 * mcv_public_sum. */
void mcv_glv_multiply(mcv_limb *q, const mcv_limb *k, const mcv_curve *c);
mcv_joint_multiplication mcv_glv_multiply_jointly;
mcv_table_job mcv_glv_public_sum_var;

#endif
