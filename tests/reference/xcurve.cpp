#include "xcurve.h"

#include <algorithm>
#include <stdexcept>

#include "multiple.h"

namespace
{

XCurve opf(size_t bits, int u, int a, int base, const char *order_8, const char *order)
{
    const std::string name = "opf" + std::to_string(bits) + "_mont";
    return {name, u * pow2(bits - 16) + 1, a, base, bits - 3, Int(order_8), Int(order)};
}

// The chord and tangent law on b y^2 = x^3 + a x^2 + x.
Point add(const XCurve &c, const Int &b, const Point &first, const Point &second)
{
    if (first.infinite || second.infinite) {
        return first.infinite ? second : first;
    }
    if (first.x == second.x && (first.y + second.y) % c.p == 0) {
        return Point::infinity();
    }
    const Int &x = first.x;
    const Int rise = first == second ? Int(3 * x * x + 2 * c.a * x + 1) : Int(second.y - first.y);
    const Int run = first == second ? Int(2 * b * first.y) : Int(second.x - x);
    const Int slope = mod(rise * inverse(mod(run, c.p), c.p), c.p);
    const Int sum_x = mod(b * slope * slope - c.a - x - second.x, c.p);
    return {sum_x, mod(slope * (x - sum_x) - first.y, c.p)};
}

} // namespace

std::vector<Int> XCurve::small_order() const
{
    return {0, 1, p - 1, order_8, inverse(order_8, p)};
}

bool XCurve::is_on_twist(const Int &x) const
{
    const auto character = [this](const Int &u) {
        const Int value = u * u * u + a * u * u + u;
        return mpz_jacobi(value.get_mpz_t(), p.get_mpz_t());
    };
    return character(x) == -character(base);
}

// The curve and its twist have 2p + 2 points together.
Int XCurve::prime_order(const Int &x) const
{
    const Int cofactor = (p + order / 2) / order;
    const Int on_twist = 2 * p + 2 - cofactor * order;
    return is_on_twist(x) ? Int(on_twist >> mpz_scan1(on_twist.get_mpz_t(), 0)) : order;
}

Int XCurve::clamp(const Bytes &priv) const
{
    return from_little_endian(priv) % pow2(top_bit) / 8 * 8 + pow2(top_bit);
}

model::Result XCurve::agree(const Bytes &priv, const Bytes &peer) const
{
    if (from_little_endian(priv) == 0) {
        return {MCV_ERR_STATE};
    }
    const Int k = clamp(priv);
    const Int x = from_little_endian(peer) % pow2(bit_length(p)) % p;

    // Every b gives the curve or its twist, so take the one that has the point (x, 1). Where that
    // would be 0, the point is (x, 0).
    const Int b = (x * x * x + a * x * x + x) % p;
    const Point q = {x, b != 0 ? 1 : 0};
    const auto law = [&](const Point &first, const Point &second) {
        return add(*this, b, first, second);
    };
    const Point total = multiple(k, q, Point::infinity(), p, law);
    if (total.x == 0) {
        return {MCV_ERR_POINT_SMALL_ORDER};
    }
    return {MCV_OK, encode(total.x)};
}

Bytes XCurve::public_key(const Bytes &priv) const
{
    return agree(priv, encode(base)).output;
}

const std::vector<XCurve> &xcurves()
{
    static const std::vector<XCurve> list = {
        {"curve25519", pow2(255) - 19, 486662, 9, 254,
         Int("0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0"),
         pow2(252) + Int("0x14def9dea2f79cd65812631a5cf5d3ed")},
        opf(160, 0xff4c, 82114, 20, "0x3834722f9350a5d7c13fde3c361f945507c9d64a",
            "0x3fd2ffffffffffffffff8cf9a0c137571a71c473"),
        opf(192, 0xf684, 205814, 34, "0x0bdd3566f7baa57c770a27f85eceeb162af06917a97e97fe",
            "0x3da0ffffffffffffffffffffe799fe6e829e30e321e1b283"),
        opf(224, 0xc5d3, 108886, 93, "0x14152da314a8ffbfce85683cdc1ddd1d99ed4f2e259de8deb0918897",
            "0x3174bfffffffffffffffffffffffb750f6281c765f6457ffcffa6a0b"),
        opf(256, 0xffd9, 222714, 5,
            "0x5dd12e2737c584be00904379ba8cc8b006861c49e5622e66ee33692523f11dcc",
            "0x3ff63fffffffffffffffffffffffffff93ab8a2cadf69506a5c502636ad3e42f"),
    };
    return list;
}

const XCurve &xcurve_named(const std::string &name)
{
    const auto found = std::find_if(xcurves().begin(), xcurves().end(),
                                    [&](const XCurve &c) { return c.name == name; });
    if (found == xcurves().end()) {
        throw std::runtime_error("no Montgomery curve is named '" + name + "'");
    }
    return *found;
}
