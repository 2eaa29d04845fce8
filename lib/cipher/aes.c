#include "../bignum/bytes.h"
#include "../port/stack_wipe.h"
#include "aes_core.h"

#define WORD_BYTES  4
#define FIXED_BYTES 12 /* of a counter block */

MCV_STACK_WIPE(mcv_wipe_aes_stack, MCV_AES_DEPTH);

/* word = SubWord of the word before it, turned left by 0 or 1 bytes. */
static void substitute_previous(uint8_t *word, mcv_count turn)
{
    for (mcv_count i = 0; i < WORD_BYTES; i++) {
        word[i] = (word - WORD_BYTES)[(i + turn) & (WORD_BYTES - 1)];
    }
    mcv_aes_sub_word(word);
}

void mcv_aes_expand(mcv_aes *aes, const uint8_t *key, mcv_count key_len)
{
    const mcv_count rounds = (mcv_count)(key_len / (unsigned)WORD_BYTES + 6U);
    const uint8_t *const end = (uint8_t *)(aes->round_keys + rounds + 1);
    uint8_t round_constant = 1;
    mcv_count place = 0; /* of the word, in bytes modulo the key's length */

    MCV_REQUIRE(mcv_aes_is_key_length(key_len));
    aes->rounds = (uint8_t)rounds;
    mcv_copy(aes->round_keys, key, key_len);
    for (uint8_t *word = (uint8_t *)aes->round_keys + key_len; word != end; word += WORD_BYTES) {
        const uint8_t *const older = word - key_len;
        const uint8_t *newer = word;
        if (place == 0) {
            substitute_previous(word, 1);
            word[0] ^= round_constant;
            round_constant = (uint8_t)(round_constant == 0x80 ? 0x1b : round_constant << 1);
        } else if (place == 16 && key_len == 32) {
            substitute_previous(word, 0);
        } else {
            newer -= WORD_BYTES;
        }
        word[0] = newer[0] ^ older[0];
        word[1] = newer[1] ^ older[1];
        word[2] = newer[2] ^ older[2];
        word[3] = newer[3] ^ older[3];
        place = (mcv_count)(place + WORD_BYTES);
        place = place == key_len ? 0 : place;
    }
    mcv_aes_encode_round_keys(aes);
    MCV_YIELD();
}

/* The count is secret if it came from hashing an IV, so the carry goes all the way every time. */
void mcv_increment_counter(uint8_t counter[16])
{
    unsigned carry = mcv_barrier(1);
    for (uint8_t *digit = counter + MCV_AES_BLOCK_BYTES; digit != counter + FIXED_BYTES;) {
        carry += *--digit;
        *digit = (uint8_t)carry;
        carry = mcv_barrier((mcv_limb)(carry >> 8));
    }
}

static mcv_status expand_key(void *arguments)
{
    const mcv_piece *call = arguments;
    mcv_aes *aes = call->state;

    mcv_aes_expand(aes, call->in, (mcv_count)call->len);
    aes->encrypt = mcv_aes_rounds;
    aes->life = MCV_LIVE;
    return MCV_OK;
}

mcv_status mcv_aes_init(mcv_aes *aes, const uint8_t *key, size_t key_len)
{
    mcv_piece call = {aes, NULL, key, key_len};

    if (!mcv_aes_is_key_length(key_len)) {
        mcv_wipe(aes, sizeof *aes);
        return MCV_ERR_LENGTH;
    }
    return mcv_run_secret(expand_key, &call, mcv_wipe_aes_stack);
}

static mcv_status encrypt_block(void *arguments)
{
    const mcv_piece *call = arguments;
    MCV_REQUIRE(mcv_aes_is_expanded(call->state));
    mcv_aes_rounds(call->state, call->out, call->in);
    return MCV_OK;
}

mcv_status mcv_aes_encrypt(const mcv_aes *aes, uint8_t out[16], const uint8_t in[16])
{
    mcv_piece call = {(mcv_aes *)aes, out, in, MCV_AES_BLOCK_BYTES};

    if (!mcv_aes_is_live(aes)) {
        return mcv_zero_on_failure(out, MCV_AES_BLOCK_BYTES, MCV_ERR_STATE);
    }
    return mcv_run_secret(encrypt_block, &call, mcv_wipe_aes_stack);
}

void mcv_aes_block(void *aes, uint8_t out[16], const uint8_t in[16])
{
    if (mcv_aes_is_live(aes)) {
        MCV_REQUIRE(mcv_aes_is_expanded(aes));
        ((const mcv_aes *)aes)->encrypt(aes, out, in);
    } else {
        mcv_wipe(out, MCV_AES_BLOCK_BYTES);
    }
}

void mcv_aes_cipher(mcv_block_cipher *cipher, mcv_aes *aes)
{
    cipher->encrypt = mcv_aes_block;
    cipher->context = aes;
}
