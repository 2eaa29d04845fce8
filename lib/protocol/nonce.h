/* The nonce generator of RFC 6979, section 3.2, with HMAC-SHA-256. */
#ifndef MCV_NONCE_H
#define MCV_NONCE_H

#include "../field/scalar.h"

typedef struct mcv_nonce_input {
    mcv_limb key[MCV_MAX_LIMBS];
    mcv_limb digest[MCV_MAX_LIMBS]; /* reduced */
    const uint8_t *noise;           /* the additional data of section 3.6 */
    size_t noise_len;
} mcv_nonce_input;

/* k = the first candidate from 1 to n - 1, after passing over `skip` such candidates. Starting
 * afresh for each nonce keeps the generator off the stack while a point is multiplied. */
void mcv_nonce(mcv_limb *k, const mcv_nonce_input *in, mcv_count skip, const mcv_order *order);

#endif
