// The group law and scalar multiplication. An operand that stands for a point is an x, moved up to
// the next that is on the curve; the bits of the second knob choose between the two y.
#include <array>

#include "../reference/model.h"
#include "curve_run.h"

namespace
{

Point point(const CurveRun &run, size_t i)
{
    return run.curve.lift(run.element(i), (run.knob(1) >> i & 1) != 0);
}

// Coordinates side by side. Half the time, those that have room are left unreduced.
Bytes pack(const CurveRun &run, const std::vector<Int> &coordinates)
{
    Bytes packed;
    for (const Int &coordinate : coordinates) {
        Int value = mod(coordinate * run.curve.radix, run.curve.p);
        if (run.aliasing() % 2 != 0 && value + run.curve.p < pow2(8 * run.element_size)) {
            value += run.curve.p;
        }
        packed = packed + little_endian(value, run.element_size);
    }
    return packed;
}

Bytes affine(const CurveRun &run, const Point &q)
{
    return pack(run, {q.x, q.y});
}

// With z = 0 this is infinity, whatever X and Y are.
Bytes jacobian(const CurveRun &run, const Point &q, const Int &z)
{
    const Int scale = z % run.curve.p == 0 ? Int(run.knob(0) % 2) : z;
    return pack(run, {q.x * scale * scale, q.y * scale * scale * scale, z});
}

// The registers from X on.
Bytes sum_of(const CurveRun &run, const CurveRun::Workspace &w)
{
    return slice(w.registers, 2 * run.element_size, 3 * run.element_size);
}

Int coordinate(const CurveRun &run, const Bytes &packed, size_t i)
{
    const Int element = from_little_endian(slice(packed, i * run.element_size, run.element_size));
    return run.value_of(element);
}

Point from_jacobian(const CurveRun &run, const Bytes &packed)
{
    const Int &p = run.curve.p;
    const Int w = inverse(coordinate(run, packed, 2), p);
    return {coordinate(run, packed, 0) * w * w % p, coordinate(run, packed, 1) * w * w * w % p,
            w == 0};
}

// Infinity shows as (0, 0).
void expect_point(const CurveRun &run, const std::string &what, const Point &got, const Point &want)
{
    run.expect(what, run.curve.encode(got) + Bytes{static_cast<uint8_t>(got.infinite)},
               run.curve.encode(want) + Bytes{static_cast<uint8_t>(want.infinite)});
}

void expect_affine(const CurveRun &run, const std::string &what, const Bytes &got,
                   const Point &want)
{
    run.expect(what, run.curve.encode({coordinate(run, got, 0), coordinate(run, got, 1)}),
               run.curve.encode(want));
}

// Operands: p, its Z, and q, unless the first knob makes q equal or opposite to p.
struct Addition {
    explicit Addition(const CurveRun &run)
        : packed(jacobian(run, point(run, 0), run.element(1))), p(from_jacobian(run, packed)),
          q(point(run, 2))
    {
        if (run.knob(0) % 8 >= 6) {
            q = run.knob(0) % 2 == 0 ? point(run, 0) : run.curve.negate(point(run, 0));
        }
    }

    Bytes packed;
    Point p, q;
};

void point_double(CurveRun &run)
{
    const Bytes packed = jacobian(run, point(run, 0), run.element(1));
    const Point p = from_jacobian(run, packed);
    CurveRun::Workspace w = {0, 0, unwritten(2 * run.element_size) + packed};
    run.run_method("double_sum", w);
    expect_point(run, "mcv_double_sum", from_jacobian(run, sum_of(run, w)), run.curve.add(p, p));
}

void point_add(CurveRun &run)
{
    const Addition a(run);
    CurveRun::Workspace w = {0, 0, affine(run, a.q) + a.packed};
    run.run_method("add_p_to_sum", w);
    expect_point(run, "mcv_add_p_to_sum", from_jacobian(run, sum_of(run, w)),
                 a.p.infinite || a.p == a.q ? Point::infinity() : run.curve.add(a.p, a.q));
}

void point_add_or_double(CurveRun &run)
{
    const Addition a(run);
    if (a.p.infinite) {
        return; // outside its contract
    }
    CurveRun::Workspace w = {0, 0, affine(run, a.q) + a.packed};
    run.run_method("add_or_double", w);
    expect_point(run, "mcv_add_or_double", from_jacobian(run, sum_of(run, w)),
                 run.curve.add(a.p, a.q));
}

void point_to_affine(CurveRun &run)
{
    const Bytes packed = jacobian(run, point(run, 0), run.element(1));
    CurveRun::Workspace w = {0, 0, unwritten(2 * run.element_size) + packed};
    run.run_method("to_affine", w);
    expect_affine(run, "mcv_divide_by_z", w.registers, from_jacobian(run, packed));
}

void odd_multiples(CurveRun &run)
{
    constexpr size_t TABLE = 7; // its first register
    const size_t size = run.element_size;
    const size_t entries = run.target.probe("window_entries");
    const Point q = point(run, 0);
    CurveRun::Workspace w = {0, 0, affine(run, q) + unwritten((TABLE - 2 + 2 * entries) * size)};
    run.run_method("odd_multiples", w);
    for (size_t i = 0; i < entries; i++) {
        expect_affine(run, "the odd multiples",
                      slice(w.registers, (TABLE + 2 * i) * size, 2 * size),
                      run.curve.multiply(2 * i + 1, q));
    }
}

Int nonzero_scalar(const CurveRun &run, size_t i)
{
    return std::max(run.scalar(i), Int(1));
}

// Runs a method that leaves k times that point in P.
CurveRun::Workspace multiply(CurveRun &run, const std::string &method, const Point &point,
                             CurveRun::Workspace w)
{
    const Point want = run.curve.multiply(w.k, point);
    run.run_method(method, w);
    expect_affine(run, "mcv_" + method, w.registers, want);
    return w;
}

void mul_variable_base(CurveRun &run)
{
    const Point q = point(run, 1);
    multiply(run, "multiply_point", q, {0, nonzero_scalar(run, 0), affine(run, q)});
}

void mul_fixed_base(CurveRun &run)
{
    const Int k = nonzero_scalar(run, 0);
    const auto w =
        multiply(run, "multiply_base", run.curve.g, {1, k, unwritten(2 * run.element_size)});
    run.expect("the scalars after mcv_multiply_base", w.k + w.l, k + 1);
}

// The first knob can halve the scalar's length, as ECMQV does.
void mul_public(CurveRun &run)
{
    const Point q = point(run, 1);
    const size_t shift = run.knob(0) % 2 * bit_length(run.curve.n) / 2;
    const Int k = std::max(Int(run.scalar(0) >> shift), Int(1));
    const auto w = multiply(run, "multiply_point_var", q, {0, k, affine(run, q)});
    run.expect("the scalars after mcv_multiply_point_var", w.k + w.l, k);
}

// The digits of k as lib/weierstrass/glv.h describes them, each as its value mod n.
std::vector<Int> eisenstein_digits(CurveRun &run, const Int &k)
{
    const Curve &c = run.curve;
    const std::array<Int, 4> entries = {1, 1 + 2 * c.lambda, -1 + 2 * c.lambda, -3};
    const std::array<Int, 3> powers = {1, c.lambda, c.lambda * c.lambda};
    const size_t size = run.element_size + 4;
    CurveRun::Workspace w = {0, k, {}};
    run.run_method("glv_recode", w);
    std::vector<Int> digits;
    for (const uint8_t field :
         slice(little_endian(w.l, size) + little_endian(w.k, size), 0, bit_length(c.n) / 4 + 1)) {
        digits.emplace_back(entries.at(field % 4) * powers.at(field / 4 % 4) *
                            (field < 16 ? 1 : -1));
    }
    return digits;
}

void glv_recode(CurveRun &run)
{
    const Int k = run.scalar(0);
    const std::vector<Int> digits = eisenstein_digits(run, k);
    Int sum = 0;
    for (size_t i = digits.size(); i-- != 0;) {
        sum = 4 * sum + digits[i];
    }
    run.expect("mcv_glv_recode", mod(sum, run.curve.n), k);
}

// The first knob can make the two multiples equal or opposite.
void mul_double_base(CurveRun &run)
{
    const Curve &c = run.curve;
    const Int l = run.scalar(0);
    const Int k = nonzero_scalar(run, 1);
    Point q = point(run, 2);
    if (run.knob(0) % 8 >= 6 && l != 0) {
        q = c.multiply(mod((run.knob(0) % 2 == 0 ? 1 : -1) * l * inverse(k, c.n), c.n), c.g);
    }
    const Point want = c.add(c.multiply(l, c.g), c.multiply(k, q));
    CurveRun::Workspace sum = {l, k, affine(run, q) + unwritten(3 * run.element_size)};
    run.run_method("sum", sum);
    run.expect("whether mcv_sum_multiples_var is finite", sum.l, Int(!want.infinite));
    for (const int error : {0, 1}) {
        CurveRun::Workspace w = {sum.l, (want.x + error) % c.n, sum.registers};
        if (w.k != 0) {
            run.expect("mcv_sum_has_x_var", Int(run.run_method("sum_has_x", w) == 0),
                       Int(error == 0 && !want.infinite));
        }
    }
}

// Signing skips a nonce only if r or s is 0, which no test can bring about.
void nonce(CurveRun &run)
{
    const Curve &c = run.curve;
    const unsigned skip = run.knob(0) % 3;
    const Int e = model::leftmost_bits(c, run.bytes(1, model::hash_of(c).bytes));
    CurveRun::Workspace w = {e % c.n, skip, c.scalar(run.scalar(0))};
    run.run_method("nonce", w);
    run.expect("mcv_find_nonce", w.k, model::nonce(c, run.scalar(0), e, {}, skip).k);
}

// For what MCV_SMALL leaves out.
template <void (*CHECK)(CurveRun &)> void unless_small(CurveRun &run)
{
    if (run.target.probe("window_entries") != 0) {
        CHECK(run);
    }
}

const Rows<Operation> rows =
    over(weierstrass_curves(),
         {
             {"point_double", "group", "ee", point_double},
             {"point_add", "group", "eee", point_add},
             {"point_add_or_double", "group", "eee", unless_small<point_add_or_double>},
             {"point_to_affine", "group", "ee", unless_small<point_to_affine>},
             {"odd_multiples", "group", "e", unless_small<odd_multiples>},
             {"mul_variable_base", "group", "se", mul_variable_base},
             {"mul_fixed_base", "group", "s", mul_fixed_base},
             {"mul_public", "group", "se", mul_public},
             {"mul_double_base", "group", "sse", mul_double_base},
             {"nonce", "group", "sd", nonce},
         });

std::vector<Domain> glv_curves()
{
    std::vector<Domain> domains;
    for (const Domain &domain : weierstrass_curves()) {
        if (curve_named(domain.name).lambda != 0) {
            domains.push_back(domain);
        }
    }
    return domains;
}

const Rows<Operation> glv_rows =
    over(glv_curves(), {
                           {"glv_recode", "group", "s", unless_small<glv_recode>},
                       });

} // namespace
