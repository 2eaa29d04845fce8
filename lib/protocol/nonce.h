/* The nonce generator of RFC 6979, section 3.2. */
#ifndef MCV_NONCE_H
#define MCV_NONCE_H

#include "../weierstrass/curve.h"

/* The call of a signature. Its input a is the private key. */
typedef struct mcv_signing {
    mcv_call call;
    const uint8_t *noise; /* the additional data of section 3.6 */
    size_t noise_len;
} mcv_signing;

/* Starts the method for k = the first candidate from 1 to n - 1, after passing over w->attempts
 * such candidates. l is the reduced digest, and stays. The generator lies in the registers, so it
 * starts afresh for each nonce. */
mcv_stage mcv_find_sha256_nonce, mcv_find_sha384_nonce;

/* The one of those for the curve's hash. */
mcv_stage mcv_find_nonce;

#endif
