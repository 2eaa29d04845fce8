/* Arithmetic modulo the group order n. Scalars are canonical, below n, as inputs and as results.
 * The output may be any of the inputs. */
#ifndef MCV_SCALAR_H
#define MCV_SCALAR_H

#include "modulus.h"

typedef struct mcv_order {
    mcv_modulus n;
#ifndef MCV_SMALL
    const mcv_limb *r_squared; /* in flash: R^2 mod n, where R is the size of n's array */
#endif
} mcv_order;

/* r = a + b and r = a * b. The sum takes any a and b that add up to less than 2n. */
void mcv_scalar_add(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_order *order);
void mcv_scalar_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_order *order);

/* True if 0 < a < n. Here a is any value that fits. */
mcv_mask mcv_scalar_in_range(const mcv_limb *a, const mcv_order *order);

/* r = the n.bytes big-endian bytes at `in`. True if 0 < r < n. */
mcv_mask mcv_scalar_from_bytes(mcv_limb *r, const uint8_t *in, const mcv_order *order);

/* r = the leftmost n.bits bits of `in`, or all of a shorter input. r may be n or above. */
void mcv_scalar_from_leftmost_bits(mcv_limb *r, const uint8_t *in, mcv_count len,
                                   const mcv_order *order);

#endif
