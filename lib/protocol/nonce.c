#include "nonce.h"

#include "../symmetric/sha256_core.h"

/* K is held as the two HMAC chains that it leads to, which saves two blocks at each use. */
typedef struct generator {
    uint8_t v[MCV_SHA256_BYTES];
    uint32_t inner_chain[8];
    mcv_hmac_sha256_state hmac;
} generator;

static void set_key(generator *g, const uint8_t key[MCV_SHA256_BYTES])
{
    mcv_hmac_start(&g->hmac, key, MCV_SHA256_BYTES);
    memcpy(g->inner_chain, g->hmac.hash.chain, sizeof g->inner_chain);
}

static void start_with_v(generator *g)
{
    mcv_sha256_resume(&g->hmac.hash, g->inner_chain);
    mcv_sha256_absorb(&g->hmac.hash, g->v, sizeof g->v);
}

/* V = HMAC(K, V) */
static void advance(generator *g)
{
    start_with_v(g);
    mcv_hmac_finish(&g->hmac, g->v);
}

/* K = HMAC(K, V || separator || input), then advance. The input may be null. */
static void rekey(generator *g, uint8_t separator, const mcv_nonce_input *in, const mcv_modulus *n)
{
    mcv_sha256_state *hash = &g->hmac.hash;
    uint8_t bytes[MCV_SHA256_BYTES]; /* no order is longer */

    start_with_v(g);
    mcv_sha256_absorb(hash, &separator, 1);
    if (in != NULL) {
        mcv_mod_to_bytes(bytes, in->key, n);
        mcv_sha256_absorb(hash, bytes, n->bytes);
        mcv_mod_to_bytes(bytes, in->digest, n);
        mcv_sha256_absorb(hash, bytes, n->bytes);
        mcv_sha256_absorb(hash, in->noise, in->noise_len);
    }
    mcv_hmac_finish(&g->hmac, bytes);
    set_key(g, bytes);
    advance(g);
}

void mcv_nonce(mcv_limb *k, const mcv_nonce_input *in, mcv_count skip, const mcv_order *order)
{
    generator g;

    memset(g.v, 0, sizeof g.v);
    set_key(&g, g.v);
    memset(g.v, 1, sizeof g.v);
    rekey(&g, 0, in, &order->n);
    rekey(&g, 1, in, &order->n);
    for (;;) {
        advance(&g);
        mcv_scalar_from_leftmost_bits(k, g.v, sizeof g.v, order);
        /* A refused candidate is independent of the next, so the refusal may show. */
        if (mcv_reveal(mcv_scalar_in_range(k, order)) && skip-- == 0) {
            return;
        }
        rekey(&g, 0, NULL, &order->n);
    }
}
