#include "ted127.h"

#include "multiple.h"

namespace ted127
{

namespace
{

std::optional<Int> real_sqrt(const Int &a)
{
    Int root;
    mpz_powm(root.get_mpz_t(), mod(a, p()).get_mpz_t(), Int((p() + 1) / 4).get_mpz_t(),
             p().get_mpz_t());
    return mod(root * root - a, p()) == 0 ? std::optional(root) : std::nullopt;
}

bool sign(const Fp2 &x)
{
    return (x.re != 0 ? x.re : x.im) % 2 != 0;
}

// The x of sign 0.
std::optional<Fp2> x_for(const Fp2 &y)
{
    const Fp2 v = d() * y * y + Int(1);
    const std::optional<Fp2> x = v == Fp2() ? std::nullopt : ((y * y - Int(1)) / v).sqrt();
    return x && sign(*x) ? Fp2() - *x : x;
}

model::Result encoded(const Point &q)
{
    return q.is_identity() ? model::Result{MCV_ERR_INFINITY} : model::Result{MCV_OK, q.encode()};
}

} // namespace

const Int &p()
{
    static const Int value = pow2(127) - 5997;
    return value;
}

const Int &r()
{
    static const Int value("0x7fffffffffffffffffffffffffffd124e0629e4044517f0bbab79501be55759");
    return value;
}

const Int &phi_eigenvalue()
{
    static const Int value("0x6f5c003154d1e8d5039ac7449e231871f5e2c1d6486583de4925e180c2f030c");
    return value;
}

const Int &psi_eigenvalue()
{
    static const Int value("0x5bc702f7602dd8a2a991b3adb45519b3ff53fb28058976f875ae0569c620429");
    return value;
}

const Fp2 &d()
{
    static const Fp2 value(-3, Int("0x57e476b34d697bce9a0d29cb29758dcd"));
    return value;
}

const Point &generator()
{
    static const Point value = lift(Int(2)).times(4);
    return value;
}

Fp2::Fp2(const Bytes &bytes)
    : Fp2(from_little_endian(slice(bytes, 0, 16)), from_little_endian(slice(bytes, 16, 16)))
{
}

Fp2 Fp2::operator/(const Fp2 &b) const
{
    return *this * b.conjugate() * inverse(b.re * b.re + b.im * b.im, p());
}

// (c + e i)^2 has real part c^2 - e^2 and norm (c^2 + e^2)^2.
std::optional<Fp2> Fp2::sqrt() const
{
    if (const std::optional<Int> size = real_sqrt(re * re + im * im)) {
        for (const Int &sum : {*size, Int(-*size)}) {
            const auto c = real_sqrt((sum + re) * (p() + 1) / 2);
            const auto e = real_sqrt((sum - re) * (p() + 1) / 2);
            if (c && e) {
                const Fp2 root(*c, *e);
                return root * root == *this ? root : root.conjugate();
            }
        }
    }
    return std::nullopt;
}

bool Point::is_on_curve() const
{
    return y * y - x * x == d() * x * x * y * y + Int(1);
}

Point Point::operator+(const Point &q) const
{
    const Fp2 one = Int(1);
    const Fp2 t = d() * x * q.x * y * q.y;
    return {(x * q.y + y * q.x) / (one + t), (y * q.y + x * q.x) / (one - t)};
}

Point Point::times(const Int &k) const
{
    return multiple(k, *this, Point(), p(), std::plus<>());
}

Bytes Point::encode() const
{
    Bytes bytes = y.bytes();
    bytes.back() |= sign(x) ? 0x80 : 0;
    return bytes;
}

Point lift(Fp2 y)
{
    for (;; y = y + Int(1)) {
        if (const std::optional<Fp2> x = x_for(y)) {
            return {*x, y};
        }
    }
}

model::Result public_key(const Bytes &priv)
{
    return encoded(generator().times(from_little_endian(priv)));
}

model::Result ecdh(const Bytes &priv, const Bytes &peer)
{
    const bool negative = peer.at(31) >= 0x80;
    Bytes y = peer;
    y[31] &= 0x7f;
    if (y[15] >= 0x80) {
        return {MCV_ERR_POINT_ENCODING};
    }
    if (Fp2(y).bytes() != y) {
        return {MCV_ERR_POINT_RANGE};
    }
    const std::optional<Fp2> x = x_for(Fp2(y));
    if (!x) {
        return {MCV_ERR_POINT_NOT_ON_CURVE};
    }
    if (*x == Fp2() && negative) {
        return {MCV_ERR_POINT_ENCODING};
    }
    const Point cleared = Point{negative ? Fp2() - *x : *x, Fp2(y)}.times(4);
    if (cleared.is_identity()) {
        return {MCV_ERR_POINT_SMALL_ORDER};
    }
    return encoded(cleared.times(from_little_endian(priv)));
}

model::Result mul(const Bytes &k, const Bytes &coordinates)
{
    const Point q{Fp2(slice(coordinates, 0, 32)), Fp2(slice(coordinates, 32, 32))};
    if (q.coordinates() != coordinates) {
        return {MCV_ERR_POINT_RANGE};
    }
    if (!q.is_on_curve()) {
        return {MCV_ERR_POINT_NOT_ON_CURVE};
    }
    return {MCV_OK, q.times(from_little_endian(k)).coordinates()};
}

} // namespace ted127
