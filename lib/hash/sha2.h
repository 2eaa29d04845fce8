/* One body of code for SHA-256, SHA-384 and SHA-512.
 *
 * sha2_blocks.inc and sha2_calls.inc are written in terms such as HASH_ABSORB and BLOCK_BYTES. A
 * file gives those their meaning by including one of sha256_names.inc, sha384_names.inc and
 * sha512_names.inc, and then includes a body. So every size is a constant, no call is indirect, and
 * a program links only the hash that it names.
 */
#ifndef MCV_SHA2_H
#define MCV_SHA2_H

#include "../port/piece.h"

#endif
