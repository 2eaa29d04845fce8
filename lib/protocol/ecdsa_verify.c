/* SEC 1, section 4.1.4. Everything here is public. */
#include <motecurve/ecdsa.h>

#include "../curve/multiply.h"
#include "../field/inverse.h"
#include "../symmetric/sha256_core.h"
#include "decode.h"

mcv_status mcv_verify(const mcv_curve *c, const uint8_t *sig, const uint8_t *pub,
                      const uint8_t *digest, size_t len)
{
    mcv_curve curve;
    const mcv_order *order = &curve.order;
    mcv_limb u[MCV_MAX_LIMBS];
    mcv_limb v[MCV_MAX_LIMBS];
    mcv_limb q[MCV_AFFINE_LIMBS];
    mcv_limb sum[MCV_JACOBIAN_LIMBS];
    mcv_limb *s = sum; /* until the sum is needed */

    if (!mcv_digest_length_is_legal(len)) {
        return MCV_ERR_LENGTH;
    }
    mcv_curve_load(&curve, c);
    mcv_status status = mcv_decode_signature(v, s, sig, &curve);
    if (status == MCV_OK) {
        status = mcv_decode_point(q, pub, &curve);
    }
    if (status != MCV_OK) {
        return status;
    }
    mcv_decode_digest(u, digest, (mcv_count)len, &curve);
    mcv_mod_invert(s, &order->n);
    mcv_scalar_mul(u, u, s, order); /* u = e / s */
    mcv_scalar_mul(v, v, s, order); /* v = r / s */
    mcv_mul_double_base_var(sum, u, v, q, &curve);

    /* Infinity gives x = 0, which no r in range equals. */
    mcv_point_to_affine(q, sum, &curve.field);
    mcv_coordinate_to_scalar(u, q, &curve);
    mcv_scalar_from_bytes(v, sig, order);
    mcv_limbs_sub(u, u, v, order->n.limbs, MCV_ALL_ONES);
    return mcv_limbs_is_zero(u, order->n.limbs) != 0 ? MCV_OK : MCV_ERR_SIGNATURE_MISMATCH;
}

mcv_status mcv_verify_message(const mcv_curve *c, const uint8_t *sig, const uint8_t *pub,
                              const uint8_t *msg, size_t len)
{
    uint8_t digest[MCV_SHA256_BYTES];
    mcv_sha256_digest(digest, msg, len);
    return mcv_verify(c, sig, pub, digest, sizeof digest);
}
