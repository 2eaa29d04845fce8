// What the check of an operation on a Weierstrass curve has to work with.
#pragma once

#include "../reference/curve.h"
#include "operation.h"

// A domain for each curve. Its kinds of operand are those of any_bytes, and: e element, s scalar,
// d digest, r seed, P public key, S signature, C point with a prefix, D signature in DER,
// N noise.
std::vector<Domain> weierstrass_curves();

inline const Curve &curve_of(const Case &c)
{
    return curve_named(c.domain->name);
}

class CurveRun : public Run
{
public:
    CurveRun(Target &target, const Case &c);

    Int element(size_t i) const { return number(i, element_size); }
    Int scalar(size_t i) const { return number(i, scalar_size) % curve.n; }

    // The integer that an element stands for.
    Int value_of(const Int &element) const
    {
        return element * inverse(curve.radix, curve.p) % curve.p;
    }

    // The parts of a copy of the curve's object.
    Arg field() const;
    Arg order() const;

    // The memory of the probes in tests/image/probes/probe_methods.c.
    struct Workspace {
        Int l, k;
        Bytes registers;
    };

    // Runs such a probe, and returns its status.
    int run_method(const std::string &name, Workspace &w);

    const Curve &curve;
    const size_t element_size; // bytes in the arrays, which are whole words
    const size_t scalar_size;
};
