/* Each public function of one curve, against answers from OpenSSL and python-ecdsa. */
#include <motecurve.h>

#include ANSWERS
#include "check.h"

static uint8_t out[MCV_DER_MAX_BYTES(SIZE(SCALAR))];

static void keys(void)
{
    uint8_t new_priv[SIZE(SCALAR)];

    CHECK(mcv_field_bytes(CURVE) == SIZE(FIELD) && mcv_scalar_bytes(CURVE) == SIZE(SCALAR));
    CHECK(sizeof seed == SIZE(SEED) && sizeof pub == SIZE(PUBLIC_KEY));
    CHECK(sizeof compressed == SIZE(COMPRESSED) && sizeof signature == SIZE(SIGNATURE));

    CHECK_OK(mcv_keygen(CURVE, new_priv, out, seed));
    CHECK_BYTES(new_priv, priv);
    CHECK_BYTES(out, pub);
    CHECK_OK(mcv_compress(CURVE, out, out));
    CHECK_BYTES(out, compressed);
    CHECK_OK(mcv_decompress(CURVE, out, out));
    CHECK_BYTES(out, pub);
    CHECK_OK(mcv_point_to_sec1(CURVE, out, out));
    CHECK_OK(mcv_point_from_sec1(CURVE, out, out, sizeof pub + 1));
    CHECK_BYTES(out, pub);
}

static void agreement(void)
{
    CHECK_OK(mcv_ecdh(CURVE, out, priv, peer));
    CHECK_BYTES(out, ecdh_secret);

    /* One-pass MQV, as the side that sends the ephemeral key. */
    CHECK_OK(mcv_public_key(CURVE, out, ephemeral_priv));
    CHECK_OK(mcv_ecmqv(CURVE, out, priv, ephemeral_priv, out, peer, peer));
    CHECK_BYTES(out, mqv_secret);
}

static void signatures(void)
{
    size_t len = 0;

    CHECK_OK(mcv_sign_message(CURVE, out, priv, message, sizeof message));
    CHECK_BYTES(out, signature);
    CHECK_OK(mcv_sign_message_hedged(CURVE, out, priv, message, sizeof message, seed, sizeof seed));
    CHECK_OK(mcv_signature_to_der(CURVE, out, &len, sizeof out, out));
    CHECK(len == sizeof hedged_der);
    CHECK_BYTES(out, hedged_der);

    CHECK_OK(mcv_signature_from_der(CURVE, out, peer_der, sizeof peer_der));
    CHECK_OK(mcv_verify_message(CURVE, out, peer, message, sizeof message));
    CHECK(mcv_verify_message(CURVE, out, peer, message, sizeof message - 1) ==
          MCV_ERR_SIGNATURE_MISMATCH);
}

int main(void)
{
    keys();
    agreement();
    signatures();
    return 0;
}
