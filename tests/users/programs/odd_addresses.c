/* The calls that take byte buffers give the same bytes at every alignment, on a processor that
 * traps a misaligned word. */
#include <motecurve.h>
#include <motecurve/hazmat.h>

#include "../../embedded/check.h"

/* An MSP430 has no room for both sets of curves at once. */
#ifndef WEIERSTRASS
#define WEIERSTRASS 1
#endif

#define BYTES 72
#define CURVE (&mcv_secp160r1)

static union {
    uint32_t aligned;
    uint8_t bytes[4 * BYTES + sizeof(int)];
} space;

static mcv_sha256_state results;
static uint8_t *a, *b, *c, *d;

static void note(mcv_status status)
{
    CHECK_OK(status);
    mcv_sha256_update(&results, a, 4 * BYTES);
}

static void symmetric(void)
{
    mcv_sha256(a, b, BYTES);
    mcv_hmac_sha256(b, a, BYTES, c, BYTES);
    mcv_reverse_bytes(b, 32);
    mcv_gf128_mul(d, a, b);
    note(mcv_aes_gcm_encrypt(c, d, 16, a, 32, b, 12, b, 33, c, BYTES));
    note(mcv_aes_gcm_decrypt(c, d, 16, a, 32, b, 12, b, 33, c, BYTES));
    note(mcv_aes_ccm_encrypt(c, d, 16, a, 16, b, 13, b, 33, c, BYTES));
    note(mcv_aes_ccm_decrypt(c, d, 16, a, 16, b, 13, b, 33, c, BYTES));
    note(mcv_aes_cmac(d, a, 24, b, BYTES));
    note(mcv_aes_ctr(c, a, 16, d, b, BYTES));
    note(mcv_hkdf_sha256(c, BYTES, a, 16, b, 32, d, 8));
}

static void weierstrass(void)
{
    size_t len;
    note(mcv_scalar_reduce(CURVE, a, c, 64));
    note(mcv_keygen(CURVE, a, b, c));
    note(mcv_compress(CURVE, c, b));
    note(mcv_point_from_sec1(CURVE, b, c, MCV_SECP160R1_COMPRESSED_BYTES));
    note(mcv_ecdh(CURVE, d, a, b));
    note(mcv_sign_hedged(CURVE, c, a, d, 32, b, 20));
    note(mcv_signature_to_der(CURVE, c, &len, BYTES, c));
    note(mcv_signature_from_der(CURVE, c, c, len));
    note(mcv_verify(CURVE, c, b, d, 32));
}

static void other_curves(void)
{
    note(mcv_xdh_keygen(&mcv_opf160_mont, a, b, d));
    note(mcv_xdh(&mcv_curve25519, c, a, b));
    note(mcv_ted127_keygen(a, b, c));
    note(mcv_ted127_ecdh(c, a, b));
}

int main(void)
{
    uint8_t aligned[MCV_SHA256_BYTES];
    uint8_t digest[MCV_SHA256_BYTES];

    for (size_t offset = 0; offset < sizeof(int); offset++) {
        memset(&space, 0, sizeof space);
        a = space.bytes + offset;
        b = a + BYTES;
        c = b + BYTES;
        d = c + BYTES;
#ifdef PLANT_WORD_ACCESS
        *(volatile uint16_t *)(a + 1) = 0;
#endif
        mcv_sha256_init(&results);
        symmetric();
        (WEIERSTRASS ? weierstrass : other_curves)();
        mcv_sha256_final(&results, offset == 0 ? aligned : digest);
        CHECK(offset == 0 || memcmp(digest, aligned, sizeof digest) == 0);
    }
    return 0;
}
