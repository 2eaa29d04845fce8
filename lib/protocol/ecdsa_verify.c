/* SEC 1, section 4.1.4. Everything here is public. */
#include <motecurve/ecdsa.h>

#include "../bignum/inverse.h"
#include "../hash/sha256_core.h"
#include "../weierstrass/multiply.h"
#include "decode.h"

typedef struct verification {
    mcv_curve c;
    mcv_limb sum[MCV_SUM_LIMBS];
} verification;

/* The digest may lie at the start of w->sum. */
static mcv_status verify_digest(verification *w, const uint8_t *sig, const uint8_t *pub,
                                const uint8_t *digest, mcv_count len)
{
    const mcv_curve *c = &w->c;
    mcv_limb *s = w->sum; /* until the point is needed */
    mcv_limb *u = w->sum + MCV_SUM_U;
    mcv_limb *v = w->sum + MCV_SUM_V;

    mcv_decode_digest(u, digest, len, c);
    mcv_status status = mcv_decode_signature(v, s, sig, c);
    if (status != MCV_OK) {
        return status;
    }
    mcv_mod_invert(s, &c->order.n);
    mcv_scalar_mul(u, u, s, &c->order); /* u = e / s */
    mcv_scalar_mul(v, v, s, &c->order); /* v = r / s */
    status = mcv_decode_point(w->sum, pub, c);
    if (status != MCV_OK) {
        return status;
    }
    const int finite = mcv_mul_double_base_var(w->sum, u, v, c);
    mcv_scalar_from_bytes(v, sig, &c->order);
    return finite && mcv_sum_has_x_var(w->sum, v, c) ? MCV_OK : MCV_ERR_SIGNATURE_MISMATCH;
}

mcv_status mcv_verify(const mcv_curve *c, const uint8_t *sig, const uint8_t *pub,
                      const uint8_t *digest, size_t len)
{
    verification w;

    if (!mcv_digest_length_is_legal(len)) {
        return MCV_ERR_LENGTH;
    }
    mcv_curve_load(&w.c, c);
    return verify_digest(&w, sig, pub, digest, (mcv_count)len);
}

mcv_status mcv_verify_message(const mcv_curve *c, const uint8_t *sig, const uint8_t *pub,
                              const uint8_t *msg, size_t len)
{
    verification w;
    uint8_t *digest = (uint8_t *)w.sum;

    mcv_curve_load(&w.c, c);
    mcv_sha256_digest(digest, msg, len);
    return verify_digest(&w, sig, pub, digest, MCV_SHA256_BYTES);
}
