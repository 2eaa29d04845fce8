// Ed25519 of RFC 8032 by the affine group law, over GMP and OpenSSL's SHA-512. It shares nothing
// with the library.
#pragma once

#include "model.h"

namespace ed25519
{

constexpr size_t BYTES = 32; // of a seed, a point or a scalar

const Int &prime();
const Int &order(); // L

// On -x^2 + y^2 = 1 + d x^2 y^2.
struct Point {
    Int x = 0, y = 1;

    bool operator==(const Point &q) const { return x == q.x && y == q.y; }
};

using ::operator+; // of bytes, which the next would hide
Point operator+(const Point &a, const Point &b);
Point operator*(const Int &k, const Point &a); // k is not negative
const Point &base();
Point torsion(size_t i); // i times a point of order 8

Bytes encode(const Point &a);
Bytes encode(const Int &y, bool sign);

// The status that these bytes have as a public key. Sets the point if they are one's canonical
// form.
mcv_status decode(Point &a, const Bytes &bytes);

// SHA-512 of R, A and the message, modulo L.
Int challenge(const Bytes &r, const Bytes &pub, const Bytes &message);

Bytes public_key(const Bytes &seed);
Bytes sign(const Bytes &seed, const Bytes &message);
mcv_status verify(const Bytes &sig, const Bytes &pub, const Bytes &message);

} // namespace ed25519
