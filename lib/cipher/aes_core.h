/* AES for use inside the library. These leave wiping the stack to their caller. */
#ifndef MCV_AES_CORE_H
#define MCV_AES_CORE_H

#include <motecurve/aes.h>

#include "../port/piece.h"
#include "cipher_layout.h"

MCV_STATIC_ASSERT(mcv_assembly_finds_the_rounds, offsetof(mcv_aes, rounds) == 0);
MCV_STATIC_ASSERT(mcv_assembly_finds_the_round_keys,
                  !MCV_ASM_AVR || offsetof(mcv_aes, round_keys) == MCV_AVR_AES_ROUND_KEYS);

static inline int mcv_aes_is_key_length(size_t len)
{
    return len == 16 || len == 24 || len == 32;
}

static inline int mcv_aes_is_live(const mcv_aes *aes)
{
    return aes->life == MCV_LIVE;
}

static inline int mcv_aes_is_expanded(const mcv_aes *aes)
{
    return aes->rounds == 10 || aes->rounds == 12 || aes->rounds == 14;
}

/* The key schedule, for a key of a legal length. */
void mcv_aes_expand(mcv_aes *aes, const uint8_t *key, mcv_count key_len);

/* Encrypts a block under an mcv_aes, which it only reads. out may be in. The prototype is that of
 * an mcv_block_cipher. */
void mcv_aes_rounds(void *aes, uint8_t out[16], const uint8_t in[16]);

/* What mcv_aes_cipher gives: the same, or zeros under a dead key. GCM knows the built-in cipher by
 * this address. It reaches the rounds through the key, so that naming it links no AES. */
void mcv_aes_block(void *aes, uint8_t out[16], const uint8_t in[16]);

/* Adds 1 to the last four bytes of a block, which are big-endian and wrap round. */
void mcv_increment_counter(uint8_t counter[16]);

/* Counter mode over 1 to MCV_AES_RUN blocks: each increments the counter, encrypts it and adds it
 * to the text. The assembly does not yield, hence the limit. out may be in, or start before it. */
#define MCV_AES_RUN 16U
void mcv_aes_counter(const mcv_aes *aes, uint8_t counter[16], uint8_t *out, const uint8_t *in,
                     mcv_count blocks);

/* Applies the S-box to each byte. */
void mcv_aes_sub_word(uint8_t word[4]);

#ifdef MCV_ASM_AES
#define mcv_aes_encode_round_keys(aes) ((void)0)
#else
/* Turns round keys of plain bytes into the form that mcv_aes_rounds wants. */
void mcv_aes_encode_round_keys(mcv_aes *aes);

/* The S-box on as many bytes as a limb has bits. Plane i holds bit i of each. */
void mcv_aes_sub_planes(mcv_limb plane[8]);
#endif

/* Covers the calls of aes.h, and the streaming ones of gcm.h over the built-in AES. */
void mcv_wipe_aes_stack(void);

#endif
