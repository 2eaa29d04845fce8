/* SP 800-56A, section 5.7.2.3, with a cofactor of 1. The shared point is
 *
 *     (eph_priv + avf(eph_pub) priv) (peer_eph + avf(peer_eph) peer).
 *
 * The second factor is public, and its scalar has half the length of n. So it is found first,
 * in variable time, unless the curve's own secret multiplications are as short.
 */
#include <motecurve/ecdh.h>

#include "../port/wipe.h"
#include "../weierstrass/multiply.h"
#include "decode.h"

typedef struct mqv_call {
    const mcv_curve *curve;
    uint8_t *shared;
    const uint8_t *priv;
    const uint8_t *eph_priv;
    const uint8_t *eph_pub;
    const uint8_t *peer;
    const uint8_t *peer_eph;
} mqv_call;

/* The associate value function: r = 2^h + (x mod 2^h), where h is half the bits of n, rounded up.
 */
static void associate_value(mcv_limb *r, const uint8_t *pub, const mcv_curve *c)
{
    const mcv_modulus *n = &c->order.n;
    const unsigned h = (n->bits + 1U) / 2U;
    const mcv_count top = (mcv_count)(h / MCV_LIMB_BITS);
    const mcv_limb top_bit = (mcv_limb)((mcv_limb)1 << (h % MCV_LIMB_BITS));

    mcv_limbs_from_bytes(r, n->limbs, pub, c->field.p.bytes);
    r[top] = (mcv_limb)((r[top] & (top_bit - 1U)) | top_bit);
    mcv_limbs_zero(r + top + 1, (mcv_count)(n->limbs - top - 1));
}

/* s = the first factor. */
static MCV_NOINLINE mcv_status implicit_signature(mcv_limb *s, const mqv_call *call,
                                                  const mcv_curve *c)
{
    mcv_limb ephemeral[MCV_MAX_LIMBS];
    mcv_limb weight[MCV_MAX_LIMBS];
    mcv_limb q[MCV_AFFINE_LIMBS];

    mcv_status status = mcv_decode_private_key(s, call->priv, c);
    if (status == MCV_OK) {
        status = mcv_decode_private_key(ephemeral, call->eph_priv, c);
    }
    if (status == MCV_OK) {
        status = mcv_decode_point(q, call->eph_pub, c);
    }
    if (status == MCV_OK) {
        associate_value(weight, call->eph_pub, c);
        mcv_scalar_mul(s, s, weight, &c->order);
        mcv_scalar_add(s, s, ephemeral, &c->order);
    }
    return status;
}

/* q = the second factor, or the whole product on a curve that multiplies jointly. q has room
 * for a Jacobian point. */
static MCV_NOINLINE mcv_status combine_keys(mcv_limb *q, const mcv_limb *s, const mqv_call *call,
                                            const mcv_curve *c)
{
    mcv_joint_multiplication *multiply_jointly = MCV_JOINT_MULTIPLICATION(c);
    mcv_limb weight[MCV_MAX_LIMBS];
    mcv_limb ephemeral[MCV_AFFINE_LIMBS];

    mcv_status status = mcv_decode_point(q, call->peer, c);
    if (status == MCV_OK) {
        status = mcv_decode_point(ephemeral, call->peer_eph, c);
    }
    if (status != MCV_OK) {
        return status;
    }
    /* The protocol must fail in public if s is 0, which honest keys reach once in n tries. */
    if (mcv_reveal(mcv_limbs_is_zero(s, c->order.n.limbs))) {
        return MCV_ERR_INFINITY;
    }
    associate_value(weight, call->peer_eph, c);
    const int finite = multiply_jointly != NULL ? multiply_jointly(q, weight, ephemeral, s, c)
                                                : mcv_mul_add_var(q, weight, ephemeral, c);
    return finite ? MCV_OK : MCV_ERR_INFINITY;
}

static mcv_status agree_mqv(void *arguments)
{
    const mqv_call *call = arguments;
    mcv_curve c;
    mcv_limb s[MCV_MAX_LIMBS];
    mcv_limb q[MCV_JACOBIAN_LIMBS];

    mcv_curve_load(&c, call->curve);
    mcv_status status = implicit_signature(s, call, &c);
    if (status == MCV_OK) {
        status = combine_keys(q, s, call, &c);
    }
    if (status == MCV_OK) {
        if (MCV_JOINT_MULTIPLICATION(&c) == NULL) {
            mcv_mul_sum(q, s, &c);
        }
        mcv_encode_coordinate(call->shared, q, &c);
    }
    return mcv_zero_on_failure(call->shared, c.field.p.bytes, status);
}

mcv_status mcv_ecmqv(const mcv_curve *c, uint8_t *shared, const uint8_t *priv,
                     const uint8_t *eph_priv, const uint8_t *eph_pub, const uint8_t *peer,
                     const uint8_t *peer_eph)
{
    mqv_call call = {c, shared, priv, eph_priv, eph_pub, peer, peer_eph};
    return mcv_run_secret(agree_mqv, &call, mcv_wipe_variable_base_stack);
}
