/* Ed25519 against answers from OpenSSL, points of mixed order, and bad input. With 2 KB of RAM the
 * parts cannot have their frames at once, so main calls them through pointers. */
#include <motecurve/ed25519.h>

#include "../answers_ed25519.h"
#include "../check.h"

/* The seed, and the message too. */
static void count(uint8_t bytes[MCV_ED25519_SEED_BYTES])
{
    for (size_t i = 0; i < MCV_ED25519_SEED_BYTES; i++) {
        bytes[i] = (uint8_t)(i + 1);
    }
}

static int is_zero(const uint8_t *bytes, size_t len)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, len - 1) == 0;
}

static void sign(void)
{
    mcv_ed25519_key key;
    uint8_t bytes[MCV_ED25519_SIGNATURE_BYTES];

    count(bytes);
    CHECK_OK(mcv_ed25519_keygen(&key, bytes, bytes));
    CHECK_BYTES(bytes, known_pub);
    count(bytes);
    CHECK_OK(mcv_ed25519_sign(bytes, &key, bytes, MCV_ED25519_SEED_BYTES));
    CHECK_BYTES(bytes, known_sig);

    memset(bytes, 0xff, sizeof bytes);
    CHECK(mcv_ed25519_keygen(&key, bytes, bytes) == MCV_ERR_SEED);
    CHECK(is_zero(bytes, MCV_ED25519_PUBLIC_KEY_BYTES));
    CHECK(mcv_ed25519_sign(bytes, &key, NULL, 0) == MCV_ERR_STATE);
    CHECK(is_zero(bytes, sizeof bytes));
}

static void verify(void)
{
    uint8_t message[MCV_ED25519_SEED_BYTES];

    count(message);
    CHECK_OK(mcv_ed25519_verify(known_sig, known_pub, message, sizeof message));
    CHECK(mcv_ed25519_verify(known_sig, known_pub, message, sizeof message - 1) ==
          MCV_ERR_SIGNATURE_MISMATCH);
}

/* Only the cofactored equation holds for this signature. */
static void verify_in_pieces(void)
{
    mcv_ed25519_verifier verifier;

    CHECK_OK(mcv_ed25519_verify_init(&verifier, mixed_sig, mixed_pub));
    for (size_t i = 0; i < sizeof mixed_message; i++) {
        CHECK_OK(mcv_ed25519_verify_update(&verifier, mixed_message + i, 1));
    }
    CHECK_OK(mcv_ed25519_verify_final(&verifier));
    CHECK(mcv_ed25519_verify_final(&verifier) == MCV_ERR_STATE);
}

/* The same bad point as A, and as R with an S of 0. */
static void refuse_point(uint8_t low, uint8_t middle, uint8_t high, mcv_status as_key)
{
    uint8_t sig[MCV_ED25519_SIGNATURE_BYTES] = {0};

    memset(sig, middle, MCV_ED25519_PUBLIC_KEY_BYTES);
    sig[0] = low;
    sig[MCV_ED25519_PUBLIC_KEY_BYTES - 1] = high;
    CHECK(mcv_ed25519_verify(known_sig, sig, NULL, 0) == as_key);
    CHECK(mcv_ed25519_verify(sig, known_pub, NULL, 0) == MCV_ERR_SIGNATURE_RANGE);
}

static void refuse_points(void)
{
    refuse_point(0xed, 0xff, 0x7f, MCV_ERR_POINT_RANGE);
    refuse_point(2, 0, 0, MCV_ERR_POINT_NOT_ON_CURVE);
    refuse_point(1, 0, 0x80, MCV_ERR_POINT_ENCODING);
    refuse_point(0, 0, 0, MCV_ERR_POINT_SMALL_ORDER);
}

int main(void)
{
    static void (*volatile const parts[])(void) = {sign, verify, verify_in_pieces, refuse_points};

    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        parts[i]();
    }
    return 0;
}
