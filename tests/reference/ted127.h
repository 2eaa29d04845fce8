// Ted127-glv4 by the textbook, in affine coordinates over GMP. It shares nothing with the library.
#pragma once

#include "model.h"

namespace ted127
{

const Int &p();
const Int &r();

struct Fp2 {
    Fp2(const Int &re = 0, const Int &im = 0) : re(mod(re, p())), im(mod(im, p())) {}
    explicit Fp2(const Bytes &bytes); // 32, not necessarily reduced

    bool operator==(const Fp2 &b) const { return re == b.re && im == b.im; }
    Fp2 operator+(const Fp2 &b) const { return {re + b.re, im + b.im}; }
    Fp2 operator-(const Fp2 &b) const { return {re - b.re, im - b.im}; }
    Fp2 operator*(const Fp2 &b) const { return {re * b.re - im * b.im, re * b.im + im * b.re}; }
    Fp2 operator/(const Fp2 &b) const; // 0 if b is
    Fp2 conjugate() const { return {re, -im}; }
    std::optional<Fp2> sqrt() const;
    Bytes bytes() const { return little_endian(re, 16) + little_endian(im, 16); }

    Int re, im;
};

struct Point {
    Fp2 x, y = Int(1);

    bool operator==(const Point &q) const { return x == q.x && y == q.y; }
    bool is_on_curve() const;
    bool is_identity() const { return *this == Point(); }
    Point operator+(const Point &q) const;
    Point times(const Int &k) const; // k >= 0
    Bytes encode() const;
    Bytes coordinates() const { return x.bytes() + y.bytes(); }
};

const Fp2 &d();
const Point &generator();
const Int &phi_eigenvalue();
const Int &psi_eigenvalue();

// The point with the first y, counting its real part up from the given one, that has an x.
Point lift(Fp2 y);

// What the public functions must give. mul may be asked only about invalid points and those of the
// subgroup.
model::Result public_key(const Bytes &priv);
model::Result ecdh(const Bytes &priv, const Bytes &peer);
model::Result mul(const Bytes &k, const Bytes &coordinates);

} // namespace ted127
