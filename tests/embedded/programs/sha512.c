/* SHA-512, SHA-384 and their HMACs against answers from OpenSSL. Each is the first 16 bytes. */
#include <motecurve/hmac.h>

#include "../check.h"

static const uint8_t sha512_of_digests[] = {0xac, 0x00, 0x21, 0x56, 0xc5, 0xf2, 0xd9, 0x7c,
                                            0xa6, 0xbe, 0x71, 0x41, 0x44, 0xab, 0xbf, 0x84};
static const uint8_t sha384_of_42_copies[] = {0x4d, 0x23, 0xf9, 0x3a, 0x0e, 0xc5, 0x9d, 0xbe,
                                              0xf4, 0x7d, 0x60, 0x8b, 0x96, 0x92, 0x72, 0x1f};
static const uint8_t hmac_with_key_of_128[] = {0xe4, 0x68, 0xfe, 0x63, 0x80, 0xab, 0x59, 0x06,
                                               0x33, 0x1a, 0x66, 0x74, 0x38, 0x62, 0xa4, 0x8f};
static const uint8_t hmac_with_key_of_129[] = {0x46, 0x9b, 0xf3, 0x42, 0x76, 0x2d, 0xdb, 0x8b,
                                               0x58, 0x64, 0xaa, 0x11, 0x1d, 0x7d, 0xb7, 0x23};

int main(void)
{
    static const uint8_t lengths[] = {0, 111, 112, 127, 128, 129}; /* each case of the padding */
    uint8_t data[200];
    uint8_t digest[MCV_SHA512_BYTES];
    union {
        mcv_sha512_state hash;
        mcv_hmac_sha384_state hmac;
    } s;

    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)i;
    }
    mcv_sha512_init(&s.hash);
    for (size_t i = 0; i < sizeof lengths; i++) {
        mcv_sha512(digest, lengths[i] != 0 ? data : NULL, lengths[i]);
        CHECK_OK(mcv_sha512_update(&s.hash, digest, MCV_SHA512_BYTES));
        mcv_sha384(digest, data, lengths[i]);
        CHECK_OK(mcv_sha512_update(&s.hash, digest, MCV_SHA384_BYTES));
    }
    CHECK_OK(mcv_sha512_final(&s.hash, digest));
    CHECK_BYTES(digest, sha512_of_digests);

    /* More bits than a 16-bit int counts. */
    mcv_sha384_init(&s.hash);
    for (int i = 0; i < 42; i++) {
        CHECK_OK(mcv_sha384_update(&s.hash, data, sizeof data));
    }
    CHECK_OK(mcv_sha384_final(&s.hash, digest));
    CHECK_BYTES(digest, sha384_of_42_copies);

    mcv_hmac_sha512(digest, data, 128, data, sizeof data);
    CHECK_BYTES(digest, hmac_with_key_of_128);

    mcv_hmac_sha384_init(&s.hmac, data, 129);
    for (size_t i = 0; i < sizeof data; i++) {
        CHECK_OK(mcv_hmac_sha384_update(&s.hmac, data + i, 1));
    }
    CHECK_OK(mcv_hmac_sha384_final(&s.hmac, digest));
    CHECK_BYTES(digest, hmac_with_key_of_129);
    return 0;
}
