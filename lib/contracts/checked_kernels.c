/* SPDX-License-Identifier: MIT */
/* The contracts of the kernels as their headers state them, asserted before the C or the assembly
 * runs. lib/port/checked_calls.h sends the library's calls here. */
#include "../bignum/bytes.h"
#include "../bignum/inverse.h"
#include "../bignum/select.h"
#include "../cipher/aes_planes.h"
#include "../cipher/ghash_core.h"
#include "../ed25519/ed25519_point.h"
#include "../hash/sha256_core.h"
#include "../hash/sha512_compress.h"
#include "../montgomery/xcurve.h"
#include "../opf/opf_rolled.h"
#include "../ted127/ted127_comb.h"

#ifdef MCV_CHECKED

/* Declares a kernel, and opens the definition of its wrapper. */
#define WRAPPER(type, name, ...)                                                                   \
    type MCV_KERNEL(name)(__VA_ARGS__);                                                            \
    type name(__VA_ARGS__)

typedef struct limb_after_byte {
    uint8_t byte;
    mcv_limb limb;
} limb_after_byte;

static int is_aligned(const void *a)
{
    return a != NULL && (uintptr_t)a % offsetof(limb_after_byte, limb) == 0;
}

int mcv_apart(const void *a, size_t a_bytes, const void *b, size_t b_bytes)
{
    return !mcv_bytes_overlap(a, a_bytes, b, b_bytes);
}

static int limbs_apart(const void *a, size_t a_limbs, const void *b, size_t b_limbs)
{
    return is_aligned(a) && is_aligned(b) &&
           mcv_apart(a, a_limbs * sizeof(mcv_limb), b, b_limbs * sizeof(mcv_limb));
}

int mcv_same_or_apart(const void *a, const void *b, size_t n)
{
    return a == b ? is_aligned(a) : limbs_apart(a, n, b, n);
}

static int may_share(const mcv_limb *r, const mcv_limb *a, const mcv_limb *b, size_t n)
{
    return mcv_same_or_apart(r, a, n) && mcv_same_or_apart(r, b, n);
}

static int is_mask(mcv_mask mask)
{
    return mask == 0 || mask == MCV_ALL_ONES;
}

/* AVR counts these bytes in one register. */
static int is_short(size_t n)
{
    return n != 0 && n * sizeof(mcv_limb) <= 256;
}

static int is_table_shape(size_t n, size_t entries)
{
    const size_t bytes = n * sizeof(mcv_limb);
    return bytes != 0 && bytes < 256 && bytes % 8 == 0 && entries < 256;
}

static int is_block_or_outside(const mcv_ghash *g, const uint8_t *data, size_t blocks)
{
    return data == g->block ? blocks == 1 : mcv_apart(g, sizeof *g, data, blocks * MCV_GHASH_BYTES);
}

static int is_live_field(const mcv_opf *f)
{
    const size_t bytes = mcv_opf_bytes(f);
    return is_aligned(f) && !mcv_opf_is_dead(f) && bytes % 4 == 0 && bytes <= MCV_OPF_MAX_BITS / 8;
}

/* A product takes the two elements that follow f. */
static int is_clear_of_product(const mcv_opf *f, const mcv_limb *a)
{
    return mcv_apart(f, sizeof *f + 2 * mcv_opf_bytes(f), a, mcv_opf_bytes(f));
}

static int has_zero_scratch(const mcv_opf *f)
{
    const size_t length = MCV_OPF_SPACE(8 * mcv_opf_bytes(f));
    size_t i = 1;
    while (i < length && f[i].scratch.whole == 0) {
        i++;
    }
    return i == length;
}

/* limbs.h -------------------------------------------------------------------------------------- */

WRAPPER(void, mcv_limbs_copy, mcv_limb *r, const mcv_limb *a, mcv_count n)
{
    MCV_REQUIRE(n != 0 && mcv_same_or_apart(r, a, n));
    MCV_KERNEL(mcv_limbs_copy)(r, a, n);
}

WRAPPER(void, mcv_limbs_copy_if, mcv_limb *r, const mcv_limb *a, mcv_count n, mcv_mask mask)
{
    MCV_REQUIRE(n != 0 && mcv_same_or_apart(r, a, n));
    MCV_REQUIRE(is_mask(mask));
    MCV_KERNEL(mcv_limbs_copy_if)(r, a, n, mask);
}

WRAPPER(void, mcv_limbs_swap_if, mcv_limb *a, mcv_limb *b, mcv_count n, mcv_mask mask)
{
    MCV_REQUIRE(n != 0 && mcv_same_or_apart(a, b, n));
    MCV_REQUIRE(is_mask(mask));
    MCV_KERNEL(mcv_limbs_swap_if)(a, b, n, mask);
}

WRAPPER(mcv_mask, mcv_limbs_add, mcv_limb *r, const mcv_limb *a, const mcv_limb *b, mcv_count n,
        mcv_mask mask)
{
    MCV_REQUIRE(n != 0 && may_share(r, a, b, n));
    MCV_REQUIRE(is_mask(mask));
    return MCV_KERNEL(mcv_limbs_add)(r, a, b, n, mask);
}

WRAPPER(mcv_mask, mcv_limbs_sub, mcv_limb *r, const mcv_limb *a, const mcv_limb *b, mcv_count n,
        mcv_mask mask)
{
    MCV_REQUIRE(n != 0 && may_share(r, a, b, n));
    MCV_REQUIRE(is_mask(mask));
    return MCV_KERNEL(mcv_limbs_sub)(r, a, b, n, mask);
}

WRAPPER(void, mcv_limbs_halve, mcv_limb *r, mcv_count n, mcv_mask top)
{
    MCV_REQUIRE(is_short(n) && is_aligned(r));
    MCV_REQUIRE(is_mask(top));
    MCV_KERNEL(mcv_limbs_halve)(r, n, top);
}

WRAPPER(mcv_mask, mcv_limbs_less, const mcv_limb *a, const mcv_limb *b, mcv_count n)
{
    MCV_REQUIRE(n != 0 && is_aligned(a) && is_aligned(b));
    return MCV_KERNEL(mcv_limbs_less)(a, b, n);
}

WRAPPER(mcv_limb, mcv_limbs_add_product, mcv_limb *r, const mcv_limb *a, mcv_limb b, mcv_count n)
{
    MCV_REQUIRE(is_short(n));
    MCV_REQUIRE(limbs_apart(r, n, a, n));
    return MCV_KERNEL(mcv_limbs_add_product)(r, a, b, n);
}

WRAPPER(void, mcv_limbs_mul, mcv_limb *r, const mcv_limb *a, const mcv_limb *b, mcv_count n)
{
    MCV_REQUIRE(is_short(n) && n % MCV_WORD_LIMBS == 0);
    MCV_REQUIRE(limbs_apart(r, (size_t)2 * n, a, n) && limbs_apart(r, (size_t)2 * n, b, n));
    MCV_KERNEL(mcv_limbs_mul)(r, a, b, n);
}

WRAPPER(void, mcv_limbs_from_bytes, mcv_limb *r, mcv_count n, const uint8_t *in, mcv_count len)
{
    MCV_REQUIRE(is_short(n) && len <= n * sizeof *r);
    MCV_REQUIRE(is_aligned(r) && mcv_apart(r, n * sizeof *r, in, len));
    MCV_KERNEL(mcv_limbs_from_bytes)(r, n, in, len);
}

WRAPPER(void, mcv_limbs_to_bytes, uint8_t *out, mcv_count len, const mcv_limb *a)
{
    MCV_REQUIRE(len != 0);
    MCV_REQUIRE(is_aligned(a) && mcv_apart(out, len, a, len));
    MCV_KERNEL(mcv_limbs_to_bytes)(out, len, a);
}

/* select.h and inverse.h ----------------------------------------------------------------------- */

WRAPPER(void, mcv_select, mcv_limb *r, const mcv_limb *table, mcv_count n, mcv_count entries,
        mcv_limb index)
{
    MCV_REQUIRE(is_table_shape(n, entries) && index < entries);
    MCV_REQUIRE(limbs_apart(r, n, table, (size_t)n * entries));
    MCV_KERNEL(mcv_select)(r, table, n, entries, index);
}

WRAPPER(void, mcv_flash_select, mcv_limb *r, const mcv_limb *table, mcv_count n, mcv_count entries,
        mcv_limb index)
{
    MCV_REQUIRE(is_table_shape(n, entries) && index < entries);
    MCV_REQUIRE(is_aligned(r) && is_aligned(table));
    MCV_KERNEL(mcv_flash_select)(r, table, n, entries, index);
}

WRAPPER(mcv_limb, mcv_inverse_batch, mcv_limb delta, mcv_limb *x, mcv_limb *y, unsigned from,
        unsigned n)
{
    MCV_REQUIRE(from / MCV_LIMB_BITS < n);
    MCV_REQUIRE(limbs_apart(x, n + 1U, y, n + 1U));
    MCV_REQUIRE(mcv_limbs_bit(x, from) != mcv_limbs_bit(x, from + 1U)); /* f is odd */
    return MCV_KERNEL(mcv_inverse_batch)(delta, x, y, from, n);
}

/* sha256_core.h, sha512_compress.h, ghash_core.h and aes_core.h -------------------------------- */

WRAPPER(void, mcv_sha256_compress, uint32_t chain[8], uint8_t block[MCV_SHA256_BLOCK_BYTES])
{
    MCV_REQUIRE(is_aligned(chain) &&
                mcv_apart(chain, 8 * sizeof *chain, block, MCV_SHA256_BLOCK_BYTES));
    MCV_KERNEL(mcv_sha256_compress)(chain, block);
}

WRAPPER(void, mcv_sha512_compress, uint32_t chain[16], uint8_t block[128])
{
    MCV_REQUIRE(is_aligned(chain) && is_aligned(block));
    MCV_REQUIRE(mcv_apart(chain, 16 * sizeof *chain, block, 128));
    MCV_KERNEL(mcv_sha512_compress)(chain, block);
}

WRAPPER(void, mcv_ghash_set_key, mcv_ghash *g, const uint8_t h[MCV_GHASH_BYTES])
{
    MCV_REQUIRE(is_aligned(g) && is_block_or_outside(g, h, 1));
    MCV_KERNEL(mcv_ghash_set_key)(g, h);
}

WRAPPER(void, mcv_ghash_blocks, mcv_ghash *g, const uint8_t *data, mcv_count blocks)
{
    MCV_REQUIRE(blocks != 0 && blocks <= MCV_GHASH_RUN);
    MCV_REQUIRE(is_aligned(g) && is_block_or_outside(g, data, blocks));
    MCV_KERNEL(mcv_ghash_blocks)(g, data, blocks);
}

WRAPPER(void, mcv_aes_expand, mcv_aes *aes, const uint8_t *key, mcv_count key_len)
{
    MCV_REQUIRE(mcv_aes_is_key_length(key_len));
    MCV_KERNEL(mcv_aes_expand)(aes, key, key_len);
}

WRAPPER(void, mcv_aes_sub_word, uint8_t word[4])
{
    MCV_REQUIRE(word != NULL);
    MCV_KERNEL(mcv_aes_sub_word)(word);
}

#ifndef MCV_ASM_AES_EXPAND
WRAPPER(void, mcv_aes_encode_round_keys, mcv_aes *aes)
{
    MCV_REQUIRE(mcv_aes_is_rounds(aes->rounds));
    MCV_KERNEL(mcv_aes_encode_round_keys)(aes);
}
#endif

#ifndef MCV_ASM_AES
WRAPPER(void, mcv_aes_sub_planes, mcv_limb plane[MCV_AES_PLANES])
{
    MCV_REQUIRE(plane != NULL);
    MCV_KERNEL(mcv_aes_sub_planes)(plane);
}
#endif

#if MCV_AES_LANES == 2
WRAPPER(void, mcv_aes_pair, uint32_t columns[8], const uint32_t *round_keys, unsigned rounds)
{
    MCV_REQUIRE(is_aligned(columns) && is_aligned(round_keys));
    MCV_REQUIRE(mcv_aes_is_rounds(rounds));
    MCV_KERNEL(mcv_aes_pair)(columns, round_keys, rounds);
}
#endif

/* opf_rolled.h --------------------------------------------------------------------------------- */

WRAPPER(void, mcv_opf_rolled_add, const mcv_opf *f, mcv_limb *r, const mcv_limb *a,
        const mcv_limb *b)
{
    MCV_REQUIRE(is_live_field(f));
    MCV_REQUIRE(may_share(r, a, b, mcv_opf_limbs(f)));
    MCV_KERNEL(mcv_opf_rolled_add)(f, r, a, b);
}

WRAPPER(void, mcv_opf_rolled_sub, const mcv_opf *f, mcv_limb *r, const mcv_limb *a,
        const mcv_limb *b)
{
    MCV_REQUIRE(is_live_field(f));
    MCV_REQUIRE(may_share(r, a, b, mcv_opf_limbs(f)));
    MCV_KERNEL(mcv_opf_rolled_sub)(f, r, a, b);
}

WRAPPER(void, mcv_opf_rolled_mul_small, const mcv_opf *f, mcv_limb *r, const mcv_limb *a,
        uint16_t k)
{
    MCV_REQUIRE(is_live_field(f));
    MCV_REQUIRE(mcv_same_or_apart(r, a, mcv_opf_limbs(f)));
    MCV_KERNEL(mcv_opf_rolled_mul_small)(f, r, a, k);
}

WRAPPER(void, mcv_opf_rolled_mul, mcv_opf *f, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(is_live_field(f));
    MCV_REQUIRE(may_share(r, a, b, mcv_opf_limbs(f)));
    MCV_REQUIRE(is_clear_of_product(f, r) && is_clear_of_product(f, a) &&
                is_clear_of_product(f, b));
    MCV_KERNEL(mcv_opf_rolled_mul)(f, r, a, b);
}

WRAPPER(void, mcv_opf_rolled_sqr, mcv_opf *f, mcv_limb *r, const mcv_limb *a)
{
    MCV_REQUIRE(is_live_field(f));
    MCV_REQUIRE(mcv_same_or_apart(r, a, mcv_opf_limbs(f)));
    MCV_REQUIRE(is_clear_of_product(f, r) && is_clear_of_product(f, a));
    MCV_KERNEL(mcv_opf_rolled_sqr)(f, r, a);
}

WRAPPER(void, mcv_opf_rolled_invert, mcv_opf *f, mcv_limb *r, const mcv_limb *a)
{
    MCV_REQUIRE(is_live_field(f));
    MCV_REQUIRE(mcv_same_or_apart(r, a, mcv_opf_limbs(f)));
    MCV_REQUIRE(has_zero_scratch(f));
    MCV_KERNEL(mcv_opf_rolled_invert)(f, r, a);
}

/* fp127.h, ted127.h and ted127_comb.h ---------------------------------------------------------- */

WRAPPER(void, mcv_fp127_add, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(may_share(r, a, b, MCV_FP127_LIMBS));
    MCV_KERNEL(mcv_fp127_add)(r, a, b);
}

WRAPPER(void, mcv_fp127_sub, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(may_share(r, a, b, MCV_FP127_LIMBS));
    MCV_KERNEL(mcv_fp127_sub)(r, a, b);
}

WRAPPER(void, mcv_fp127_mul, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(may_share(r, a, b, MCV_FP127_LIMBS));
    MCV_KERNEL(mcv_fp127_mul)(r, a, b);
}

WRAPPER(void, mcv_fp127_sqr, mcv_limb *r, const mcv_limb *a)
{
    MCV_REQUIRE(mcv_same_or_apart(r, a, MCV_FP127_LIMBS));
    MCV_KERNEL(mcv_fp127_sqr)(r, a);
}

WRAPPER(void, mcv_fp2_add, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(may_share(r, a, b, MCV_FP2_LIMBS));
    MCV_KERNEL(mcv_fp2_add)(r, a, b);
}

WRAPPER(void, mcv_fp2_sub, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(may_share(r, a, b, MCV_FP2_LIMBS));
    MCV_KERNEL(mcv_fp2_sub)(r, a, b);
}

WRAPPER(void, mcv_fp2_mul, mcv_limb *r, const mcv_limb *a, const mcv_limb *b)
{
    MCV_REQUIRE(may_share(r, a, b, MCV_FP2_LIMBS));
    MCV_KERNEL(mcv_fp2_mul)(r, a, b);
}

WRAPPER(void, mcv_fp2_sqr, mcv_limb *r, const mcv_limb *a)
{
    MCV_REQUIRE(mcv_same_or_apart(r, a, MCV_FP2_LIMBS));
    MCV_KERNEL(mcv_fp2_sqr)(r, a);
}

WRAPPER(void, mcv_fp127_sqr_times, mcv_limb *r, const mcv_limb *a, mcv_count count)
{
    MCV_REQUIRE(count != 0 && mcv_same_or_apart(r, a, MCV_FP127_LIMBS));
    MCV_KERNEL(mcv_fp127_sqr_times)(r, a, count);
}

#ifdef MCV_ASM_CURVE25519_CHAIN
WRAPPER(void, mcv_curve25519_chain, mcv_limb *r, const mcv_limb *factor, unsigned operations)
{
    const size_t n = MCV_LIMBS(255);

    MCV_REQUIRE(is_aligned(r) && is_aligned(factor) && operations != 0);
    MCV_REQUIRE(mcv_apart(factor, n * sizeof *r, r, n * sizeof *r));
    MCV_REQUIRE(mcv_apart(factor, n * sizeof *r, r + 3 * n, n * sizeof *r));
    MCV_KERNEL(mcv_curve25519_chain)(r, factor, operations);
}
#endif

#ifdef MCV_ASM_CURVE25519_EDWARDS
WRAPPER(void, mcv_curve25519_edwards_double, mcv_limb *p, const mcv_field *field)
{
    MCV_REQUIRE(is_aligned(p));
    MCV_KERNEL(mcv_curve25519_edwards_double)(p, field);
}

WRAPPER(const mcv_limb *, mcv_curve25519_edwards_add, mcv_limb *p, const mcv_limb *block,
        mcv_limb index, const mcv_field *field)
{
    MCV_REQUIRE(is_aligned(p) && is_aligned(block) && index < MCV_EDWARDS_ENTRIES);
    return MCV_KERNEL(mcv_curve25519_edwards_add)(p, block, index, field);
}
#endif

WRAPPER(void, mcv_ted_double, mcv_limb *p)
{
    MCV_REQUIRE(is_aligned(p));
    MCV_KERNEL(mcv_ted_double)(p);
}

WRAPPER(void, mcv_ted_extend, mcv_limb *p)
{
    MCV_REQUIRE(is_aligned(p));
    MCV_KERNEL(mcv_ted_extend)(p);
}

WRAPPER(void, mcv_ted_add, mcv_limb *p, const mcv_limb *entry)
{
    MCV_REQUIRE(limbs_apart(p, MCV_TED_POINT_LIMBS, entry, MCV_TED_ENTRY_LIMBS));
    MCV_KERNEL(mcv_ted_add)(p, entry);
}

WRAPPER(void, mcv_ted_apply_psi, mcv_limb *p, mcv_limb q)
{
    MCV_REQUIRE(is_aligned(p));
    MCV_KERNEL(mcv_ted_apply_psi)(p, q);
}

WRAPPER(void, mcv_ted_comb, mcv_limb *p, const uint8_t *digits, const mcv_limb *table,
        mcv_count entries, mcv_count count, mcv_count spacing)
{
    MCV_REQUIRE(spacing != 0 && spacing <= count);
    MCV_REQUIRE(entries == 16 || (entries == 4 && spacing == count));
    MCV_REQUIRE(entries == 16 ||
                limbs_apart(p, MCV_TED_POINT_LIMBS, table, (size_t)4 * MCV_TED_ENTRY_LIMBS));
    MCV_REQUIRE(mcv_apart(p, MCV_TED_POINT_LIMBS * sizeof *p, digits, count));
    for (mcv_count m = 0; m < count; m++) {
        MCV_REQUIRE(digits[m] >> 2 < entries);
    }
    MCV_KERNEL(mcv_ted_comb)(p, digits, table, entries, count, spacing);
}

#endif
