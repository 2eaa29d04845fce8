// GF(2^128) and GHASH bit by bit, as SP 800-38D states them, and AES and GCM from OpenSSL.
#pragma once

#include "bytes.h"

namespace model
{

Bytes gf128_add(Bytes a, const Bytes &b);
Bytes gf128_mul(const Bytes &a, const Bytes &b);
Bytes gf128_inverse(const Bytes &a);

// A last partial block is padded with zeros.
Bytes ghash(const Bytes &h, const Bytes &data);

// From its definition: the inverse in GF(256), then an affine map.
uint8_t aes_sbox(uint8_t byte);
Bytes aes(const Bytes &key, const Bytes &block);

struct AeadMessage {
    Bytes key, iv, aad, pt, ct, tag;
};

// Encrypts pt, with a whole tag.
AeadMessage aes_gcm(const Bytes &key, const Bytes &iv, const Bytes &aad, const Bytes &pt);

} // namespace model
