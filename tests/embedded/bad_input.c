/* Bad input gets its own status, and outputs that are zeroed or, for a bad length, untouched. */
#include <motecurve.h>
#include <motecurve/hazmat.h>

#include ANSWERS
#include "check.h"

#define UNWRITTEN 0xa5

static uint8_t out[MCV_DER_MAX_BYTES(SIZE(SCALAR)) + 1];
static uint8_t bad[MCV_DER_MAX_BYTES(SIZE(SCALAR)) + 1];

/* Checks that just the first `zeroed` bytes of `out` were written, and resets it. */
static void refused_at(mcv_status got, mcv_status want, size_t zeroed, unsigned line)
{
    check_at(got == want, line);
    for (size_t i = 0; i < sizeof out; i++) {
        check_at(out[i] == (i < zeroed ? 0 : UNWRITTEN), line);
    }
    memset(out, UNWRITTEN, sizeof out);
}

#define REFUSED(call, status, zeroed) refused_at(call, status, zeroed, __LINE__)

static void private_key_is_refused(const uint8_t *d)
{
    const mcv_status status = MCV_ERR_PRIVATE_KEY;
    REFUSED(mcv_public_key(CURVE, out, d), status, SIZE(PUBLIC_KEY));
    REFUSED(mcv_ecdh(CURVE, out, d, peer), status, SIZE(FIELD));
    REFUSED(mcv_ecmqv(CURVE, out, d, priv, pub, peer, peer), status, SIZE(FIELD));
    REFUSED(mcv_ecmqv(CURVE, out, priv, d, pub, peer, peer), status, SIZE(FIELD));
    REFUSED(mcv_sign_message(CURVE, out, d, message, 1), status, SIZE(SIGNATURE));
    REFUSED(mcv_sign_with_nonce(CURVE, out, priv, message, 1, d), MCV_ERR_NONCE, SIZE(SIGNATURE));
}

static void point_is_refused(const uint8_t *q, mcv_status status)
{
    REFUSED(mcv_check_public_key(CURVE, q), status, 0);
    REFUSED(mcv_ecdh(CURVE, out, priv, q), status, SIZE(FIELD));
    REFUSED(mcv_ecmqv(CURVE, out, priv, priv, q, peer, peer), status, SIZE(FIELD));
    REFUSED(mcv_ecmqv(CURVE, out, priv, priv, pub, q, peer), status, SIZE(FIELD));
    REFUSED(mcv_ecmqv(CURVE, out, priv, priv, pub, peer, q), status, SIZE(FIELD));
    REFUSED(mcv_verify_message(CURVE, signature, q, message, 1), status, 0);
    REFUSED(mcv_compress(CURVE, out, q), status, SIZE(COMPRESSED));
    REFUSED(mcv_point_to_sec1(CURVE, out, q), status, SIZE(PUBLIC_KEY) + 1);
}

static void signature_is_refused(const uint8_t *sig)
{
    size_t len = 1;
    REFUSED(mcv_verify_message(CURVE, sig, pub, message, 1), MCV_ERR_SIGNATURE_RANGE, 0);
    REFUSED(mcv_signature_to_der(CURVE, out, &len, sizeof out, sig), MCV_ERR_SIGNATURE_RANGE,
            MCV_DER_MAX_BYTES(SIZE(SCALAR)));
    CHECK(len == 0);
}

static void dead_seed_is_refused(uint8_t byte)
{
    memset(bad, byte, sizeof bad);
    REFUSED(mcv_keygen(CURVE, out, bad, bad), MCV_ERR_SEED, SIZE(SCALAR));
    memset(bad, byte, sizeof bad);
    REFUSED(mcv_keygen(CURVE, bad, out, bad), MCV_ERR_SEED, SIZE(PUBLIC_KEY));
}

static void encodings_and_lengths(void)
{
    size_t len = 1;

    for (size_t cut = 0; cut < sizeof peer_der; cut++) {
        REFUSED(mcv_signature_from_der(CURVE, out, peer_der, cut), MCV_ERR_DER, SIZE(SIGNATURE));
    }
    memset(bad, 0, sizeof bad);
    memcpy(bad, peer_der, sizeof peer_der);
    REFUSED(mcv_signature_from_der(CURVE, out, bad, sizeof peer_der + 1), MCV_ERR_DER,
            SIZE(SIGNATURE));
    REFUSED(mcv_decompress(CURVE, out, bad), MCV_ERR_POINT_PREFIX, SIZE(PUBLIC_KEY));

    REFUSED(mcv_point_from_sec1(CURVE, out, bad, SIZE(PUBLIC_KEY)), MCV_ERR_LENGTH, 0);
    REFUSED(mcv_sign(CURVE, out, priv, bad, 0), MCV_ERR_LENGTH, 0);
    REFUSED(mcv_sign(CURVE, out, priv, bad, MCV_DIGEST_MAX_BYTES + 1), MCV_ERR_LENGTH, 0);
    REFUSED(mcv_verify(CURVE, signature, pub, bad, 256 + 32), MCV_ERR_LENGTH, 0);
    REFUSED(mcv_scalar_reduce(CURVE, out, bad, MCV_SCALAR_REDUCE_MAX_BYTES + 1), MCV_ERR_LENGTH, 0);
    REFUSED(mcv_signature_to_der(CURVE, out, &len, sizeof out - 2, signature), MCV_ERR_LENGTH, 0);
    CHECK(len == 1);
}

int main(void)
{
    memset(out, UNWRITTEN, sizeof out);
    private_key_is_refused(bad); /* 0 */
    private_key_is_refused(order);

    point_is_refused(bad, MCV_ERR_POINT_NOT_ON_CURVE); /* (0, 0) */
    memcpy(bad, pub, sizeof pub);
    bad[sizeof pub - 1] ^= 1;
    point_is_refused(bad, MCV_ERR_POINT_NOT_ON_CURVE);
    memcpy(bad + SIZE(FIELD), prime, sizeof prime);
    point_is_refused(bad, MCV_ERR_POINT_RANGE);

    memcpy(bad, signature, sizeof signature);
    memset(bad, 0, SIZE(SCALAR));
    signature_is_refused(bad);
    memcpy(bad, signature, sizeof signature);
    memcpy(bad + SIZE(SCALAR), order, sizeof order);
    signature_is_refused(bad);

    dead_seed_is_refused(0x00);
    dead_seed_is_refused(0xff);
    encodings_and_lengths();
    return 0;
}
