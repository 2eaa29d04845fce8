/* SEC 1, section 4.1.3. */
#include <motecurve/hazmat.h>

#include "../bignum/inverse.h"
#include "../hash/sha256_core.h"
#include "../port/wipe.h"
#include "../weierstrass/multiply.h"
#include "decode.h"
#include "nonce.h"

typedef struct sign_call {
    mcv_signing in;
    const mcv_curve *curve;
    uint8_t *sig;
} sign_call;

/* The digest lies above the wipe, so that the other calls need not wipe as deep. */
typedef struct message_call {
    sign_call sign;
    const uint8_t *msg;
    size_t len;
    uint8_t *digest;
} message_call;

typedef struct nonce_call {
    sign_call sign;
    const uint8_t *nonce;
} nonce_call;

/* s = r d + e. */
static MCV_NOINLINE void numerator(mcv_limb *s, const mcv_limb *r, const mcv_signing *in,
                                   const mcv_curve *c)
{
    mcv_limb e[MCV_MAX_LIMBS];

    mcv_scalar_from_bytes(s, in->priv, &c->order);
    mcv_scalar_mul(s, s, r, &c->order);
    mcv_decode_digest(e, in->digest, in->digest_len, c);
    mcv_scalar_add(s, s, e, &c->order);
}

/* Writes the signature for a nonce 0 < k < n, which is overwritten. Returns 0 if r or s is 0. */
static MCV_NOINLINE int sign_with(uint8_t *sig, mcv_limb *k, const mcv_signing *in,
                                  const mcv_curve *c)
{
    const mcv_order *order = &c->order;
    mcv_limb point[MCV_AFFINE_LIMBS];
    mcv_limb *r = point;
    mcv_limb *s = point + MCV_MAX_LIMBS;

    mcv_mul_fixed_base(point, k, c);
    mcv_coordinate_to_scalar(r, c);
    mcv_mod_invert(k, &order->n);
    numerator(s, r, in, c);
    mcv_scalar_mul(s, s, k, order);

    /* r and s are the public result. */
    if (!mcv_reveal(mcv_scalar_in_range(r, order) & mcv_scalar_in_range(s, order))) {
        return 0;
    }
    mcv_mod_to_bytes(sig, r, &order->n);
    mcv_mod_to_bytes(sig + order->n.bytes, s, &order->n);
    return 1;
}

static MCV_NOINLINE mcv_status sign_digest(void *arguments)
{
    const sign_call *call = arguments;
    mcv_curve c;
    mcv_limb k[MCV_MAX_LIMBS];
    mcv_count attempt = 0;

    mcv_curve_load(&c, call->curve);
    const mcv_status status = mcv_decode_private_key(k, call->in.priv, &c);
    if (status == MCV_OK) {
        do {
            mcv_nonce(k, &call->in, attempt++, &c);
        } while (!sign_with(call->sig, k, &call->in, &c));
    }
    return mcv_zero_on_failure(call->sig, (size_t)2 * c.order.n.bytes, status);
}

mcv_status mcv_sign_hedged(const mcv_curve *c, uint8_t *sig, const uint8_t *priv,
                           const uint8_t *digest, size_t len, const uint8_t *noise,
                           size_t noise_len)
{
    sign_call call = {{priv, digest, noise, noise_len, (mcv_count)len}, c, sig};

    if (!mcv_digest_length_is_legal(len)) {
        return MCV_ERR_LENGTH;
    }
    return mcv_run_secret(sign_digest, &call, mcv_wipe_fixed_base_stack);
}

mcv_status mcv_sign(const mcv_curve *c, uint8_t *sig, const uint8_t *priv, const uint8_t *digest,
                    size_t len)
{
    return mcv_sign_hedged(c, sig, priv, digest, len, NULL, 0);
}

static mcv_status hash_and_sign(void *arguments)
{
    message_call *call = arguments;
    mcv_sha256_digest(call->digest, call->msg, call->len);
    const mcv_status status = sign_digest(&call->sign);
    mcv_wipe(call->digest, MCV_SHA256_BYTES);
    return status;
}

mcv_status mcv_sign_message_hedged(const mcv_curve *c, uint8_t *sig, const uint8_t *priv,
                                   const uint8_t *msg, size_t len, const uint8_t *noise,
                                   size_t noise_len)
{
    uint8_t digest[MCV_SHA256_BYTES];
    message_call call = {
        {{priv, digest, noise, noise_len, sizeof digest}, c, sig}, msg, len, digest};

    return mcv_run_secret(hash_and_sign, &call, mcv_wipe_fixed_base_stack);
}

mcv_status mcv_sign_message(const mcv_curve *c, uint8_t *sig, const uint8_t *priv,
                            const uint8_t *msg, size_t len)
{
    return mcv_sign_message_hedged(c, sig, priv, msg, len, NULL, 0);
}

static mcv_status sign_digest_with_nonce(void *arguments)
{
    const sign_call *call = &((nonce_call *)arguments)->sign;
    const uint8_t *nonce = ((nonce_call *)arguments)->nonce;
    mcv_curve c;
    mcv_limb k[MCV_MAX_LIMBS];

    mcv_curve_load(&c, call->curve);
    mcv_status status = mcv_decode_private_key(k, call->in.priv, &c);
    if (status == MCV_OK && (mcv_decode_private_key(k, nonce, &c) != MCV_OK ||
                             !sign_with(call->sig, k, &call->in, &c))) {
        status = MCV_ERR_NONCE;
    }
    return mcv_zero_on_failure(call->sig, (size_t)2 * c.order.n.bytes, status);
}

mcv_status mcv_sign_with_nonce(const mcv_curve *c, uint8_t *sig, const uint8_t *priv,
                               const uint8_t *digest, size_t len, const uint8_t *nonce)
{
    nonce_call call = {{{priv, digest, NULL, 0, (mcv_count)len}, c, sig}, nonce};

    if (!mcv_digest_length_is_legal(len)) {
        return MCV_ERR_LENGTH;
    }
    return mcv_run_secret(sign_digest_with_nonce, &call, mcv_wipe_fixed_base_stack);
}
