#include "curve.h"

#include <stdexcept>

#include "multiple.h"
#include "square_root.h"

const std::vector<Curve> &curves()
{
    static const std::vector<Curve> list = {
        {"secp160r1",
         "secp160r1",
         pow2(160) - pow2(31) - 1,
         -3,
         Int("1c97befc54bd7a8b65acf89f81d4d4adc565fa45", 16),
         Int("100000000000000000001f4c8f927aed3ca752257", 16),
         {Int("4a96b5688ef573284664698968c38bb913cbfc82", 16),
          Int("23a628553168947d59dcc912042351377ac5fb32", 16)}},
        {"p192",
         "prime192v1",
         pow2(192) - pow2(64) - 1,
         -3,
         Int("64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1", 16),
         Int("ffffffffffffffffffffffff99def836146bc9b1b4d22831", 16),
         {Int("188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012", 16),
          Int("07192b95ffc8da78631011ed6b24cdd573f977a11e794811", 16)}},
        {"p224",
         "secp224r1",
         pow2(224) - pow2(96) + 1,
         -3,
         Int("b4050a850c04b3abf54132565044b0b7d7bfd8ba270b39432355ffb4", 16),
         Int("ffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d", 16),
         {Int("b70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21", 16),
          Int("bd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34", 16)}},
        {"p256",
         "prime256v1",
         pow2(256) - pow2(224) + pow2(192) + pow2(96) - 1,
         -3,
         Int("5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b", 16),
         Int("ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551", 16),
         {Int("6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296", 16),
          Int("4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5", 16)},
         pow2(256)},
        {"p384",
         "secp384r1",
         pow2(384) - pow2(128) - pow2(96) + pow2(32) - 1,
         -3,
         Int("b3312fa7e23ee7e4988e056be3f82d19181d9c6efe814112"
             "0314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef",
             16),
         Int("ffffffffffffffffffffffffffffffffffffffffffffffff"
             "c7634d81f4372ddf581a0db248b0a77aecec196accc52973",
             16),
         {Int("aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b98"
              "59f741e082542a385502f25dbf55296c3a545e3872760ab7",
              16),
          Int("3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147c"
              "e9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f",
              16)}},
        {"secp256k1",
         "secp256k1",
         pow2(256) - pow2(32) - 977,
         0,
         7,
         Int("fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141", 16),
         {Int("79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798", 16),
          Int("483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8", 16)},
         1,
         Int("5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72", 16)},
        {"opf160_glv",
         "",
         0xff51 * pow2(144) + 1,
         0,
         10,
         Int("ff5100000000000000006a92d0a9ae5e1fd462b3", 16),
         {2, Int("0cb5ba4ca9b6988e98f1127fd7129bdb180f749a", 16)},
         pow2(160),
         Int("ac4416c3d631ba4983eb0ed28aba4aa0a26b619a", 16)},
        {"opf192_glv",
         "",
         0xf684 * pow2(176) + 1,
         0,
         7,
         Int("f683ffffffffffffffffffff0effb5258b3f3f50d913fc23", 16),
         {1, Int("735c2651c6f95c01248904438349307a8118d49c488abf1e", 16)},
         pow2(192),
         Int("8442e65844c133a58ee001e27f97a1ce56b30220ad55bf07", 16)},
        {"opf224_glv",
         "",
         0xc5d3 * pow2(208) + 1,
         0,
         37,
         Int("c5d2fffffffffffffffffffffffe3e943a207117fec7ce03f5897937", 16),
         {1, Int("4a9b43b6654e4e8a8eb5a3107ae747aa05f298388dc17638b9bd4a30", 16)},
         pow2(224),
         Int("b677061f299c45cc39344eae689c1bc1307edfc44a50f9a397442f47", 16)},
        {"opf256_glv",
         "",
         0xab90 * pow2(240) + 1,
         0,
         7,
         Int("ab8ffffffffffffffffffffffffffffe5d03182b6ca5ed43ea127c68a8ac5841", 16),
         {1, Int("7e2be868eacfce0de247a1e8982860da9da7d9a8edb2fa623e8e86cc997a6562", 16)},
         pow2(256),
         Int("87b2c9d72cb60eaac53721892d55485bf14665670b00a1051931a6469107c978", 16)},
    };
    return list;
}

const Curve &curve_named(const std::string &name)
{
    for (const Curve &curve : curves()) {
        if (curve.name == name) {
            return curve;
        }
    }
    throw std::runtime_error("no curve is named '" + name + "'");
}

Int Curve::y_squared(const Int &x) const
{
    return mod(x * x * x + a * x + b, p);
}

Point Curve::negate(const Point &q) const
{
    return {q.x, mod(-q.y, p), q.infinite};
}

Point Curve::add(const Point &first, const Point &second) const
{
    if (first.infinite || second.infinite) {
        return first.infinite ? second : first;
    }
    if (first.x == second.x && (first.y + second.y) % p == 0) {
        return Point::infinity();
    }
    const Int slope = first == second ? Int((3 * first.x * first.x + a) * inverse(2 * first.y, p))
                                      : Int((second.y - first.y) * inverse(second.x - first.x, p));
    const Int x = mod(slope * slope - first.x - second.x, p);
    return {x, mod(slope * (first.x - x) - first.y, p)};
}

Point Curve::multiply(const Int &k, const Point &q) const
{
    return multiple(mod(k, n), q, Point::infinity(), p,
                    [this](const Point &first, const Point &second) { return add(first, second); });
}

Point Curve::lift(const Int &x, bool odd_y) const
{
    for (Int next = mod(x, p);; next = (next + 1) % p) {
        if (const auto y = square_root(y_squared(next), p)) {
            return {next, (*y % 2 == 1) == odd_y ? *y : p - *y};
        }
    }
}
