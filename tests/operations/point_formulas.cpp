// The doubling, the mixed addition and the ladder step as polynomials, on coordinates that need not
// be a point's. That is cheap enough for the fuzzer and the carry coverage of fused assembly.
#include <algorithm>

#include "../reference/square_root.h"
#include "curve_run.h"

namespace
{

std::vector<Domain> curves_with_a_minus_3()
{
    std::vector<Domain> domains = weierstrass_curves();
    const auto has_other_a = [](const Domain &domain) {
        const Curve &curve = curve_named(domain.name);
        return mod(curve.a + 3, curve.p) != 0;
    };
    domains.erase(std::remove_if(domains.begin(), domains.end(), has_other_a), domains.end());
    return domains;
}

Int value(const CurveRun &run, size_t operand)
{
    return run.value_of(run.element(operand));
}

Bytes operands(const CurveRun &run, size_t first, size_t count)
{
    Bytes packed;
    for (size_t i = first; i < first + count; i++) {
        packed = packed + little_endian(run.element(i), run.element_size);
    }
    return packed;
}

// Calls the curve's routine on the Jacobian point of the first three operands.
void check(CurveRun &run, const std::string &name, size_t scratch_elements, Args rest,
           const std::array<Int, 3> &want)
{
    if (run.target.probe("window_entries") == 0) {
        return; // MCV_SMALL has no such routines
    }
    const std::string function = run.curve.symbol() + "_" + name;
    Bytes point = operands(run, 0, want.size()) + unwritten(scratch_elements * run.element_size);
    rest.insert(rest.begin(), residues(point, run.curve.p, want.size() * run.element_size));
    run.target.call(function, rest);
    for (size_t i = 0; i < want.size(); i++) {
        const Int got = from_little_endian(slice(point, i * run.element_size, run.element_size));
        run.expect("coordinate " + std::to_string(i) + " of " + function, run.value_of(got),
                   mod(want.at(i), run.curve.p));
    }
}

void formula_double(CurveRun &run)
{
    const Int x = value(run, 0);
    const Int y = value(run, 1);
    const Int z = value(run, 2);
    const Int l = (3 * x * x + run.curve.a * z * z * z * z) * inverse(2, run.curve.p);
    const Int new_x = l * l - 2 * x * y * y;
    check(run, "point_double", 2, {run.field()},
          {new_x, l * (x * y * y - new_x) - y * y * y * y, y * z});
}

void formula_add(CurveRun &run)
{
    const Int x = value(run, 0);
    const Int y = value(run, 1);
    const Int z = value(run, 2);
    const Int h = value(run, 3) * z * z - x;
    const Int r = value(run, 4) * z * z * z - y;
    const Int new_x = r * r - h * h * h - 2 * x * h * h;
    Bytes q = operands(run, 3, 2);
    check(run, "point_add", 1, {scratch(q), run.field()},
          {new_x, r * (x * h * h - new_x) - y * h * h * h, z * h});
}

// Puts a value into an operand, as an element.
void set(Case &c, size_t operand, const Int &value)
{
    const Curve &curve = curve_of(c);
    c.operands[operand] = curve.coordinate(mod(value * curve.radix, curve.p));
}

// A value whose element is awkward.
Int awkward_value(const Curve &curve, Random &random)
{
    return random.awkward(curve.field_bytes(), curve.p) * inverse(curve.radix, curve.p);
}

// Chooses X so that 3 (Z^2 - X), a factor of L, is awkward.
void aim_slope(Case &c, Random &random)
{
    const Curve &curve = curve_of(c);
    const Int z = from_big_endian(c.operands[2]) * inverse(curve.radix, curve.p);
    set(c, 0, z * z - awkward_value(curve, random) * inverse(3, curve.p));
}

// Chooses the points so that V and the new X are awkward. Z and H are 1.
void aim_new_x(Case &c, Random &random)
{
    const Curve &curve = curve_of(c);
    const Int v = awkward_value(curve, random);
    const Int r_squared = mod(awkward_value(curve, random) + 1 + 2 * v, curve.p);
    if (const auto r = square_root(r_squared, curve.p)) {
        const std::array<Int, 5> values = {v, 0, 1, v + 1, *r};
        for (size_t i = 0; i < values.size(); i++) {
            set(c, i, values.at(i));
        }
    }
}

// The first knob says whether to swap.
void formula_ladder(CurveRun &run)
{
    const size_t stride = run.element_size;
    const bool has_kernel = run.target.call_for_status("probe_has_co_z_step", {run.field()}) != 0;
    const unsigned swap = has_kernel ? run.knob(0) % 2 : 0;
    const std::string function =
        has_kernel ? run.curve.symbol() + "_co_z_step" : "mcv_co_z_formula";
    Bytes state = operands(run, 0, 4) + unwritten(2 * stride);
    if (has_kernel) {
        run.target.call(
            function, {residues(state, run.curve.p, 4 * stride), run.mask(swap != 0), run.field()});
    } else {
        CurveRun::Workspace w = {0, 0, unwritten(2 * stride) + state};
        run.run_method("co_z_formula", w);
        state = slice(w.registers, 2 * stride, state.size());
    }

    const Int xr = value(run, 1 - swap);
    const Int e = value(run, swap) - xr;
    const Int t = value(run, 3) + 2 * value(run, 2) * xr;
    const Int v = xr * e * e;
    const Int n = value(run, 2) * t * e;
    const Int w = value(run, 3) * t * e * e * e;
    const std::array<Int, 4> want = {t * t * (t * t + 2 * n), v * v + w, v - n - t * t, w * t * t};
    for (size_t i = 0; i < want.size(); i++) {
        const Int got = from_little_endian(slice(state, i * stride, run.element_size));
        run.expect("element " + std::to_string(i) + " of " + function, run.value_of(got),
                   mod(want.at(i), run.curve.p));
    }
}

const Rows<Operation> rows =
    over(weierstrass_curves(), {
                                   {"formula_double", "field", "eee", formula_double, aim_slope},
                                   {"formula_add", "field", "eeeee", formula_add, aim_new_x},
                               });

const Rows<Operation> ladder_rows =
    over(curves_with_a_minus_3(), {{"formula_ladder", "field", "eeee", formula_ladder}});

} // namespace
