#include "../bignum/bytes.h"
#include "../port/flash.h"
#include "sha256_core.h"

#define COUNT_BYTES 8

static const uint32_t initial_chain[8] MCV_FLASH(mcv_sha256_initial_chain) = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

static void clear_count(mcv_sha256_state *s)
{
    mcv_bytes_fill(s->bit_count, 0, COUNT_BYTES);
    s->buffered = 0;
}

void mcv_sha256_init(mcv_sha256_state *s)
{
    clear_count(s);
    s->life = MCV_LIVE;
    mcv_flash_read(s->chain, initial_chain, sizeof s->chain);
}

static MCV_NOINLINE void count_bits(mcv_sha256_state *s, unsigned bits)
{
    for (uint8_t *digit = s->bit_count + COUNT_BYTES; bits != 0 && digit != s->bit_count;
         bits >>= 8) {
        bits += *--digit;
        *digit = (uint8_t)bits;
    }
}

/* A compiler would spell out each such copy. */
MCV_NOINLINE void mcv_sha256_copy_chain(uint32_t to[8], const uint32_t from[8])
{
    mcv_bytes_copy(to, from, 8 * sizeof *to);
}

void mcv_sha256_resume(mcv_sha256_state *s, const uint32_t chain[8])
{
    mcv_sha256_copy_chain(s->chain, chain);
    clear_count(s);
    s->bit_count[COUNT_BYTES - 2] = 8 * MCV_SHA256_BLOCK_BYTES / 256;
}

void mcv_sha256_absorb_block(mcv_sha256_state *s)
{
    MCV_REQUIRE(s->buffered == 0);
    mcv_sha256_compress(s->chain, s->block);
    count_bits(s, 8 * MCV_SHA256_BLOCK_BYTES);
    MCV_YIELD();
}

MCV_NOINLINE void mcv_sha256_absorb(mcv_sha256_state *s, const uint8_t *data, size_t len)
{
    MCV_REQUIRE(s->buffered < MCV_SHA256_BLOCK_BYTES);
    while (len != 0) {
        const mcv_count room = (mcv_count)(MCV_SHA256_BLOCK_BYTES - s->buffered);
        const mcv_count piece = (mcv_count)(len < room ? len : room);
        mcv_bytes_copy(s->block + s->buffered, data, piece);
        s->buffered = (uint8_t)((unsigned)(s->buffered + piece) % MCV_SHA256_BLOCK_BYTES);
        data += piece;
        len -= piece;
        if (s->buffered == 0) {
            mcv_sha256_absorb_block(s);
        }
    }
}

void mcv_sha256_finish(mcv_sha256_state *s, uint8_t digest[MCV_SHA256_BYTES])
{
    uint8_t *end = s->block + s->buffered;

    MCV_REQUIRE(s->buffered < MCV_SHA256_BLOCK_BYTES);
    count_bits(s, 8U * s->buffered);
    mcv_bytes_fill(end, 0, (size_t)MCV_SHA256_BLOCK_BYTES - s->buffered);
    *end = 0x80;
    if (s->buffered >= MCV_SHA256_BLOCK_BYTES - COUNT_BYTES) {
        mcv_sha256_compress(s->chain, s->block);
        mcv_bytes_fill(s->block, 0, sizeof s->block);
    }
    mcv_bytes_copy(s->block + MCV_SHA256_BLOCK_BYTES - COUNT_BYTES, s->bit_count, COUNT_BYTES);
    mcv_sha256_compress(s->chain, s->block);
    MCV_YIELD();

    for (const uint32_t *word = s->chain; word != s->chain + 8; word++) {
        const uint32_t value = *word;
        *digest++ = (uint8_t)(value >> 24);
        *digest++ = (uint8_t)(value >> 16);
        *digest++ = (uint8_t)(value >> 8);
        *digest++ = (uint8_t)value;
    }
}

MCV_NOINLINE void mcv_sha256_digest(uint8_t digest[MCV_SHA256_BYTES], const uint8_t *data,
                                    size_t len)
{
    mcv_sha256_state s;
    mcv_sha256_init(&s);
    mcv_sha256_absorb(&s, data, len);
    mcv_sha256_finish(&s, digest);
}

static mcv_status hash_whole(void *arguments)
{
    const mcv_piece *call = arguments;
    mcv_sha256_digest(call->out, call->in, call->len);
    return MCV_OK;
}

void mcv_sha256(uint8_t digest[MCV_SHA256_BYTES], const uint8_t *data, size_t len)
{
    mcv_piece call = {NULL, digest, data, len};
    mcv_run_secret(hash_whole, &call, mcv_wipe_hash_stack);
}

static mcv_status hash_piece(void *arguments)
{
    const mcv_piece *call = arguments;
    mcv_sha256_absorb(call->state, call->in, call->len);
    return MCV_OK;
}

mcv_status mcv_sha256_update(mcv_sha256_state *s, const uint8_t *data, size_t len)
{
    mcv_piece call = {s, NULL, data, len};

    if (s->life != MCV_LIVE) {
        return MCV_ERR_STATE;
    }
    return mcv_run_secret(hash_piece, &call, mcv_wipe_hash_stack);
}

static mcv_status end_hash(void *arguments)
{
    const mcv_piece *call = arguments;
    mcv_sha256_finish(call->state, call->out);
    mcv_wipe(call->state, sizeof(mcv_sha256_state));
    return MCV_OK;
}

mcv_status mcv_sha256_final(mcv_sha256_state *s, uint8_t digest[MCV_SHA256_BYTES])
{
    mcv_piece call = {s, digest, NULL, 0};

    if (s->life != MCV_LIVE) {
        mcv_bytes_fill(digest, 0xff, MCV_SHA256_BYTES); /* anyone can forge a signature on zeros */
        return MCV_ERR_STATE;
    }
    return mcv_run_secret(end_hash, &call, mcv_wipe_hash_stack);
}
