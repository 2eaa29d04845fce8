/* Calls that are easy to misuse. <motecurve.h> does not include them. */
#ifndef MCV_HAZMAT_H
#define MCV_HAZMAT_H

#include "ecdsa.h"

#ifdef __cplusplus
extern "C" {
#endif

/* mcv_sign with the caller's nonce of S bytes, for known-answer tests. A nonce that is used twice,
 * or that is even slightly predictable, gives the private key away.
 * Fails with MCV_ERR_LENGTH, MCV_ERR_PRIVATE_KEY or MCV_ERR_NONCE. */
MCV_MUST_CHECK mcv_status mcv_sign_with_nonce(const mcv_curve *c, uint8_t *sig, const uint8_t *priv,
                                              const uint8_t *digest, size_t len,
                                              const uint8_t *nonce);

#ifdef __cplusplus
}
#endif

#endif
