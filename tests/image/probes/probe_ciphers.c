/* The layouts of GHASH, AES and its modes, and two ciphers of a caller's. */
#include <motecurve/cmac.h>
#include <motecurve/gcm.h>
#include <motecurve/hazmat.h>

#include "../../../lib/cipher/aes_core.h"
#include "../../../lib/port/copy.h"

/* All that a mode needs, as one buffer. */
typedef struct keyed {
    union {
        mcv_gcm gcm;
        mcv_cmac cmac;
        mcv_ctr ctr;
    } context;
    mcv_block_cipher cipher;
    mcv_aes aes;
    unsigned blocks_taken;
    unsigned failing_block;
} keyed;

#define PROBE(name, value)                                                                         \
    unsigned name(void)                                                                            \
    {                                                                                              \
        return value;                                                                              \
    }

PROBE(probe_aes_bytes, sizeof(mcv_aes))
PROBE(probe_aes_keys_offset, offsetof(mcv_aes, round_keys))
PROBE(probe_ghash_bytes, sizeof(mcv_ghash))
PROBE(probe_ghash_length_offset, offsetof(mcv_ghash, buffered))
PROBE(probe_gcm_bytes, sizeof(mcv_gcm))
PROBE(probe_cmac_bytes, sizeof(mcv_cmac))
PROBE(probe_ctr_bytes, sizeof(mcv_ctr))
PROBE(probe_keyed_bytes, sizeof(keyed))
PROBE(probe_cipher_offset, offsetof(keyed, cipher))
PROBE(probe_aes_offset, offsetof(keyed, aes))
PROBE(probe_move_count, MCV_COUNT)
PROBE(probe_move_chain, MCV_CHAIN)
PROBE(probe_move_open, MCV_OPEN)
PROBE(probe_move_public, MCV_PUBLIC)

#ifdef MCV_ASM_AES
PROBE(probe_aes_has_planes, 0)
#else
PROBE(probe_aes_has_planes, 1)
#endif

#ifdef MCV_ASM_AES_EXPAND
PROBE(probe_aes_encodes_keys, 0)
#else
PROBE(probe_aes_encodes_keys, 1)
#endif

#ifdef MCV_STRICT_CT
PROBE(probe_is_strict, 1) /* the checks look only for its name */
#endif

/* Makes a message seem to have come so far already. Each length is 8 big-endian bytes. */
void probe_gcm_set_lengths(mcv_gcm *g, const uint8_t *aad, const uint8_t *text)
{
    for (int i = 0; i < 4; i++) {
        g->aad.high = g->aad.high << 8 | aad[i];
        g->aad.low = g->aad.low << 8 | aad[i + 4];
        g->text.high = g->text.high << 8 | text[i];
        g->text.low = g->text.low << 8 | text[i + 4];
    }
}

void probe_set_round_keys(mcv_aes *aes, const uint8_t *bytes, size_t len)
{
    mcv_copy(&aes->round_keys, bytes, len);
}

/* Where the assembly takes plain round keys, its twin in C must still encode them. */
void probe_encode_round_keys(mcv_aes *aes)
{
#ifdef MCV_ASM_AES_EXPAND
    (void)aes;
#else
    mcv_aes_encode_round_keys(aes);
#endif
}

/* As flash is. */
void probe_erase_context(keyed *k)
{
    mcv_fill(&k->context, 0xff, sizeof k->context);
}

void probe_wipe_key(keyed *k)
{
    mcv_wipe(&k->aes, sizeof k->aes);
}

void probe_forget_cipher(keyed *k)
{
    mcv_wipe(&k->cipher, sizeof k->cipher);
}

void probe_fail_at(keyed *k, unsigned block)
{
    k->failing_block = block;
}

unsigned probe_blocks_taken(const keyed *k)
{
    return k->blocks_taken;
}

/* It also fails if the blocks overlap, which aes.h says that they do not. */
static void callers_aes(void *context, uint8_t out[16], const uint8_t in[16])
{
    keyed *k = context;

    if (++k->blocks_taken == k->failing_block || (uintptr_t)out - (uintptr_t)in + 15 < 31) {
        mcv_wipe(out, 16);
    } else {
        mcv_aes_encrypt(&k->aes, out, in);
    }
}

/* Its result depends on the key and the block, and is never zeros. */
static void hardware(void *context, uint8_t out[16], const uint8_t in[16])
{
    const volatile uint8_t *key = (const uint8_t *)&((keyed *)context)->aes.round_keys;

    for (uint8_t i = 0; i < 16; i++) {
        out[i] = (uint8_t)(in[15 - i] + key[i]);
    }
    out[0] |= 1;
}

void probe_use_callers_aes(keyed *k)
{
    k->cipher.encrypt = callers_aes;
    k->cipher.context = k;
    k->blocks_taken = 0;
    k->failing_block = 0;
}

void probe_use_hardware(keyed *k)
{
    k->cipher.encrypt = hardware;
    k->cipher.context = k;
}
