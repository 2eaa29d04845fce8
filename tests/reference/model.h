// What each public function must return and write, for any input of the right size.
#pragma once

#include <motecurve/base.h>

#include "curve.h"

namespace model
{

struct Result {
    mcv_status status = MCV_OK;
    Bytes output = {}; // empty unless the status is MCV_OK
};

// SHA-256, SHA-384 or SHA-512.
struct Hash {
    explicit Hash(size_t bits) : name("sha" + std::to_string(bits)), bytes(bits / 8) {}

    size_t block_bytes() const { return bytes == 32 ? 64 : 128; }
    Bytes digest(const Bytes &data) const;
    Bytes hmac(const Bytes &key, const Bytes &data) const;

    std::string name;
    size_t bytes;
};

// That of a signed message, and of RFC 6979.
Hash hash_of(const Curve &c);

Bytes sha256(const Bytes &data);
Bytes hmac_sha256(const Bytes &key, const Bytes &data);

bool is_dead_seed(const Bytes &seed);
Result private_key(const Curve &c, const Bytes &seed);
Result public_key(const Curve &c, const Bytes &priv);
Result check_public_key(const Curve &c, const Bytes &pub);
Result scalar_reduce(const Curve &c, const Bytes &in);
Result ecdh(const Curve &c, const Bytes &priv, const Bytes &peer);
Int associate_value(const Curve &c, const Int &x);
Result ecmqv(const Curve &c, const Bytes &priv, const Bytes &eph_priv, const Bytes &eph_pub,
             const Bytes &peer, const Bytes &peer_eph);

struct Nonce {
    Int k;
    unsigned redraws;
};

Int leftmost_bits(const Curve &c, const Bytes &digest);
Nonce nonce(const Curve &c, const Int &d, const Int &e, const Bytes &noise, unsigned skip = 0);
Result sign_with_nonce(const Curve &c, const Bytes &priv, const Bytes &digest, const Bytes &k);
// The signature as mcv_sign would give it: on secp256k1 with the lesser of s and n - s.
Bytes lower_s(const Curve &c, const Bytes &sig);
Result sign(const Curve &c, const Bytes &priv, const Bytes &digest, const Bytes &noise = {});
Result verify(const Curve &c, const Bytes &sig, const Bytes &pub, const Bytes &digest);

Result point_mul(const Curve &c, const Bytes &k, const Bytes &point);
Result point_add(const Curve &c, const Bytes &a, const Bytes &b);
Result point_sub(const Curve &c, const Bytes &a, const Bytes &b);
Result scalar_add(const Curve &c, const Bytes &a, const Bytes &b);
Result scalar_mul(const Curve &c, const Bytes &a, const Bytes &b);
Result scalar_invert(const Curve &c, const Bytes &a);

Result compress(const Curve &c, const Bytes &pub);
Result point_to_sec1(const Curve &c, const Bytes &pub);
Result point_from_sec1(const Curve &c, const Bytes &in);
Bytes der(const Int &r, const Int &s);
Result signature_to_der(const Curve &c, const Bytes &sig);
Result signature_from_der(const Curve &c, const Bytes &in);

} // namespace model
