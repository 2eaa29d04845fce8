#include "ed25519.h"

#include <openssl/sha.h>

#include "multiple.h"
#include "square_root.h"

namespace ed25519
{
namespace
{

const Int &d()
{
    static const Int value = mod(-121665 * inverse(121666, prime()), prime());
    return value;
}

Bytes digest(const Bytes &data)
{
    Bytes result(SHA512_DIGEST_LENGTH);
    SHA512(data.data(), data.size(), result.data());
    return result;
}

Int secret_scalar(const Bytes &seed)
{
    const Int half = from_little_endian(slice(digest(seed), 0, BYTES));
    return pow2(254) + half % pow2(254) / 8 * 8;
}

// L times a point has no part of order L left. The search ends at one whose order is 8.
Point point_of_order_8()
{
    for (Int y = 2;; y++) {
        Point a;
        if (decode(a, encode(y, false)) == MCV_OK && !(4 * order() * a == Point())) {
            return order() * a;
        }
    }
}

} // namespace

const Int &prime()
{
    static const Int value = pow2(255) - 19;
    return value;
}

const Int &order()
{
    static const Int value = pow2(252) + Int("27742317777372353535851937790883648493");
    return value;
}

Point operator+(const Point &a, const Point &b)
{
    const Int &p = prime();
    const Int xx = a.x * b.x % p;
    const Int yy = a.y * b.y % p;
    const Int t = d() * xx * yy % p;
    const Int both = inverse(mod(1 - t * t, p), p); // of the denominators 1 + t and 1 - t
    return {mod((a.x * b.y + a.y * b.x) * (1 - t) * both, p), mod((yy + xx) * (1 + t) * both, p)};
}

Point operator*(const Int &k, const Point &a)
{
    return multiple(k, a, Point(), prime(), std::plus<>());
}

const Point &base()
{
    static const Point value = [] {
        Point b;
        decode(b, encode(4 * inverse(5, prime()) % prime(), false));
        return b;
    }();
    return value;
}

Point torsion(size_t i)
{
    static const Point generator = point_of_order_8();
    return Int(i % 8) * generator;
}

Bytes encode(const Point &a)
{
    return encode(a.y, a.x % 2 != 0);
}

Bytes encode(const Int &y, bool sign)
{
    return little_endian(sign ? Int(y + pow2(255)) : y, BYTES);
}

mcv_status decode(Point &a, const Bytes &bytes)
{
    const Int &p = prime();
    const Int y = from_little_endian(bytes) % pow2(255);
    const bool sign = bytes.back() >= 0x80;
    if (y >= p) {
        return MCV_ERR_POINT_RANGE;
    }
    const std::optional<Int> x =
        square_root(mod((y * y - 1) * inverse((d() * y * y + 1) % p, p), p), p);
    if (!x) {
        return MCV_ERR_POINT_NOT_ON_CURVE;
    }
    if (*x == 0 && sign) {
        return MCV_ERR_POINT_ENCODING;
    }
    a = {(*x % 2 != 0) == sign ? *x : Int(p - *x), y};
    return 8 * a == Point() ? MCV_ERR_POINT_SMALL_ORDER : MCV_OK;
}

Int challenge(const Bytes &r, const Bytes &pub, const Bytes &message)
{
    return from_little_endian(digest(r + pub + message)) % order();
}

Bytes public_key(const Bytes &seed)
{
    return encode(secret_scalar(seed) * base());
}

Bytes sign(const Bytes &seed, const Bytes &message)
{
    const Int nonce = from_little_endian(digest(slice(digest(seed), BYTES, BYTES) + message));
    const Bytes r = encode(Int(nonce % order()) * base());
    const Int s = nonce + challenge(r, public_key(seed), message) * secret_scalar(seed);
    return r + little_endian(s % order(), BYTES);
}

mcv_status verify(const Bytes &sig, const Bytes &pub, const Bytes &message)
{
    const Bytes r_bytes = slice(sig, 0, BYTES);
    const Int s = from_little_endian(slice(sig, BYTES, BYTES));
    Point a;
    Point r;
    if (const mcv_status status = decode(a, pub); status != MCV_OK) {
        return status;
    }
    if (s >= order() || decode(r, r_bytes) != MCV_OK) {
        return MCV_ERR_SIGNATURE_RANGE;
    }
    const bool holds = 8 * (s * base()) == 8 * (r + challenge(r_bytes, pub, message) * a);
    return holds ? MCV_OK : MCV_ERR_SIGNATURE_MISMATCH;
}

} // namespace ed25519
