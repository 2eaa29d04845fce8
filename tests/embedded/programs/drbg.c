/* HMAC_DRBG against answers from OpenSSL, and its refusals. */
#include <motecurve/drbg.h>

#include "../check.h"

static const uint8_t first[] = {0x0f, 0xfb, 0x80, 0x87, 0x5a, 0x3e, 0x90, 0x22,
                                0xa4, 0x94, 0x1a, 0x3f, 0xa1, 0xb0, 0xd3, 0x61};
static const uint8_t second[] = {0xd2, 0xe5, 0xd4, 0x6e, 0xe8, 0x5a, 0x71, 0x2f, 0xce, 0x1a,
                                 0x5e, 0x57, 0xdf, 0x1c, 0x1d, 0x9c, 0x7b, 0x64, 0x0c, 0xe3,
                                 0x27, 0xf7, 0x69, 0x1a, 0x7b, 0x24, 0x83, 0xdd, 0x30, 0x52,
                                 0x8c, 0x73, 0x77, 0xc4, 0x73, 0xd4, 0x2f, 0x0d, 0x84, 0x64};
static const uint8_t zeros[sizeof first];

int main(void)
{
    uint8_t data[48];
    uint8_t out[sizeof first];
    mcv_drbg d;

    CHECK(sizeof d == 72);
    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)i;
    }
    CHECK_OK(mcv_drbg_init(&d, data, sizeof data, NULL, 0));
    CHECK(mcv_drbg_reseed(&d, data, 31, NULL, 0) == MCV_ERR_LENGTH);
    CHECK_OK(mcv_drbg_generate(&d, out, sizeof out, NULL, 0));
    CHECK_BYTES(out, first);
    CHECK_OK(mcv_drbg_reseed(&d, data + 1, 32, data, 5));
    CHECK_OK(mcv_drbg_generate(&d, data, sizeof second, data, sizeof data));
    CHECK_BYTES(data, second);
    CHECK_OK(mcv_drbg_generate(&d, NULL, 0, NULL, 0));

    memset(data + 32, 0x55, 16);
    CHECK(mcv_drbg_reseed(&d, data, sizeof data, NULL, 0) == MCV_ERR_SEED);
    CHECK(mcv_drbg_reseed(&d, data, 32, NULL, 0) == MCV_ERR_STATE);
    CHECK(mcv_drbg_generate(&d, out, sizeof out, NULL, 0) == MCV_ERR_STATE);
    CHECK_BYTES(out, zeros);

    CHECK_OK(mcv_drbg_init(&d, data, sizeof data - 1, NULL, 0));
    CHECK(mcv_drbg_init(&d, data, sizeof data, NULL, 0) == MCV_ERR_SEED);
    CHECK(mcv_drbg_generate(&d, out, sizeof out, NULL, 0) == MCV_ERR_STATE);
    return 0;
}
