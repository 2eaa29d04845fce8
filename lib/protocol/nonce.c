/* The steps are lettered as in the RFC. Each stage hashes at most two blocks, noise apart. */
#include "nonce.h"

#include "../bignum/bytes.h"
#include "../hash/sha256_core.h"

/* K is held as the two HMAC chains that it leads to, which saves two blocks at each use. */
typedef struct generator {
    mcv_hmac_sha256_state hmac;
    uint32_t inner_chain[8]; /* or for one stage, the bytes of the next K */
    uint8_t v[MCV_SHA256_BYTES];
    uint8_t seedings; /* so far, up to 2 */
    uint8_t to_skip;
    uint8_t drawn; /* the bytes of T */
} generator;

/* n has at most one byte more than an element. */
MCV_STATIC_ASSERT(mcv_nonce_bytes_suffice,
                  offsetof(generator, drawn) + 1 + MCV_ELEMENTS(1, 32) + 1 <= MCV_NONCE_BYTES(32));

static inline generator *generator_of(const mcv_work *w)
{
    return (generator *)w->registers;
}

/* After the generator come as many bytes as n has, for the digest or for T. */
static inline uint8_t *octets_of(generator *g)
{
    return (uint8_t *)g + offsetof(generator, drawn) + 1;
}

static MCV_NOINLINE void feed(generator *g, const uint8_t *data, size_t len)
{
    mcv_sha256_absorb(&g->hmac.hash, data, len);
}

static MCV_NOINLINE void start_with_v(generator *g)
{
    mcv_sha256_resume(&g->hmac.hash, g->inner_chain);
    feed(g, g->v, sizeof g->v);
}

/* Starts HMAC(K, V || 0 || x || h || noise) for step d, the same with 1 for step f, and after those
 * HMAC(K, V || 0) for step h.3. */
static void start_next_key(mcv_work *w)
{
    const mcv_signing *signing = (const mcv_signing *)w->call;
    const mcv_modulus *n = mcv_order_of(w);
    generator *g = generator_of(w);
    uint8_t *octets = octets_of(g);

    start_with_v(g);
    octets[0] = g->seedings % 2U;
    feed(g, octets, 1);
    if (g->seedings != 2) {
        g->seedings++;
        feed(g, signing->call.a, n->bytes);
        mcv_mod_to_bytes(octets, w->l, n);
        feed(g, octets, n->bytes);
        feed(g, signing->noise, signing->noise_len);
    }
}

static void finish_next_key(mcv_work *w)
{
    generator *g = generator_of(w);
    mcv_hmac_finish(&g->hmac, (uint8_t *)g->inner_chain);
}

static MCV_NOINLINE void expand_key(mcv_work *w)
{
    generator *g = generator_of(w);

    mcv_hmac_start(&g->hmac, (const uint8_t *)g->inner_chain, sizeof g->inner_chain);
    mcv_sha256_copy_chain(g->inner_chain, g->hmac.hash.chain);
}

/* V = HMAC(K, V) */
static MCV_NOINLINE void advance_v(mcv_work *w)
{
    generator *g = generator_of(w);

    g->drawn = 0;
    start_with_v(g);
    mcv_hmac_finish(&g->hmac, g->v);
}

/* Step h.2: T = T || V for a new V, until T is as long as n. */
static void draw_octets(mcv_work *w)
{
    generator *g = generator_of(w);
    const uint8_t drawn = g->drawn;
    uint8_t piece = (uint8_t)(mcv_order_of(w)->bytes - drawn);

    if (piece > sizeof g->v) {
        piece = sizeof g->v;
        mcv_loop(w, draw_octets, 1);
    }
    advance_v(w);
    g->drawn = (uint8_t)(drawn + piece);
    mcv_bytes_copy(octets_of(g) + drawn, g->v, piece);
}

static mcv_stage judge_candidate;

#define REKEYING        start_next_key, finish_next_key, expand_key, advance_v
#define REKEYING_STAGES 4

static mcv_plan nonce_plan[] MCV_FLASH(mcv_nonce_plan) = {
    REKEYING, REKEYING, draw_octets, judge_candidate, NULL,
};

/* Step h.3. A refused candidate is independent of the next, so the refusal may show. */
static void judge_candidate(mcv_work *w)
{
    const mcv_modulus *n = mcv_order_of(w);
    generator *g = generator_of(w);
    mcv_limb *k = w->k;

    mcv_order_take_leftmost(k, octets_of(g), n->bytes, n);
    if (!mcv_reveal(mcv_order_has_unit(k, n)) || g->to_skip-- != 0) {
        mcv_go_back(w, nonce_plan + REKEYING_STAGES);
    }
}

/* SHA-256's chain after 64 bytes of 0x36, and after 64 of 0x5c: what K = 0 leads to. */
static const uint32_t zero_key_chains[2][8] MCV_FLASH(mcv_nonce_zero_key_chains) = {
    {0xf454dead, 0x9725214f, 0x90daf2a0, 0xdf1228ea, 0x64e5750f, 0xa3924181, 0x824a932b,
     0xf8e04e32},
    {0xd385480f, 0x7abb6477, 0x37c9c538, 0x5dd82467, 0x8e043a72, 0x753434b0, 0xdeb82818,
     0x361d45a6}};

/* Steps b and c. */
void mcv_find_nonce(mcv_work *w)
{
    generator *g = generator_of(w);

    mcv_enter(w, nonce_plan);
    g->seedings = 0;
    g->to_skip = w->attempts;
    mcv_bytes_fill(g->v, 1, sizeof g->v);
    if (MCV_IS_SMALL) {
        mcv_bytes_fill(g->inner_chain, 0, sizeof g->inner_chain);
        expand_key(w);
    } else {
        mcv_flash_read(g->inner_chain, zero_key_chains[0], sizeof g->inner_chain);
        mcv_flash_read(g->hmac.outer_chain, zero_key_chains[1], sizeof g->hmac.outer_chain);
    }
}
