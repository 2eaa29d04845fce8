/* GHASH, AES and GCM against answers from OpenSSL, and what they must refuse. */
#include <motecurve/compare.h>
#include <motecurve/hazmat.h>

#include "../answers_gcm.h"
#include "../check.h"

static uint8_t data[200];
static uint8_t text[sizeof data];
static uint8_t block[16];
static mcv_aes aes;

/* The message of `ciphertext` and `tag`. */
#define KEY   data, 16
#define IV    data + 16, 12
#define AAD   data + 28, 20
#define PLAIN (data + 48)

static void check_aes(size_t key_len, const uint8_t want[16])
{
    CHECK_OK(mcv_aes_init(&aes, data, key_len));
    mcv_aes_encrypt(&aes, block, data + 32);
    CHECK_OK(mcv_compare(block, want, sizeof block));
}

static void check_ghash(void)
{
    uint8_t lengths[16] = {0};
    mcv_ghash g;

    lengths[7] = 8 * 16;
    mcv_ghash_init(&g, hash_key);
    mcv_ghash_update(&g, data, 16);
    mcv_ghash_update(&g, lengths, 8); /* the rest is the padding */
    mcv_ghash_final(&g, block);
    CHECK_BYTES(block, hash_of_16);

    mcv_gf128_mul(block, data, hash_key);
    block[7] ^= lengths[7];
    mcv_gf128_mul(block, block, hash_key);
    CHECK_BYTES(block, hash_of_16);
}

static void check_one_shot(void)
{
    const size_t len = sizeof ciphertext;

    CHECK_OK(mcv_aes_gcm_encrypt(text, block, 16, data, 32, data + 32, 33, NULL, 0, PLAIN, len));
    CHECK_BYTES(block, tag_with_iv_of_33);
    CHECK_OK(mcv_aes_gcm_encrypt(text, block, 16, KEY, IV, AAD, PLAIN, len));
    CHECK_BYTES(text, ciphertext);
    CHECK_BYTES(block, tag);
    CHECK_OK(mcv_aes_gcm_decrypt(text, tag, 12, KEY, IV, AAD, text, len));
    CHECK(memcmp(text, PLAIN, len) == 0);
    CHECK_OK(mcv_aes_gcm_decrypt_short(text, tag, 4, KEY, IV, AAD, ciphertext, len));

    block[15] ^= 1;
    CHECK(mcv_aes_gcm_decrypt(text, block, 16, KEY, IV, AAD, ciphertext, len) ==
          MCV_ERR_TAG_MISMATCH);
    CHECK(all_are(text, len, 0));

    memset(text, 0xa5, sizeof text);
    CHECK(mcv_aes_gcm_encrypt(text, text, 8, KEY, IV, AAD, PLAIN, len) == MCV_ERR_LENGTH);
    CHECK(mcv_aes_gcm_encrypt(text, text, 16, data, 20, IV, AAD, PLAIN, len) == MCV_ERR_LENGTH);
    CHECK(mcv_aes_gcm_decrypt(text, tag, 16, KEY, data, 0, AAD, PLAIN, len) == MCV_ERR_LENGTH);
    CHECK(all_are(text, sizeof text, 0xa5));
}

/* Stands for a driver of AES hardware. */
static void encrypt_and_count(void *count, uint8_t out[16], const uint8_t in[16])
{
    CHECK(out != in);
    mcv_aes_encrypt(&aes, out, in);
    ++*(unsigned *)count;
}

static void check_streams(void)
{
    unsigned blocks = 0;
    mcv_block_cipher cipher;
    mcv_gcm g;

    CHECK_OK(mcv_aes_init(&aes, KEY));
    cipher.encrypt = encrypt_and_count;
    cipher.context = &blocks;
    CHECK_OK(mcv_gcm_init(&g, &cipher, IV));
    CHECK_OK(mcv_gcm_aad(&g, AAD));
    for (size_t i = 0; i < sizeof ciphertext; i++) {
        CHECK_OK(mcv_gcm_decrypt(&g, text + i, ciphertext + i, 1));
    }
    CHECK(mcv_gcm_aad(&g, AAD) == MCV_ERR_STATE);
    CHECK_OK(mcv_gcm_verify(&g, tag, sizeof tag));
    CHECK(memcmp(text, PLAIN, sizeof ciphertext) == 0);
    CHECK(blocks == 5); /* the hash key, three blocks of text, and the tag */

    /* 66,000 bytes of each, which is more than a 16-bit size_t counts. */
    mcv_aes_cipher(&cipher, &aes);
    CHECK_OK(mcv_gcm_init(&g, &cipher, IV));
    for (int i = 0; i < 330; i++) {
        CHECK_OK(mcv_gcm_aad(&g, data, sizeof data));
    }
    for (int i = 0; i < 330; i++) {
        CHECK_OK(mcv_gcm_encrypt(&g, text, data, sizeof data));
    }
    CHECK(mcv_gcm_tag_short(&g, block, 4) == MCV_ERR_LENGTH);
    CHECK_OK(mcv_gcm_tag(&g, block, sizeof block));
    CHECK_BYTES(block, tag_of_330_copies);
}

int main(void)
{
    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)i;
    }
    check_aes(16, aes_128);
    check_aes(24, aes_192);
    check_aes(32, aes_256);
    check_ghash();
    check_one_shot();
    check_streams();
    return 0;
}
