#include "nonce.h"

#include "../hash/sha256_core.h"
#include "../port/flash.h"

/* K is held as the two HMAC chains that it leads to, which saves two blocks at each use. */
typedef struct generator {
    mcv_hmac_sha256_state hmac;
    uint32_t inner_chain[8];
    uint8_t v[MCV_SHA256_BYTES];
    uint8_t bytes[MCV_SHA256_BYTES]; /* the next K, or a scalar: no order is longer */
} generator;

static MCV_NOINLINE void feed(generator *g, const uint8_t *data, size_t len)
{
    mcv_sha256_absorb(&g->hmac.hash, data, len);
}

/* K = g->bytes */
static void set_key(generator *g)
{
    mcv_hmac_start(&g->hmac, g->bytes, sizeof g->bytes);
    memcpy(g->inner_chain, g->hmac.hash.chain, sizeof g->inner_chain);
}

#ifdef MCV_SMALL

static void set_zero_key(generator *g)
{
    memset(g->bytes, 0, sizeof g->bytes);
    set_key(g);
}

#else

/* SHA-256's chain after 64 bytes of 0x36, and after 64 of 0x5c. */
static const uint32_t zero_key_chains[2][8] MCV_FLASH(mcv_nonce_zero_key_chains) = {
    {0xf454dead, 0x9725214f, 0x90daf2a0, 0xdf1228ea, 0x64e5750f, 0xa3924181, 0x824a932b,
     0xf8e04e32},
    {0xd385480f, 0x7abb6477, 0x37c9c538, 0x5dd82467, 0x8e043a72, 0x753434b0, 0xdeb82818,
     0x361d45a6}};

static void set_zero_key(generator *g)
{
    mcv_flash_read(g->inner_chain, zero_key_chains[0], sizeof g->inner_chain);
    mcv_flash_read(g->hmac.outer_chain, zero_key_chains[1], sizeof g->hmac.outer_chain);
}

#endif

static MCV_NOINLINE void start_with_v(generator *g)
{
    mcv_sha256_resume(&g->hmac.hash, g->inner_chain);
    feed(g, g->v, sizeof g->v);
}

/* V = HMAC(K, V) */
static MCV_NOINLINE void advance(generator *g)
{
    start_with_v(g);
    mcv_hmac_finish(&g->hmac, g->v);
}

/* Starts HMAC(K, V || separator || ...). */
static MCV_NOINLINE void start_rekeying(generator *g, uint8_t separator)
{
    start_with_v(g);
    g->bytes[0] = separator;
    feed(g, g->bytes, 1);
}

/* Makes that the new K, and advances. */
static MCV_NOINLINE void finish_rekeying(generator *g)
{
    mcv_hmac_finish(&g->hmac, g->bytes);
    set_key(g);
    advance(g);
}

MCV_NOINLINE void mcv_nonce(mcv_limb *k, const mcv_signing *in, mcv_count skip, const mcv_curve *c)
{
    const mcv_order *order = &c->order;
    generator g;

    mcv_decode_digest(k, in->digest, in->digest_len, c);
    memset(g.v, 1, sizeof g.v);
    set_zero_key(&g);
    for (uint8_t separator = 0; separator < 2; separator++) {
        start_rekeying(&g, separator);
        feed(&g, in->priv, order->n.bytes);
        mcv_mod_to_bytes(g.bytes, k, &order->n);
        feed(&g, g.bytes, order->n.bytes);
        feed(&g, in->noise, in->noise_len);
        finish_rekeying(&g);
    }
    for (;;) {
        advance(&g);
        mcv_scalar_from_leftmost_bits(k, g.v, sizeof g.v, order);
        /* A refused candidate is independent of the next, so the refusal may show. */
        if (mcv_reveal(mcv_scalar_in_range(k, order)) && skip-- == 0) {
            return;
        }
        start_rekeying(&g, 0);
        finish_rekeying(&g);
    }
}
