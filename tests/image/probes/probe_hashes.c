/* The states of SHA-384 and SHA-512, as probe.c has those of SHA-256. */
#include <motecurve/hmac.h>

#define PROBE(name, value)                                                                         \
    unsigned name(void)                                                                            \
    {                                                                                              \
        return value;                                                                              \
    }

PROBE(probe_sha384_bytes, sizeof(mcv_sha384_state))
PROBE(probe_sha384_length_offset, offsetof(mcv_sha384_state, bit_count))
PROBE(probe_hmac_sha384_bytes, sizeof(mcv_hmac_sha384_state))
PROBE(probe_hmac_sha384_length_offset, offsetof(mcv_hmac_sha384_state, hash.bit_count))
PROBE(probe_sha512_bytes, sizeof(mcv_sha512_state))
PROBE(probe_sha512_length_offset, offsetof(mcv_sha512_state, bit_count))
PROBE(probe_hmac_sha512_bytes, sizeof(mcv_hmac_sha512_state))
PROBE(probe_hmac_sha512_length_offset, offsetof(mcv_hmac_sha512_state, hash.bit_count))
