// Curve25519's Edwards formulas as polynomials, on coordinates that need not be a point's.
#include "xcurve_run.h"

namespace
{

constexpr size_t entries = 8;

struct Extended {
    Int x, y, z, t;
};

// The first four operands are E, F, G and H.
Extended point_of(const XRun &run)
{
    const auto at = [&](size_t i) { return run.number(i, run.curve.bytes()); };
    return {at(0) * at(1), at(2) * at(3), at(1) * at(2), at(0) * at(3)};
}

void check(XRun &run, const std::string &name, Args rest, const std::array<Int, 4> &want)
{
    const size_t size = run.curve.bytes();
    const std::string function = run.curve.symbol() + "_edwards_" + name;
    if (run.target.probe("has_edwards_kernels") == 0) {
        return;
    }
    Bytes point;
    for (size_t i = 0; i < want.size(); i++) {
        point = point + little_endian(run.number(i, size), size);
    }
    point = point + unwritten(size);
    rest.insert(rest.begin(), residues(point, run.curve.p, want.size() * size));
    run.target.call(function, rest);
    for (size_t i = 0; i < want.size(); i++) {
        run.expect("coordinate " + std::to_string(i) + " of " + function,
                   from_little_endian(slice(point, i * size, size)) % run.curve.p,
                   mod(want.at(i), run.curve.p));
    }
}

void edwards_double(XRun &run)
{
    const auto [x, y, z, t] = point_of(run);
    check(run, "double", {Arg()},
          {2 * x * y, 2 * z * z + x * x - y * y, y * y - x * x, y * y + x * x});
}

// The first knob is the index, and three more operands are its entry. The other entries differ
// from that one in every byte.
void edwards_add(XRun &run)
{
    const size_t size = run.curve.bytes();
    const size_t index = run.knob(0) % entries;
    const auto [x, y, z, t] = point_of(run);
    const Int a = (y - x) * run.number(4, size);
    const Int b = (y + x) * run.number(5, size);
    const Int c = t * run.number(6, size);

    Bytes block;
    for (size_t i = 0; i < 3 * entries; i++) {
        for (const uint8_t byte : little_endian(run.number(4 + i / entries, size), size)) {
            block.push_back(static_cast<uint8_t>(byte ^ index ^ i % entries));
        }
    }
    check(run, "add", {in(block), index, Arg()}, {b - a, z - c, z + c, b + a});
}

const Rows<Operation> rows =
    over(montgomery_curves("curve25519"), {{"edwards_double", "field", "eeee", edwards_double},
                                           {"edwards_add", "field", "eeeeeee", edwards_add}});

} // namespace
