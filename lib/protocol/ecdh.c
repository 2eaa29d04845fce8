/* SP 800-56A, section 5.7.1.2, with a cofactor of 1. */
#include <motecurve/ecdh.h>

#include "../port/wipe.h"
#include "../weierstrass/multiply.h"
#include "decode.h"

typedef struct dh_call {
    const mcv_curve *curve;
    uint8_t *shared;
    const uint8_t *priv;
    const uint8_t *peer;
} dh_call;

static mcv_status agree_dh(void *arguments)
{
    const dh_call *call = arguments;
    mcv_curve c;
    mcv_limb d[MCV_MAX_LIMBS];
    mcv_limb q[MCV_AFFINE_LIMBS];

    mcv_curve_load(&c, call->curve);
    mcv_status status = mcv_decode_private_key(d, call->priv, &c);
    if (status == MCV_OK) {
        status = mcv_decode_point(q, call->peer, &c);
    }
    if (status == MCV_OK) {
        /* q has order n and 0 < d < n, so the result is finite. */
        mcv_mul_variable_base(q, d, &c);
        mcv_encode_coordinate(call->shared, q, &c);
    }
    return mcv_zero_on_failure(call->shared, c.field.p.bytes, status);
}

mcv_status mcv_ecdh(const mcv_curve *c, uint8_t *shared, const uint8_t *priv, const uint8_t *peer)
{
    dh_call call = {c, shared, priv, peer};
    return mcv_run_secret(agree_dh, &call, mcv_wipe_variable_base_stack);
}
