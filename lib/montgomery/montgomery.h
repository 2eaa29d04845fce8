/* Montgomery curves B y^2 = x^3 + A x^2 + x, by the x coordinate alone.
 *
 * A curve object lives in flash. A public function copies it to the stack, and everything below
 * takes that copy.
 */
#ifndef MCV_MONTGOMERY_H
#define MCV_MONTGOMERY_H

#include <motecurve/xdh.h>

#include "../field/field.h"

/* The low bits of a key, which clamping clears. */
#define MCV_COFACTOR_BITS 3U

/* The shape of the base point's comb. */
#define MCV_XCOMB_TEETH  4
#define MCV_XCOMB_BLOCKS 3

/* The point with the coordinate x / z. */
typedef struct mcv_xz {
    mcv_limb x[MCV_MAX_LIMBS];
    mcv_limb z[MCV_MAX_LIMBS];
} mcv_xz;

/* One step of the ladder: the pair (P, Q) becomes (2P, P + Q), or (2Q, P + Q) if the mask is true.
 * u is the coordinate of P - Q. Any elements in and out; the results are congruent to those of the
 * formulas in RFC 7748, section 5. */
typedef void mcv_step_kernel(mcv_xz pair[2], const mcv_limb *u, mcv_mask double_q,
                             const mcv_xcurve *c);

/* The step for any curve, by its field's kernels. */
mcv_step_kernel mcv_ladder_step;

/* One curve's step in assembly. These exist only under MCV_ASM_CURVE25519_STEP and
 * MCV_ASM_OPF_STEPS. The first ignores its last argument, and the others read only p there. */
mcv_step_kernel mcv_curve25519_step;
mcv_step_kernel mcv_opf160_mont_step, mcv_opf192_mont_step, mcv_opf224_mont_step,
    mcv_opf256_mont_step;

struct mcv_xcurve {
    mcv_field field;           /* without `half`; p may leave the top bit of its array clear */
    mcv_unary_kernel *mul_a24; /* r = a (A + 2) / 4 */
    mcv_step_kernel *step;
    uint8_t top_bit; /* the highest bit of a clamped scalar */
#ifdef MCV_SMALL
    uint8_t base_x;
#else
    uint8_t comb_spacing;

    /* In flash, on the Edwards form: the integers x and y of the point that the comb starts from,
     * then its blocks. A block is three rows of elements, each in MCV_PADDED_LIMBS:
     * (y - x) / 2 for every entry, then (y + x) / 2, then d x y. */
    const mcv_limb *comb;
#endif
};

/* x = the coordinate of k Q as an integer below p, or 0 if that is the identity.
 *
 * k is the p.bytes little-endian bytes at `scalar`, clamped: its top_bit counts as set, and all
 * above that and its lowest three count as clear. */
typedef void mcv_x_multiplication(mcv_limb *x, const uint8_t *scalar, const mcv_xcurve *c);

/* Q is the point of the curve or its twist whose coordinate x holds, as any integer that fits. */
mcv_x_multiplication mcv_montgomery_mul;

/* Q is the base point. */
mcv_x_multiplication mcv_montgomery_mul_base;

/* r = x / z as an integer below p, or 0 if z is 0. The elements x and z are overwritten. No two
 * of the three overlap. */
void mcv_montgomery_affine(mcv_limb *r, mcv_limb *x, mcv_limb *z, const mcv_field *f);

#endif
