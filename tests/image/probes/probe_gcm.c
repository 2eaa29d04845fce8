/* The layouts of GHASH, AES and GCM. */
#include <motecurve/gcm.h>

/* All that a streamed message needs, as one buffer. Its public members lie together. */
typedef struct stream {
    mcv_gcm gcm;
    mcv_block_cipher cipher;
    mcv_aes aes;
} stream;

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
PROBE(probe_gcm_stream_bytes, sizeof(stream))
PROBE(probe_gcm_cipher_offset, offsetof(stream, cipher))
PROBE(probe_gcm_aes_offset, offsetof(stream, aes))
PROBE(probe_gcm_public_start, offsetof(stream, gcm.hash.buffered))
PROBE(probe_gcm_public_end, offsetof(stream, aes.round_keys))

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

void probe_gcm_wipe_key(stream *s)
{
    mcv_wipe(&s->aes, sizeof s->aes);
}

void probe_gcm_forget_cipher(stream *s)
{
    mcv_wipe(&s->cipher, sizeof s->cipher);
}

static void encrypt_as_a_user(void *aes, uint8_t out[16], const uint8_t in[16])
{
    mcv_aes_encrypt(aes, out, in);
}

void probe_gcm_wrap_cipher(stream *s)
{
    s->cipher.encrypt = encrypt_as_a_user;
}
