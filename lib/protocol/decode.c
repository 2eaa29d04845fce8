#include "decode.h"

mcv_status mcv_decode_private_key(mcv_limb *d, const uint8_t *priv, const mcv_curve *c)
{
    /* The status tells the caller whether the key is legal, and nothing more about a legal one. */
    return mcv_reveal(mcv_scalar_from_bytes(d, priv, &c->order)) ? MCV_OK : MCV_ERR_PRIVATE_KEY;
}

mcv_status mcv_decode_point(mcv_limb *q, const uint8_t *pub, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    mcv_limb *y = q + f->p.limbs;
    mcv_limb left[MCV_MAX_LIMBS];
    mcv_limb right[MCV_MAX_LIMBS];

    if ((mcv_mod_from_bytes(q, pub, &f->p) & mcv_mod_from_bytes(y, pub + f->p.bytes, &f->p)) == 0) {
        return MCV_ERR_POINT_RANGE;
    }
    mcv_fe_sqr(left, y, f);
    mcv_curve_y_squared(right, q, c);
    mcv_fe_sub(left, left, right, f);
    return mcv_fe_is_zero(left, f) != 0 ? MCV_OK : MCV_ERR_POINT_NOT_ON_CURVE;
}

mcv_status mcv_decode_signature(mcv_limb *r, mcv_limb *s, const uint8_t *sig, const mcv_curve *c)
{
    const mcv_order *order = &c->order;
    const mcv_mask in_range = mcv_scalar_from_bytes(r, sig, order) &
                              mcv_scalar_from_bytes(s, sig + order->n.bytes, order);
    return in_range != 0 ? MCV_OK : MCV_ERR_SIGNATURE_RANGE;
}

void mcv_decode_digest(mcv_limb *e, const uint8_t *digest, mcv_count len, const mcv_curve *c)
{
    mcv_scalar_from_leftmost_bits(e, digest, len, &c->order);
    mcv_mod_reduce_once(e, 0, &c->order.n);
}

/* By Hasse's bound p < 2n, and n has at least as many limbs as p. */
void mcv_coordinate_to_scalar(mcv_limb *r, const mcv_limb *x, const mcv_curve *c)
{
    const mcv_count n = c->field.p.limbs;
    mcv_limbs_copy(r, x, n);
    for (mcv_count i = n; i < c->order.n.limbs; i++) {
        r[i] = 0;
    }
    mcv_mod_reduce_once(r, 0, &c->order.n);
}

void mcv_encode_point(uint8_t *pub, const mcv_limb *q, const mcv_curve *c)
{
    const mcv_modulus *p = &c->field.p;
    mcv_mod_to_bytes(pub, q, p);
    mcv_mod_to_bytes(pub + p->bytes, q + p->limbs, p);
}

mcv_status mcv_zero_on_failure(uint8_t *out, size_t len, mcv_status status)
{
    if (status != MCV_OK) {
        mcv_wipe(out, len);
    }
    return status;
}
