/* SHA-512 and SHA-384 for use inside the library. Each function has the contract of its namesake in
 * sha256_core.h, and leaves wiping the stack to its caller. */
#ifndef MCV_SHA512_CORE_H
#define MCV_SHA512_CORE_H

#include <motecurve/sha512.h>

#include "sha2.h"
#include "sha512_compress.h"

/* These serve both hashes. */
void mcv_sha512_copy_chain(uint32_t to[16], const uint32_t from[16]);
void mcv_sha512_resume(mcv_sha512_state *s, const uint32_t chain[16]);
void mcv_sha512_absorb_block(mcv_sha512_state *s);
void mcv_sha512_absorb(mcv_sha512_state *s, const uint8_t *data, size_t len);

void mcv_sha512_finish(mcv_sha512_state *s, uint8_t digest[MCV_SHA512_BYTES]);

/* This digest may be s->block, but not s->chain. */
void mcv_sha384_finish(mcv_sha384_state *s, uint8_t digest[MCV_SHA384_BYTES]);

/* For both hashes, and their HMACs. */
void mcv_wipe_sha512_stack(void);

#endif
