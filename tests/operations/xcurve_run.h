// What the check of an operation on a Montgomery curve has to work with.
#pragma once

#include "../reference/xcurve.h"
#include "operation.h"

// A domain for each curve whose name has the prefix. The kinds of operand are k, a key or seed, u,
// a peer's key, e, an element, and N, noise. Like all operands they are big-endian.
std::vector<Domain> montgomery_curves(const std::string &prefix = "");

struct XRun : Run {
    using Run::Run;

    Bytes key(size_t i) const { return curve.encode(number(i, curve.bytes())); }

    void expect_on_curve(const std::string &function, Args args, mcv_status want) const
    {
        args.insert(args.begin(), symbol(curve.symbol()));
        expect_status(function, args, want);
    }

    const XCurve &curve = xcurve_named(input.domain->name);
    const Bytes zeros = Bytes(curve.bytes());
};
