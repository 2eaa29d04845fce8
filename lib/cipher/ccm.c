/* CCM, and CCM* with no tag. The blocks are those of appendix A of SP 800-38C. */
#include <motecurve/ccm.h>
#include <motecurve/hazmat.h>

#include "../bignum/bytes.h"
#include "mode.h"
#include "text.h"

#define BLOCK_BYTES MCV_AES_BLOCK_BYTES

#define HAS_AAD_FLAG   0x40U
#define LONG_AAD_BYTES 0xff00U /* from here on, the length is 0xff, 0xfe and four bytes */

#define UNTAGGED (MCV_COUNT | MCV_PUBLIC)
#define SEALING  (UNTAGGED | MCV_CHAIN)
#define OPENING  (SEALING | MCV_OPEN)

/* The lengths are legal by the time that this is read, and only sealing writes the tag. */
typedef struct ccm_message {
    uint8_t *out;
    uint8_t *tag;
    const uint8_t *nonce;
    const uint8_t *aad;
    size_t aad_len;
    const uint8_t *in;
    size_t len;
    uint8_t nonce_len;
    uint8_t tag_len;
    uint8_t moves;
} ccm_message;

/* From the parameters of a public function, as in aes_gcm.c. */
#define CCM_MESSAGE(out, in, moves)                                                                \
    {out, (uint8_t *)tag, nonce, aad, aad_len, in, len, (uint8_t)nonce_len, (uint8_t)tag_len, moves}

/* The state of a run that counts and chains, and room to pad a block. */
typedef struct ccm_state {
    uint8_t blocks[2 * BLOCK_BYTES];
    uint8_t spare[BLOCK_BYTES];
} ccm_state;

#define COUNTER(s) ((s)->blocks)
#define CHAIN(s)   ((s)->blocks + BLOCK_BYTES)

static int fits_in_bytes(size_t len, size_t bytes)
{
    return bytes >= sizeof len || len >> (8 * bytes) == 0;
}

/* The nonce leaves the rest of a block, after one byte of flags, to the text's length. */
static int allows_text(size_t nonce_len, size_t len)
{
    return nonce_len >= MCV_CCM_MIN_NONCE_BYTES && nonce_len <= MCV_CCM_MAX_NONCE_BYTES &&
           (sizeof len <= 2 || fits_in_bytes(len, BLOCK_BYTES - 1 - nonce_len)) &&
           fits_in_bytes(len, 4);
}

static int allows_message(const ccm_message *m, size_t tag_len, size_t nonce_len)
{
    return tag_len >= MCV_CCM_MIN_TAG_BYTES && tag_len <= MCV_CCM_MAX_TAG_BYTES &&
           tag_len % 2 == 0 && allows_text(nonce_len, m->len) && fits_in_bytes(m->aad_len, 4);
}

/* Writes a number, big-endian, over the zeros that end at `end`. */
static void put_number(uint8_t *end, size_t number)
{
    for (; number != 0; number >>= 8) {
        *--end = (uint8_t)number;
    }
}

/* Flags, the nonce and a number: the form of the counters, and of the first block of the chain. */
static void format_block(uint8_t block[16], const ccm_message *m, size_t number)
{
    mcv_fill(block, 0, BLOCK_BYTES);
    block[0] = (uint8_t)(BLOCK_BYTES - 2 - m->nonce_len);
    mcv_copy(block + 1, m->nonce, m->nonce_len);
    put_number(block + BLOCK_BYTES, number);
}

/* Runs over any number of bytes. The chain takes them as if zeros filled their last block. */
static void run_padded(mcv_runner *runner, ccm_state *s, uint8_t *out, const uint8_t *in,
                       size_t len, uint8_t moves)
{
    uint8_t *const state = moves == MCV_CHAIN ? CHAIN(s) : COUNTER(s);
    const mcv_count rest = len % BLOCK_BYTES;

    mcv_run_whole_blocks(runner, state, out, in, len, moves);
    if (rest == 0) {
        return;
    }
    mcv_fill(s->spare, 0, BLOCK_BYTES);
    mcv_copy(s->spare, in + (len - rest), rest);
    runner->run(runner, state, s->spare, s->spare, 1, moves);
    if (moves != MCV_CHAIN) {
        mcv_copy(out + (len - rest), s->spare, rest);
    }
    if (moves == OPENING) { /* the padding came out as key stream, which the chain gives back */
        mcv_add_bytes(CHAIN(s) + rest, CHAIN(s) + rest, s->spare + rest, BLOCK_BYTES - rest);
    }
}

/* The data follows its own length, in the same block. */
static void chain_aad(mcv_runner *runner, ccm_state *s, const uint8_t *aad, size_t len)
{
    mcv_count used = 2;

    mcv_fill(s->spare, 0, BLOCK_BYTES);
    if (len >= LONG_AAD_BYTES) {
        s->spare[0] = 0xff;
        s->spare[1] = 0xfe;
        used = 6;
    }
    put_number(s->spare + used, len);
    const mcv_count first = mcv_fit_in_block(len, used);
    mcv_copy(s->spare + used, aad, first);
    runner->run(runner, CHAIN(s), s->spare, s->spare, 1, MCV_CHAIN);
    run_padded(runner, s, (uint8_t *)aad + first, aad + first, len - first, MCV_CHAIN);
}

static void crypt_text(mcv_runner *runner, ccm_state *s, const ccm_message *m)
{
    format_block(COUNTER(s), m, 1);
    run_padded(runner, s, m->out, mcv_place_text(m->out, m->in, m->len), m->len, m->moves);
}

static mcv_status tagged_mode(mcv_runner *runner, void *arguments)
{
    const ccm_message *m = arguments;
    ccm_state s;

    format_block(CHAIN(&s), m, m->len);
    CHAIN(&s)[0] |= (uint8_t)((m->tag_len - 2U) << 2);
    if (m->aad_len != 0) {
        CHAIN(&s)[0] |= HAS_AAD_FLAG;
        chain_aad(runner, &s, m->aad, m->aad_len);
    }
    crypt_text(runner, &s, m);

    /* Opening zeros under counter 0 ends the chain, and adds that block of key stream to it. */
    format_block(COUNTER(&s), m, 0);
    mcv_fill(s.spare, 0, BLOCK_BYTES);
    runner->run(runner, s.blocks, s.spare, s.spare, 1, OPENING);
    if (m->moves == SEALING) {
        mcv_copy(m->tag, CHAIN(&s), m->tag_len);
        return MCV_OK;
    }
    return mcv_erase_on_failure(m->out, m->len, mcv_check_tag(CHAIN(&s), m->tag, m->tag_len));
}

static mcv_status untagged_mode(mcv_runner *runner, void *arguments)
{
    ccm_state s;
    crypt_text(runner, &s, arguments);
    return MCV_OK;
}

static mcv_status ccm_over_cipher(mcv_mode mode, ccm_message *m, const mcv_block_cipher *cipher)
{
    const mcv_status status = mcv_mode_over_cipher(mode, m, cipher);
    if (status != MCV_ERR_STATE) {
        return status;
    }
    if (m->moves == SEALING) {
        mcv_wipe(m->tag, m->tag_len);
    }
    return mcv_erase_on_failure(m->out, m->len, status);
}

#if MCV_TAKES_STACK_ARGUMENTS

mcv_status mcv_aes_ccm_encrypt(uint8_t *ct, uint8_t *tag, size_t tag_len, const uint8_t *key,
                               size_t key_len, const uint8_t *nonce, size_t nonce_len,
                               const uint8_t *aad, size_t aad_len, const uint8_t *pt, size_t len)
{
    ccm_message m = CCM_MESSAGE(ct, pt, SEALING);
    return allows_message(&m, tag_len, nonce_len)
               ? mcv_mode_under_key(tagged_mode, &m, key, key_len)
               : MCV_ERR_LENGTH;
}

mcv_status mcv_aes_ccm_decrypt(uint8_t *pt, const uint8_t *tag, size_t tag_len, const uint8_t *key,
                               size_t key_len, const uint8_t *nonce, size_t nonce_len,
                               const uint8_t *aad, size_t aad_len, const uint8_t *ct, size_t len)
{
    ccm_message m = CCM_MESSAGE(pt, ct, OPENING);
    return allows_message(&m, tag_len, nonce_len)
               ? mcv_mode_under_key(tagged_mode, &m, key, key_len)
               : MCV_ERR_LENGTH;
}

mcv_status mcv_ccm_encrypt(const mcv_block_cipher *cipher, uint8_t *ct, uint8_t *tag,
                           size_t tag_len, const uint8_t *nonce, size_t nonce_len,
                           const uint8_t *aad, size_t aad_len, const uint8_t *pt, size_t len)
{
    ccm_message m = CCM_MESSAGE(ct, pt, SEALING);
    return allows_message(&m, tag_len, nonce_len) ? ccm_over_cipher(tagged_mode, &m, cipher)
                                                  : MCV_ERR_LENGTH;
}

mcv_status mcv_ccm_decrypt(const mcv_block_cipher *cipher, uint8_t *pt, const uint8_t *tag,
                           size_t tag_len, const uint8_t *nonce, size_t nonce_len,
                           const uint8_t *aad, size_t aad_len, const uint8_t *ct, size_t len)
{
    ccm_message m = CCM_MESSAGE(pt, ct, OPENING);
    return allows_message(&m, tag_len, nonce_len) ? ccm_over_cipher(tagged_mode, &m, cipher)
                                                  : MCV_ERR_LENGTH;
}

#endif

mcv_status mcv_aes_ccm_star(uint8_t *out, const uint8_t *key, size_t key_len, const uint8_t *nonce,
                            size_t nonce_len, const uint8_t *in, size_t len)
{
    ccm_message m = {out, NULL, nonce, NULL, 0, in, len, (uint8_t)nonce_len, 0, UNTAGGED};
    return allows_text(nonce_len, len) ? mcv_mode_under_key(untagged_mode, &m, key, key_len)
                                       : MCV_ERR_LENGTH;
}

mcv_status mcv_ccm_star(const mcv_block_cipher *cipher, uint8_t *out, const uint8_t *nonce,
                        size_t nonce_len, const uint8_t *in, size_t len)
{
    ccm_message m = {out, NULL, nonce, NULL, 0, in, len, (uint8_t)nonce_len, 0, UNTAGGED};
    return allows_text(nonce_len, len) ? ccm_over_cipher(untagged_mode, &m, cipher)
                                       : MCV_ERR_LENGTH;
}
