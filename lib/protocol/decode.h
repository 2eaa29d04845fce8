/* The ways from the caller's bytes to scalars and points, each of which validates, and back.
 * The curve is the copy on the stack. */
#ifndef MCV_DECODE_H
#define MCV_DECODE_H

#include <motecurve/ecdsa.h>

#include "../bignum/bytes.h"
#include "../weierstrass/point.h"

mcv_status mcv_decode_private_key(mcv_limb *d, const uint8_t *priv, const mcv_curve *c);

/* True if the integer at `in` is below p. */
mcv_mask mcv_decode_coordinate(mcv_limb *x, const uint8_t *in, const mcv_curve *c);

/* Gives an affine point. The cofactor is 1, so every point of the curve has order n. */
mcv_status mcv_decode_point(mcv_limb *q, const uint8_t *pub, const mcv_curve *c);

mcv_status mcv_decode_signature(mcv_limb *r, mcv_limb *s, const uint8_t *sig, const mcv_curve *c);

static inline int mcv_digest_length_is_legal(size_t len)
{
    return len >= 1 && len <= MCV_DIGEST_MAX_BYTES;
}

/* e = the digest, cut to the bit length of n and reduced. */
void mcv_decode_digest(mcv_limb *e, const uint8_t *digest, mcv_count len, const mcv_curve *c);

/* Write a coordinate and an affine point, and overwrite them. */
void mcv_encode_coordinate(uint8_t *out, mcv_limb *x, const mcv_curve *c);
void mcv_encode_point(uint8_t *pub, mcv_limb *q, const mcv_curve *c);

#endif
