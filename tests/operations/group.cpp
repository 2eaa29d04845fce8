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

Arg result(const CurveRun &run, Bytes &packed)
{
    return residues(packed, run.curve.p);
}

Int coordinate(const CurveRun &run, const Bytes &packed, size_t i)
{
    const Int element = from_little_endian(slice(packed, i * run.element_size, run.element_size));
    return element * inverse(run.curve.radix, run.curve.p) % run.curve.p;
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

    bool is_exceptional() const { return p.infinite || p == q; }

    Bytes packed;
    Point p, q;
};

void add(CurveRun &run, const std::string &function, bool is_complete)
{
    Addition a(run);
    if (is_complete && a.p.infinite) {
        return; // outside its contract
    }
    Bytes q = affine(run, a.q);
    run.target.call(function, {result(run, a.packed), scratch(q), run.descriptor()});
    const Point want =
        a.is_exceptional() && !is_complete ? Point::infinity() : run.curve.add(a.p, a.q);
    expect_point(run, function, from_jacobian(run, a.packed), want);
}

// For a function that returns whether its result is finite, which this returns too.
bool expect_finite(CurveRun &run, const std::string &function, const Args &args, const Point &want)
{
    const bool finite = run.target.call_for_status(function, args) != 0;
    run.expect("whether the result of " + function + " is finite", Int(finite),
               Int(!want.infinite));
    return finite;
}

// A curve's routine by its own name, or now and then through the descriptor.
std::string step(const CurveRun &run, const std::string &name)
{
    return (run.knob(1) / 64 == 3 ? "mcv" : run.curve.symbol()) + "_" + name;
}

void point_double(CurveRun &run)
{
    Bytes packed = jacobian(run, point(run, 0), run.element(1));
    const Point p = from_jacobian(run, packed);
    run.target.call(step(run, "point_double"), {result(run, packed), run.descriptor()});
    expect_point(run, "mcv_point_double", from_jacobian(run, packed), run.curve.add(p, p));
}

void point_add(CurveRun &run)
{
    add(run, step(run, "point_add"), false);
}

void point_add_complete(CurveRun &run)
{
    add(run, "mcv_point_add_complete", true);
}

void point_add_var(CurveRun &run)
{
    Addition a(run);
    const Point want = run.curve.add(a.p, a.q);
    const unsigned negative = run.knob(1) / 8 % 2;
    const Bytes q = affine(run, negative != 0 ? run.curve.negate(a.q) : a.q);
    if (expect_finite(
            run, "mcv_point_add_var",
            {result(run, a.packed), a.p.infinite ? 0U : 1U, in(q), negative, run.descriptor()},
            want)) {
        expect_point(run, "mcv_point_add_var", from_jacobian(run, a.packed), want);
    }
}

void point_add_co_z(CurveRun &run)
{
    Addition a(run);
    const Bytes q = jacobian(run, a.q, run.element(1));
    Bytes delta = pack(run, {coordinate(run, q, 0) - coordinate(run, a.packed, 0),
                             coordinate(run, q, 1) - coordinate(run, a.packed, 1)});
    run.target.call("mcv_point_add_co_z", {result(run, a.packed), result(run, delta), run.field()});
    const Point want = a.is_exceptional() ? Point::infinity() : run.curve.add(a.p, a.q);
    expect_point(run, "mcv_point_add_co_z", from_jacobian(run, a.packed), want);
    if (!want.infinite) {
        const Bytes z = slice(a.packed, 2 * run.element_size, run.element_size);
        expect_point(run, "the old point of mcv_point_add_co_z", from_jacobian(run, delta + z),
                     a.p);
    }
}

void point_to_affine(CurveRun &run)
{
    Bytes packed = jacobian(run, point(run, 0), run.element(1));
    const Point want = from_jacobian(run, packed);
    Bytes separate = unwritten(2 * run.element_size);
    Bytes &r = run.knob(0) % 4 < 2 ? packed : separate;
    run.target.call("mcv_point_to_affine", {result(run, r), scratch(packed), run.field()});
    expect_affine(run, "mcv_point_to_affine", r, want);
}

void odd_multiples(CurveRun &run)
{
    const size_t size = run.element_size;
    const size_t entries = run.target.probe("window_entries");
    const Point q = point(run, 0);
    Bytes table = unwritten(entries * 2 * size);
    Bytes room = jacobian(run, q, std::max(Int(run.element(0) % run.curve.p), Int(1)));
    run.target.call("mcv_odd_multiples", {result(run, table), scratch(room), run.descriptor()});
    for (size_t i = 0; i < entries; i++) {
        expect_affine(run, "mcv_odd_multiples", slice(table, 2 * i * size, 2 * size),
                      run.curve.multiply(2 * i + 1, q));
    }
}

Int nonzero_scalar(const CurveRun &run, size_t i)
{
    return std::max(run.scalar(i), Int(1));
}

// Calls a function that leaves in q the x of k times the point that q stands for.
void multiply(CurveRun &run, const std::string &function, Bytes q, const Int &k, const Point &point)
{
    run.target.call(function,
                    {result(run, q), in(little_endian(k, run.scalar_size)), run.descriptor()});
    run.expect(function, coordinate(run, q, 0), run.curve.multiply(k, point).x);
}

void mul_variable_base(CurveRun &run)
{
    const Point q = point(run, 1);
    multiply(run, "mcv_mul_variable_base", affine(run, q), nonzero_scalar(run, 0), q);
}

void mul_fixed_base(CurveRun &run)
{
    const Int k = nonzero_scalar(run, 0);
    Bytes r = unwritten(2 * run.element_size);
    run.target.call("mcv_mul_fixed_base",
                    {result(run, r), in(little_endian(k, run.scalar_size)), run.descriptor()});
    expect_affine(run, "mcv_mul_fixed_base", r, run.curve.multiply(k, run.curve.g));
}

// The first knob can make the addend equal or opposite to the multiple.
void mul_add(CurveRun &run)
{
    const Curve &c = run.curve;
    if (c.lambda != 0 && run.target.probe("window_entries") != 0) {
        return; // such a curve multiplies jointly instead
    }
    const Int v = nonzero_scalar(run, 0);
    const Point multiple = c.multiply(v, point(run, 1));
    const std::array choices = {multiple, c.negate(multiple), point(run, 2), point(run, 2)};
    const Point &other = choices.at(run.knob(0) % choices.size());
    const Point want = c.add(multiple, other);
    Bytes q = jacobian(run, point(run, 1), 1);
    if (expect_finite(run, "mcv_mul_add_var",
                      {result(run, q), in(little_endian(v, run.scalar_size)),
                       in(affine(run, other)), run.descriptor()},
                      want)) {
        multiply(run, "mcv_mul_sum", q, v, want);
    }
}

// The digits of k as lib/weierstrass/glv.h describes them, each as its value mod n.
std::vector<Int> eisenstein_digits(CurveRun &run, const Int &k)
{
    const Curve &c = run.curve;
    const std::array<Int, 4> entries = {1, 1 + 2 * c.lambda, -1 + 2 * c.lambda, -3};
    const std::array<Int, 3> powers = {1, c.lambda, c.lambda * c.lambda};
    Bytes fields = unwritten(bit_length(c.n) / 4 + 1);
    run.target.call("mcv_glv_recode",
                    {out(fields), in(little_endian(k, run.scalar_size)), run.descriptor()});
    std::vector<Int> digits;
    for (const uint8_t field : fields) {
        digits.emplace_back(entries.at(field % 4) * powers.at(field / 4 % 4) *
                            (field < 16 ? 1 : -1));
    }
    return digits;
}

// The value of the digits from `first` up.
Int in_base_4(const std::vector<Int> &digits, size_t first)
{
    Int sum = 0;
    for (size_t i = digits.size(); i-- != first;) {
        sum = 4 * sum + digits[i];
    }
    return sum;
}

void glv_recode(CurveRun &run)
{
    const Int k = run.scalar(0);
    run.expect("mcv_glv_recode", mod(in_base_4(eisenstein_digits(run, k), 0), run.curve.n), k);
}

// The addend is solved for, so that at the step of the second knob the sum is a unit times what is
// added to it. The first knob picks the unit, or has the two table points of that step cancel, or
// leaves the points unrelated.
void glv_multiply_jointly(CurveRun &run)
{
    const Curve &c = run.curve;
    const Int s = nonzero_scalar(run, 0);
    const Int v = nonzero_scalar(run, 1);
    const std::vector<Int> first = eisenstein_digits(run, s);
    const std::vector<Int> second = eisenstein_digits(run, s * v % c.n);
    const size_t at = run.knob(1) % first.size();
    const unsigned choice = run.knob(0) % 8;
    Int unit = 1;
    for (unsigned i = 0; i < choice; i++) {
        unit *= -c.lambda;
    }
    const int weight = choice < 6 ? 4 : 0;
    const Int ratio =
        mod((unit * second[at] - weight * in_base_4(second, at + 1)) *
                inverse(mod(weight * in_base_4(first, at + 1) - unit * first[at], c.n), c.n),
            c.n);
    const Point addend = choice == 7 ? c.g : c.multiply(ratio, point(run, 2));
    const Point want = c.multiply(s, c.add(c.multiply(v, point(run, 2)), addend));
    Bytes q = jacobian(run, point(run, 2), 1);
    Bytes weight_of_q = little_endian(v, run.scalar_size);
    if (expect_finite(run, "mcv_glv_multiply_jointly",
                      {result(run, q), scratch(weight_of_q), in(affine(run, addend)),
                       in(little_endian(s, run.scalar_size)), run.descriptor()},
                      want)) {
        expect_affine(run, "mcv_glv_multiply_jointly", q, want);
    }
}

void mul_double_base(CurveRun &run)
{
    const Curve &c = run.curve;
    const Int u = run.scalar(0);
    const Int v = nonzero_scalar(run, 1);
    const Point want = c.add(c.multiply(u, c.g), c.multiply(v, point(run, 2)));
    Bytes sum = affine(run, point(run, 2)) + unwritten(2 * run.element_size);
    if (!expect_finite(run, "mcv_mul_double_base_var",
                       {result(run, sum), in(little_endian(u, run.scalar_size)),
                        in(little_endian(v, run.scalar_size)), run.descriptor()},
                       want)) {
        return;
    }
    for (const int error : {0, 1}) {
        Bytes copy = sum;
        Bytes r = little_endian((want.x + error) % c.n, run.scalar_size);
        const int verdict = run.target.call_for_status(
            "mcv_sum_has_x_var", {scratch(copy), scratch(r), run.descriptor()});
        run.expect("mcv_sum_has_x_var", Int(verdict), Int(error == 0));
    }
}

// Signing skips a nonce only if r or s is 0, which no test can bring about.
void nonce(CurveRun &run)
{
    const unsigned skip = run.knob(0) % 3;
    const Bytes digest = run.bytes(1, 32);
    Bytes k = unwritten(run.scalar_size);
    run.target.call("probe_nonce", {out(k), in(run.curve.scalar(run.scalar(0))), in(digest), skip,
                                    run.descriptor()});
    run.expect(
        "mcv_nonce", from_little_endian(k),
        model::nonce(run.curve, run.scalar(0), model::leftmost_bits(run.curve, digest), {}, skip)
            .k);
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
             {"point_double", "group", "ee", unless_small<point_double>},
             {"point_add", "group", "eee", unless_small<point_add>},
             {"point_add_co_z", "group", "eee", unless_small<point_add_co_z>},
             {"point_add_complete", "group", "eee", unless_small<point_add_complete>},
             {"point_add_var", "group", "eee", unless_small<point_add_var>},
             {"point_to_affine", "group", "ee", unless_small<point_to_affine>},
             {"odd_multiples", "group", "e", unless_small<odd_multiples>},
             {"mul_variable_base", "group", "se", mul_variable_base},
             {"mul_fixed_base", "group", "s", mul_fixed_base},
             {"mul_add", "group", "see", mul_add},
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

const Rows<Operation> glv_rows = over(
    glv_curves(), {
                      {"glv_recode", "group", "s", unless_small<glv_recode>},
                      {"glv_multiply_jointly", "group", "sse", unless_small<glv_multiply_jointly>},
                  });

} // namespace
