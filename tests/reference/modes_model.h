// CCM, CMAC and CTR from OpenSSL, and the round keys of AES as FIPS 197 states them.
#pragma once

#include "gcm_model.h"

namespace model
{

// Encrypts pt. The nonce is the message's `iv`.
AeadMessage aes_ccm(const Bytes &key, const Bytes &nonce, const Bytes &aad, const Bytes &pt,
                    size_t tag_size);

Bytes aes_cmac(const Bytes &key, const Bytes &data);

// The counter carries through all 128 bits.
Bytes aes_ctr(const Bytes &key, const Bytes &counter, const Bytes &text);

Bytes aes_round_keys(const Bytes &key);

} // namespace model
