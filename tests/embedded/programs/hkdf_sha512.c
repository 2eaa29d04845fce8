/* HKDF with the longer hashes, against the last 16 of 140 bytes from OpenSSL, and its limits. */
#include <motecurve/hkdf.h>

#include "../check.h"

static const uint8_t sha384_end[] = {0xbc, 0x8a, 0x14, 0x2f, 0x90, 0x05, 0xc7, 0xc1,
                                     0xfc, 0x47, 0xf3, 0xa8, 0xce, 0x2e, 0x83, 0xbb};
static const uint8_t sha512_end[] = {0xbe, 0x9c, 0x72, 0xf7, 0x45, 0x28, 0x41, 0x76,
                                     0xad, 0xf7, 0x28, 0x33, 0x8f, 0xd5, 0x67, 0x5a};

int main(void)
{
    uint8_t data[22];
    uint8_t out[140];
    const uint8_t *end = out + sizeof out - 16;

    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)i;
    }
    CHECK_OK(mcv_hkdf_sha384(out, sizeof out, NULL, 0, data, sizeof data, NULL, 0));
    CHECK_BYTES(end, sha384_end);

    mcv_hkdf_sha512_extract(out, data, 13, data, sizeof data);
    CHECK_OK(mcv_hkdf_sha512_expand(out, sizeof out, out, data, 10));
    CHECK_BYTES(end, sha512_end);

    CHECK(mcv_hkdf_sha384_expand(out, MCV_HKDF_SHA384_MAX_BYTES + 1, out, NULL, 0) ==
          MCV_ERR_LENGTH);
    CHECK(mcv_hkdf_sha512_expand(out, sizeof out, out, out, sizeof out) == MCV_ERR_LENGTH);
    CHECK_BYTES(end, sha512_end);
    return 0;
}
