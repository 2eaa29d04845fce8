#include "../bignum/bytes.h"
#include "sha256_core.h"

#define INNER_PAD 0x36
#define OUTER_PAD 0x5c

/* Starts a hash with one block: the key, padded with zeros, each byte XORed with `pad`. */
static MCV_NOINLINE void absorb_key(mcv_sha256_state *s, const uint8_t *key, mcv_count key_len,
                                    uint8_t pad)
{
    mcv_sha256_init(s);
    mcv_bytes_fill(s->block, pad, sizeof s->block);
    for (uint8_t *byte = s->block; key_len != 0; key_len--) {
        *byte++ ^= *key++;
    }
    mcv_sha256_absorb_block(s);
}

void mcv_hmac_start(mcv_hmac_sha256_state *s, const uint8_t *key, mcv_count key_len)
{
    MCV_REQUIRE(key_len <= MCV_SHA256_BLOCK_BYTES);
    absorb_key(&s->hash, key, key_len, OUTER_PAD);
    mcv_sha256_copy_chain(s->outer_chain, s->hash.chain);
    absorb_key(&s->hash, key, key_len, INNER_PAD);
}

MCV_NOINLINE void mcv_hmac_finish(mcv_hmac_sha256_state *s, uint8_t tag[MCV_SHA256_BYTES])
{
    /* The inner hash goes straight into the outer one's block. */
    mcv_sha256_finish(&s->hash, s->hash.block);
    mcv_sha256_resume(&s->hash, s->outer_chain);
    s->hash.buffered = MCV_SHA256_BYTES;
    mcv_sha256_finish(&s->hash, tag);
}

static MCV_NOINLINE void start_with_any_key(mcv_hmac_sha256_state *s, const uint8_t *key,
                                            size_t key_len)
{
    uint8_t hashed[MCV_SHA256_BYTES];
    if (key_len > MCV_SHA256_BLOCK_BYTES) {
        mcv_sha256_init(&s->hash);
        mcv_sha256_absorb(&s->hash, key, key_len);
        mcv_sha256_finish(&s->hash, hashed);
        key = hashed;
        key_len = sizeof hashed;
    }
    mcv_hmac_start(s, key, (mcv_count)key_len);
}

typedef struct hmac_call {
    uint8_t *tag;
    const uint8_t *key;
    size_t key_len;
    const uint8_t *data;
    size_t len;
} hmac_call;

static mcv_status authenticate(void *arguments)
{
    const hmac_call *call = arguments;
    mcv_hmac_sha256_state s;

    start_with_any_key(&s, call->key, call->key_len);
    mcv_sha256_absorb(&s.hash, call->data, call->len);
    mcv_hmac_finish(&s, call->tag);
    return MCV_OK;
}

void mcv_hmac_sha256(uint8_t tag[MCV_SHA256_BYTES], const uint8_t *key, size_t key_len,
                     const uint8_t *data, size_t len)
{
    hmac_call call = {tag, key, key_len, data, len};
    mcv_run_secret(authenticate, &call, mcv_wipe_hash_stack);
}

static mcv_status begin_hmac(void *arguments)
{
    const mcv_piece *call = arguments;
    start_with_any_key(call->state, call->in, call->len);
    return MCV_OK;
}

void mcv_hmac_sha256_init(mcv_hmac_sha256_state *s, const uint8_t *key, size_t key_len)
{
    mcv_piece call = {s, NULL, key, key_len};
    mcv_run_secret(begin_hmac, &call, mcv_wipe_hash_stack);
}

mcv_status mcv_hmac_sha256_update(mcv_hmac_sha256_state *s, const uint8_t *data, size_t len)
{
    return mcv_sha256_update(&s->hash, data, len);
}

static mcv_status end_hmac(void *arguments)
{
    const mcv_piece *call = arguments;
    mcv_hmac_finish(call->state, call->out);
    mcv_wipe(call->state, sizeof(mcv_hmac_sha256_state));
    return MCV_OK;
}

mcv_status mcv_hmac_sha256_final(mcv_hmac_sha256_state *s, uint8_t tag[MCV_SHA256_BYTES])
{
    mcv_piece call = {s, tag, NULL, 0};

    if (s->hash.life != MCV_LIVE) {
        return mcv_zero_on_failure(tag, MCV_SHA256_BYTES, MCV_ERR_STATE);
    }
    return mcv_run_secret(end_hmac, &call, mcv_wipe_hash_stack);
}

static mcv_status check_hmac(void *arguments)
{
    const mcv_piece *call = arguments;
    uint8_t tag[MCV_SHA256_BYTES];

    mcv_hmac_finish(call->state, tag);
    mcv_wipe(call->state, sizeof(mcv_hmac_sha256_state));
    return mcv_check_tag(tag, call->in, call->len);
}

mcv_status mcv_hmac_sha256_verify(mcv_hmac_sha256_state *s, const uint8_t *tag, size_t tag_len)
{
    mcv_piece call = {s, NULL, tag, tag_len};

    if (tag_len < MCV_HMAC_SHA256_MIN_TAG_BYTES || tag_len > MCV_SHA256_BYTES) {
        return MCV_ERR_LENGTH;
    }
    if (s->hash.life != MCV_LIVE) {
        return MCV_ERR_STATE;
    }
    return mcv_run_secret(check_hmac, &call, mcv_wipe_hash_stack);
}
