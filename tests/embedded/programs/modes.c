/* CCM, CMAC and CTR against answers from OpenSSL, and what they must refuse. */
#include <motecurve/ccm.h>
#include <motecurve/cmac.h>
#include <motecurve/hazmat.h>

#include "../answers_modes.h"
#include "../check.h"

static uint8_t data[200];
static uint8_t text[sizeof data];
static uint8_t block[16];
static mcv_aes aes;

/* The message of `ciphertext` and `tag`. */
#define KEY   data, 16
#define NONCE data + 16, 13
#define AAD   data + 29, 19
#define PLAIN (data + 48)
#define LEN   sizeof ciphertext

static void check_ccm(void)
{
    CHECK_OK(mcv_aes_ccm_encrypt(text, block, 16, data, 32, data + 32, 7, NULL, 0, PLAIN, LEN));
    CHECK_BYTES(block, tag_with_nonce_of_7);
    CHECK_OK(mcv_aes_ccm_encrypt(text, block, 8, KEY, NONCE, AAD, PLAIN, LEN));
    CHECK_BYTES(text, ciphertext);
    CHECK_BYTES(block, tag);
    CHECK_OK(mcv_aes_ccm_decrypt(text, tag, 8, KEY, NONCE, AAD, text, LEN));
    CHECK(memcmp(text, PLAIN, LEN) == 0);
    CHECK_OK(mcv_aes_ccm_star(text, KEY, NONCE, text, LEN));
    CHECK_BYTES(text, ciphertext);

    /* Unlike GCM's, a tag that is cut short is not a shorter tag. */
    CHECK(mcv_aes_ccm_decrypt(text, tag, 6, KEY, NONCE, AAD, text, LEN) == MCV_ERR_TAG_MISMATCH);
    CHECK(all_are(text, LEN, 0));

    memset(text, 0xa5, sizeof text);
    CHECK(mcv_aes_ccm_encrypt(text, text, 5, KEY, NONCE, AAD, PLAIN, LEN) == MCV_ERR_LENGTH);
    CHECK(mcv_aes_ccm_encrypt(text, text, 8, data, 20, NONCE, AAD, PLAIN, LEN) == MCV_ERR_LENGTH);
    CHECK(mcv_aes_ccm_decrypt(text, tag, 8, KEY, data, 14, AAD, PLAIN, LEN) == MCV_ERR_LENGTH);
    CHECK(all_are(text, sizeof text, 0xa5));
}

static void check_cmac_and_ctr(void)
{
    CHECK_OK(mcv_aes_cmac(block, KEY, NULL, 0));
    CHECK_BYTES(block, cmac_of_nothing);
    CHECK_OK(mcv_aes_cmac_verify(cmac_of_200, 4, KEY, data, sizeof data));
    CHECK(mcv_aes_cmac_verify(cmac_of_200, 16, KEY, data, 199) == MCV_ERR_TAG_MISMATCH);
    CHECK(mcv_aes_cmac_verify(cmac_of_200, 3, KEY, data, sizeof data) == MCV_ERR_LENGTH);

    memset(block, 0xff, sizeof block);
    CHECK_OK(mcv_aes_ctr(text, KEY, block, PLAIN, LEN));
    CHECK_BYTES(text, counted_past_the_end);
}

/* Stands for a driver of AES hardware. */
static void encrypt_and_count(void *count, uint8_t out[16], const uint8_t in[16])
{
    CHECK(out != in);
    mcv_aes_encrypt(&aes, out, in);
    ++*(unsigned *)count;
}

static void check_ciphers(void)
{
    unsigned blocks = 0;
    mcv_block_cipher cipher;
    mcv_cmac m;
    mcv_ctr c;

    CHECK_OK(mcv_aes_init(&aes, KEY));
    cipher.encrypt = encrypt_and_count;
    cipher.context = &blocks;
    CHECK_OK(mcv_ccm_decrypt(&cipher, text, tag, 8, NONCE, AAD, ciphertext, LEN));
    CHECK(memcmp(text, PLAIN, LEN) == 0);
    CHECK(blocks == 10); /* the chain takes 1 + 2 + 3, and the counter 3 + 1 */

    /* More than 256 blocks, so the counter's last byte comes round. */
    mcv_aes_cipher(&cipher, &aes);
    CHECK_OK(mcv_ctr_init(&c, &cipher, data + 16));
    CHECK_OK(mcv_cmac_init(&m, &cipher));
    for (int i = 0; i < 25; i++) {
        CHECK_OK(mcv_ctr_crypt(&c, text, data, sizeof data));
        CHECK_OK(mcv_cmac_update(&m, text, sizeof text));
    }
    CHECK_OK(mcv_cmac_verify(&m, cmac_of_25_counted_copies, 16));
    CHECK(mcv_cmac_update(&m, data, 1) == MCV_ERR_STATE);

    mcv_wipe(&aes, sizeof aes);
    CHECK(mcv_ccm_encrypt(&cipher, text, block, 16, NONCE, AAD, PLAIN, LEN) == MCV_ERR_STATE);
    CHECK(all_are(text, LEN, 0) && all_are(block, sizeof block, 0));
}

int main(void)
{
    for (size_t i = 0; i < sizeof data; i++) {
        data[i] = (uint8_t)i;
    }
    check_ccm();
    check_cmac_and_ctr();
    check_ciphers();
    return 0;
}
