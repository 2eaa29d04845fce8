/* Linked into every test image: tells the harness about the build's layouts. */
#include <motecurve/hmac.h>

#include "../../../lib/protocol/nonce.h"
#include "../../../lib/weierstrass/multiply.h"

unsigned probe_limb_bytes(void)
{
    return sizeof(mcv_limb);
}

unsigned probe_size_bytes(void)
{
    return sizeof(size_t);
}

unsigned probe_max_limbs(void)
{
    return MCV_MAX_LIMBS;
}

unsigned probe_curve_bytes(void)
{
    return sizeof(mcv_curve);
}

unsigned probe_order_offset(void)
{
    return offsetof(mcv_curve, order);
}

unsigned probe_z_free_ladder(void)
{
    return MCV_Z_FREE_LADDER;
}

#ifdef MCV_SMALL /* which has no tables */

unsigned probe_window_entries(void)
{
    return 0;
}

#else

unsigned probe_window_entries(void)
{
    return MCV_WINDOW_ENTRIES;
}

/* From the copy of a curve in RAM. */
unsigned probe_comb_teeth(const mcv_curve *c)
{
    return c->comb.teeth;
}

unsigned probe_comb_blocks(const mcv_curve *c)
{
    return c->comb.blocks;
}

#endif

unsigned probe_sha256_bytes(void)
{
    return sizeof(mcv_sha256_state);
}

/* Where the length so far is, which is public: bit_count, then buffered. */
unsigned probe_sha256_length_offset(void)
{
    return offsetof(mcv_sha256_state, bit_count);
}

unsigned probe_hmac_sha256_length_offset(void)
{
    return offsetof(mcv_hmac_sha256_state, hash.bit_count);
}

unsigned probe_hmac_sha256_bytes(void)
{
    return sizeof(mcv_hmac_sha256_state);
}

void probe_yield(void) {}

/* mcv_nonce, without its struct. */
void probe_nonce(mcv_limb *k, const uint8_t *priv, const uint8_t digest[32], mcv_count skip,
                 const mcv_curve *c)
{
    const mcv_signing in = {priv, digest, NULL, 0, 32};
    mcv_nonce(k, &in, skip, c);
}

/* Something to scan in flash: word i is (i + 1) * 0x9e3779b1. */
#define WORD(i)      MCV_WORD((uint32_t)(((i) + 1ULL) * 0x9e3779b1ULL))
#define WORDS_4(i)   WORD(i), WORD((i) + 1), WORD((i) + 2), WORD((i) + 3)
#define WORDS_16(i)  WORDS_4(i), WORDS_4((i) + 4), WORDS_4((i) + 8), WORDS_4((i) + 12)
#define WORDS_64(i)  WORDS_16(i), WORDS_16((i) + 16), WORDS_16((i) + 32), WORDS_16((i) + 48)
#define WORDS_256(i) WORDS_64(i), WORDS_64((i) + 64), WORDS_64((i) + 128), WORDS_64((i) + 192)

const mcv_limb probe_flash_words[] MCV_FLASH(probe_flash_words) = {WORDS_256(0), WORDS_256(256),
                                                                   WORDS_64(512)};
