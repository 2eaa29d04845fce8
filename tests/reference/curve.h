// The textbook group law in affine coordinates, over GMP. It shares nothing with the library.
#pragma once

#include <optional>

#include "bytes.h"

struct Point {
    Int x, y;
    bool infinite = false;

    static Point infinity() { return {0, 0, true}; }
    bool operator==(const Point &q) const { return x == q.x && y == q.y && infinite == q.infinite; }
};

struct Curve {
    std::string name;         // the object is mcv_<name>
    std::string openssl_name; // empty if the curve is not a standard one
    Int p, a, b, n;
    Point g;
    Int radix = 1;  // the library holds x as x radix mod p
    Int lambda = 0; // the endomorphism's factor, if there is one

    size_t field_bytes() const { return (bit_length(p) + 7) / 8; }
    size_t scalar_bytes() const { return (bit_length(n) + 7) / 8; }
    std::string symbol() const { return "mcv_" + name; }
    std::string kernel_prefix() const { return symbol().substr(0, symbol().find("_glv")); }

    Int y_squared(const Int &x) const;
    Point negate(const Point &q) const;
    Point add(const Point &first, const Point &second) const;
    Point multiply(const Int &k, const Point &q) const;

    // The point with the least x not below the given one, and a y of the given parity.
    Point lift(const Int &x, bool odd_y) const;

    Bytes coordinate(const Int &value) const { return big_endian(value, field_bytes()); }
    Bytes scalar(const Int &value) const { return big_endian(value, scalar_bytes()); }
    Bytes encode(const Point &q) const { return coordinate(q.x) + coordinate(q.y); }
};

// The curves of every test, fuzz target and figure.
const std::vector<Curve> &curves();
const Curve &curve_named(const std::string &name);
