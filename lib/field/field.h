/* Prime fields. The top bit of p is the top bit of its array.
 *
 * An element is any value that fits p.limbs limbs, so it may be p or above. Every routine takes
 * such values and returns one; only mcv_fe_canonicalize brings it below p. The output may be any
 * of the inputs, but no other overlap is allowed.
 *
 * A field may be in Montgomery form, where x is held as x R, and R is the size of the array. So an
 * integer becomes an element only by mcv_fe_import, and comes back only by mcv_fe_export.
 */
#ifndef MCV_FIELD_H
#define MCV_FIELD_H

#include "../bignum/modulus.h"

typedef struct mcv_field mcv_field;
typedef void mcv_binary_kernel(mcv_limb *r, const mcv_limb *a, const mcv_limb *b,
                               const mcv_field *f);
typedef void mcv_unary_kernel(mcv_limb *r, const mcv_limb *a, const mcv_field *f);
typedef void mcv_change_of_form(mcv_limb *r, const mcv_field *f, mcv_count is_import);
typedef int mcv_square_root(mcv_limb *r, const mcv_limb *a, const mcv_field *f);

struct mcv_field {
    mcv_modulus p;
    mcv_binary_kernel *add;
    mcv_binary_kernel *sub;
    mcv_binary_kernel *mul;
    mcv_unary_kernel *sqr;
    mcv_unary_kernel *half;          /* null where no formula in C has a use for it */
    mcv_change_of_form *change_form; /* null unless the form is Montgomery's */
    const mcv_limb *r_squared;       /* for that, in flash: R^2 mod p */
    mcv_square_root *root_var;       /* null if p = 3 (mod 4) */
};

/* r = a + b, a - b, a * b, a^2 and a / 2, by the field's own kernels. */
mcv_binary_kernel mcv_fe_add, mcv_fe_sub, mcv_fe_mul;
mcv_unary_kernel mcv_fe_sqr, mcv_fe_half;

/* Kernels that serve any field. */
mcv_binary_kernel mcv_generic_add, mcv_generic_sub;
mcv_unary_kernel mcv_generic_half;

/* Turns an integer that fits the array into an element, and an element into an integer below p. */
void mcv_fe_import(mcv_limb *r, const mcv_field *f);
void mcv_fe_export(mcv_limb *r, const mcv_field *f);

/* r = r R on import, else r / R. */
mcv_change_of_form mcv_montgomery_form;

void mcv_fe_set_one(mcv_limb *r, const mcv_field *f);

/* Brings r below p. */
void mcv_fe_canonicalize(mcv_limb *r, const mcv_field *f);

/* Brings r below p, and is true if it is then 0. */
mcv_mask mcv_fe_is_zero(mcv_limb *r, const mcv_field *f);

/* r = -r where the mask is true. */
void mcv_fe_negate_if(mcv_limb *r, mcv_mask mask, const mcv_field *f);

/* r = 1 / r, or 0 if r is 0. */
void mcv_fe_invert(mcv_limb *r, const mcv_field *f);

/* Returns whether a is a square, and then r^2 = a. r is not a. */
mcv_square_root mcv_fe_sqrt_var;

/* The same for p = u 2^(bits - 16) + 1. */
mcv_square_root mcv_lucas_root_var;

#endif
