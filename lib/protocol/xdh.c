/* RFC 7748, sections 5 and 6.1, for any of the Montgomery curves. */
#include <motecurve/xdh.h>

#include "../bignum/little_endian.h"
#include "../montgomery/montgomery.h"
#include "../port/flash.h"
#include "../port/wipe.h"
#include "seed.h"

#ifdef MCV_SMALL
#define LADDER_DEPTH MCV_DEPTH(480, 768, 1152, 2048)
#else
#define LADDER_DEPTH MCV_DEPTH(576, 768, 1152, 2048)
#endif

static MCV_STACK_WIPE(wipe_ladder_stack, LADDER_DEPTH);

typedef struct x_call {
    const mcv_xcurve *curve;
    uint8_t *out;
    const uint8_t *priv;
    const uint8_t *other; /* the peer's key, or a seed */
} x_call;

size_t mcv_xdh_bytes(const mcv_xcurve *c)
{
    uint8_t bytes;
    mcv_flash_read(&bytes, &c->field.p.bytes, sizeof bytes);
    return bytes;
}

/* out = priv times the base point, or if `mul_base` is null, times the peer's. The caller names
 * that function so that a program that makes no keys does not link it. */
static MCV_NOINLINE mcv_status multiply_x(const x_call *call, mcv_x_multiplication *mul_base)
{
    mcv_xcurve c;
    mcv_limb x[MCV_MAX_LIMBS];

    mcv_flash_read(&c, call->curve, sizeof c);
    const mcv_count n = c.field.p.limbs;
    mcv_status if_zero = MCV_ERR_POINT_SMALL_ORDER;

    /* The status tells the caller whether the key is dead, and nothing about a live one. */
    mcv_limbs_from_little_endian(x, call->priv, n);
    if (mcv_reveal(mcv_limbs_is_zero(x, n))) {
        if_zero = MCV_ERR_STATE;
    } else if (mul_base != NULL) {
        mul_base(x, call->priv, &c);
    } else {
        mcv_limbs_from_little_endian(x, call->other, n);
        x[n - 1] &= (mcv_limb)(MCV_ALL_ONES >> (0U - c.field.p.bits) % 8U);
        mcv_montgomery_mul(x, call->priv, &c);
    }
    mcv_limbs_to_little_endian(call->out, x, n);

    /* A clamped key is a multiple of both cofactors and of neither large prime order. So for a live
     * key, whether the result is 0 depends on the point alone. */
    return mcv_reveal(mcv_limbs_is_zero(x, n)) ? if_zero : MCV_OK;
}

static MCV_NOINLINE mcv_status run_on_x(const mcv_xcurve *c, uint8_t *out, const uint8_t *priv,
                                        const uint8_t *other, mcv_secret_work work)
{
    x_call call = {c, out, priv, other};
    return mcv_run_secret(work, &call, wipe_ladder_stack);
}

static mcv_status agree_x(void *arguments)
{
    return multiply_x(arguments, NULL);
}

mcv_status mcv_xdh(const mcv_xcurve *c, uint8_t *shared, const uint8_t *priv, const uint8_t *peer)
{
    return run_on_x(c, shared, priv, peer, agree_x);
}

static mcv_status derive_x_key(void *arguments)
{
    return multiply_x(arguments, mcv_montgomery_mul_base);
}

mcv_status mcv_xdh_public_key(const mcv_xcurve *c, uint8_t *pub, const uint8_t *priv)
{
    return run_on_x(c, pub, priv, NULL, derive_x_key);
}

/* Here the private key is an output too. A dead seed gives a dead one. */
static mcv_status make_x_keys(void *arguments)
{
    const x_call *call = arguments;
    mcv_take_seed((uint8_t *)call->priv, call->other, (mcv_count)mcv_xdh_bytes(call->curve));
    return derive_x_key(arguments);
}

mcv_status mcv_xdh_keygen(const mcv_xcurve *c, uint8_t *priv, uint8_t *pub, const uint8_t *seed)
{
    return run_on_x(c, pub, priv, seed, make_x_keys) == MCV_OK ? MCV_OK : MCV_ERR_SEED;
}
