#include <motecurve/keys.h>

#include "../port/flash.h"
#include "../port/wipe.h"
#include "../weierstrass/multiply.h"
#include "decode.h"
#include "seed.h"

#define SEED_EXTRA_BYTES 8U

typedef struct key_call {
    const mcv_curve *curve;
    uint8_t *out;
    const uint8_t *in;
    mcv_count len; /* of the input, where the curve does not fix it */
} key_call;

static mcv_status run_on_key(const mcv_curve *c, uint8_t *out, const uint8_t *in,
                             mcv_secret_work work)
{
    key_call call = {c, out, in, 0};
    return mcv_run_secret(work, &call, mcv_wipe_fixed_base_stack);
}

static mcv_status derive_public_key(void *arguments)
{
    const key_call *call = arguments;
    mcv_curve c;
    mcv_limb d[MCV_MAX_LIMBS];
    mcv_limb q[MCV_AFFINE_LIMBS];

    mcv_curve_load(&c, call->curve);
    const mcv_status status = mcv_decode_private_key(d, call->in, &c);
    if (status == MCV_OK) {
        mcv_mul_fixed_base(q, d, &c);
        mcv_encode_point(call->out, q, &c);
    }
    return mcv_zero_on_failure(call->out, (size_t)2 * c.field.p.bytes, status);
}

mcv_status mcv_public_key(const mcv_curve *c, uint8_t *pub, const uint8_t *priv)
{
    return run_on_key(c, pub, priv, derive_public_key);
}

/* A dead seed gives the private key 0, which is illegal. */
static mcv_status derive_private_key(void *arguments)
{
    const key_call *call = arguments;
    uint8_t *priv = call->out;
    const uint8_t *seed = call->in;
    mcv_modulus m;
    mcv_limb d[MCV_MAX_LIMBS];
    mcv_limb carry = 1;

    mcv_flash_read(&m, &call->curve->order.n, sizeof m);
    m.value[0]--; /* n is odd, so this is n - 1 */
    const mcv_count len = (mcv_count)(m.bytes + SEED_EXTRA_BYTES);
    mcv_mod_reduce_bytes(d, seed, len, &m);
    const mcv_mask is_alive = mcv_seed_is_live(seed, len);
    mcv_mod_to_bytes(priv, d, &m);
    for (uint8_t *byte = priv + m.bytes; byte != priv; carry >>= 8) {
        carry = mcv_barrier((mcv_limb)(carry + *--byte));
        *byte = (uint8_t)(carry & is_alive);
    }
    return MCV_OK;
}

mcv_status mcv_keygen(const mcv_curve *c, uint8_t *priv, uint8_t *pub, const uint8_t *seed)
{
    run_on_key(c, priv, seed, derive_private_key);
    return mcv_public_key(c, pub, priv) == MCV_OK ? MCV_OK : MCV_ERR_SEED;
}

mcv_status mcv_check_public_key(const mcv_curve *c, const uint8_t *pub)
{
    mcv_curve curve;
    mcv_limb q[MCV_AFFINE_LIMBS];

    mcv_curve_load(&curve, c);
    return mcv_decode_point(q, pub, &curve);
}

static mcv_status reduce_scalar(void *arguments)
{
    const key_call *call = arguments;
    mcv_modulus n;
    mcv_limb r[MCV_MAX_LIMBS];

    mcv_flash_read(&n, &call->curve->order.n, sizeof n);
    mcv_mod_reduce_bytes(r, call->in, call->len, &n);
    mcv_mod_to_bytes(call->out, r, &n);
    return MCV_OK;
}

mcv_status mcv_scalar_reduce(const mcv_curve *c, uint8_t *out, const uint8_t *in, size_t len)
{
    if (len > MCV_SCALAR_REDUCE_MAX_BYTES) {
        return MCV_ERR_LENGTH;
    }
    key_call call = {c, out, in, (mcv_count)len};
    return mcv_run_secret(reduce_scalar, &call, mcv_wipe_hash_stack);
}
