// Optimal Prime Fields: the kernels of the curves' sizes, the rolled kernels and the public
// library. The last operand of every case gives u.
#include "opf.h"

#include <motecurve/opf.h>

#include "field_relations.h"

namespace
{

// The u of the curves of each size, and the least that gives a prime.
const std::map<size_t, std::vector<unsigned>> &prime_us()
{
    static const std::map<size_t, std::vector<unsigned>> us = {
        {160, {65356, 65361, 32830}},
        {192, {63108, 32791}},
        {224, {50643, 32815}},
        {256, {65497, 43920, 32776}},
    };
    return us;
}

size_t bits_of(const Case &c)
{
    const std::string &name = c.domain->name;
    const size_t knob = c.knobs[OPF_LENGTH_KNOB];
    if (name == "opf_short") {
        return 32 * (2 + knob % 8);
    }
    if (name == OPF_ANY_LENGTH) { // often the longest, where counts of bytes wrap
        return std::min<size_t>(32 * (2 + knob % 80), MCV_OPF_MAX_BITS);
    }
    return std::stoul(name.substr(3));
}

OpfField field_of(const Case &c)
{
    return {bits_of(c), from_big_endian(c.operands.back()) % 0x10000 | MCV_OPF_MIN_U};
}

// An operand is cut or repeated to the length, so that it keeps its top bytes and its runs.
Int element_of(const Case &c, size_t i)
{
    const Bytes &pattern = c.operands.at(i);
    Bytes bytes(bits_of(c) / 8);
    for (size_t at = 0; at < bytes.size() && !pattern.empty(); at++) {
        bytes[at] = pattern[at % pattern.size()];
    }
    return from_big_endian(bytes);
}

Domain domain(const std::string &name, size_t size)
{
    return {name, [size](char kind, Random &random) {
                if (kind == 'u' && prime_us().count(8 * size) != 0 && !random.one_in(3)) {
                    const std::vector<unsigned> &us = prime_us().at(8 * size);
                    return big_endian(us[random.below(us.size())], 2);
                }
                return random.awkward_bytes(kind == 'e' ? size : 2);
            }};
}

std::vector<Domain> curve_sizes()
{
    return {domain("opf160", 20), domain("opf192", 24), domain("opf224", 28), domain("opf256", 32)};
}

struct OpfRun : Run, OpfField {
    OpfRun(Target &target, const Case &c)
        : Run(target, c), OpfField(field_of(c)), a(element_of(c, 0)), b(element_of(c, 1))
    {
    }

    bool is_fixed() const { return input.domain->name == "opf" + std::to_string(bits); }

    // r = `name`(a, b) or `name`(a, rest...), by the function that the domain and a knob choose.
    Int call(const std::string &name, bool takes_b, const Args &rest = {})
    {
        if (is_fixed()) {
            return call_fixed("mcv_" + input.domain->name + "_" + name, takes_b, rest);
        }
        return call_rolled((knob(1) % 2 == 0 ? "mcv_opf_" : "mcv_opf_rolled_") + name, takes_b,
                           rest);
    }

    Int call_fixed(const std::string &function, bool takes_b, Args rest)
    {
        Bytes field;
        rest.push_back(target.opf_field(field, u.get_ui(), bits));
        return call_modulo(p, function, size, a, takes_b ? &b : nullptr, rest);
    }

    // On a live field, a public function succeeds and leaves the field as it was.
    void call_public(const std::string &function, const Args &args) const
    {
        const Bytes &field = *args[0].buffer;
        const Bytes before = slice(field, 0, field.size());
        expect_status(function, args, MCV_OK);
        expect("the field after " + function, field, before);
    }

    // The field comes first here.
    Int call_rolled(const std::string &function, bool takes_b, const Args &rest = {})
    {
        const bool b_is_a = takes_b && aliasing() % 16 >= 14;
        b = b_is_a ? a : b;
        Bytes field = set_up(target);
        std::array buffers = {unwritten(size), little_endian(a, size), little_endian(b, size)};
        Bytes &r = buffers.at(aliasing() % (takes_b ? 3 : 2));
        Args args = {scratch(field), residues(r, p), in(buffers[1])};
        if (takes_b) {
            args.push_back(in(buffers[b_is_a ? 1 : 2]));
        }
        args.insert(args.end(), rest.begin(), rest.end());
        if (function.find("rolled") == std::string::npos) {
            call_public(function, args);
        } else {
            target.call(function, args);
        }
        return from_little_endian(r);
    }

    void expect_congruent(const Int &got, const Int &want) const
    {
        expect(input.operation->name, mod(got, p), mod(want, p));
    }

    Int a, b;
};

void add(OpfRun &run)
{
    const Int r = run.call("add", true);
    run.expect_congruent(r, run.a + run.b);
}

void sub(OpfRun &run)
{
    const Int r = run.call("sub", true);
    run.expect_congruent(r, run.a - run.b);
}

void mul(OpfRun &run)
{
    const Int r = run.call("mul", true);
    run.expect_congruent(r * run.radix, run.a * run.b);
    if (!run.is_fixed() && std::min(run.a, run.b) < run.p) {
        run.expect("a product that must be below p", r, r % run.p);
    }
}

void sqr(OpfRun &run)
{
    run.expect_congruent(run.call("sqr", false) * run.radix, run.a * run.a);
}

void half(OpfRun &run)
{
    run.expect_congruent(2 * run.call("half", false), run.a);
}

void mul_small(OpfRun &run)
{
    const Int k = run.number(1, 2);
    run.expect_congruent(run.call("mul_small", false, {k.get_ui()}), k * run.a);
}

void reduce(OpfRun &run)
{
    run.expect("mcv_opf_reduce", run.call_rolled("mcv_opf_reduce", false), run.a % run.p);
}

// Few values of u give a prime. An element that shares a factor with p inverts to 0.
void invert(OpfRun &run)
{
    run.expect("opf_invert", run.call("invert", false),
               inverse(run.a, run.p) * run.radix * run.radix % run.p);
}

// The bytes are the element's own, or lie at an odd address.
void convert(OpfRun &run)
{
    const bool in_place = run.aliasing() % 2 != 0;
    Bytes field = run.set_up(run.target);
    Bytes bytes = unwritten(1) + big_endian(run.a, run.size);
    Bytes x = in_place ? big_endian(run.a, run.size) : unwritten(run.size);
    run.call_public("mcv_opf_from_bytes",
                    {out(field), residues(x, run.p), in_place ? in(x) : in(bytes, 1)});
    run.expect("mcv_opf_from_bytes", from_little_endian(x) % run.p, run.a * run.radix % run.p);

    x = little_endian(run.a, run.size);
    Arg output = out(in_place ? x : bytes);
    output.value = in_place ? 0 : 1;
    run.call_public("mcv_opf_to_bytes", {out(field), output, in(x)});
    run.expect("mcv_opf_to_bytes", in_place ? x : slice(bytes, 1, run.size),
               big_endian(run.a * inverse(run.radix, run.p) % run.p, run.size));
}

// k / ((a + b) (a - b))^2 as a user would compute it, which holds in either byte order.
void formula(OpfRun &run)
{
    const Int k = run.number(2, 2);
    const auto divisor = [&] { return mod(run.a * run.a - run.b * run.b, run.p); };
    while (run.aliasing() % 4 != 3 && divisor() != 0 && gcd(divisor(), run.p) != 1) {
        run.a = (run.a + 1) % run.radix; // so that most cases have an inverse
    }
    Bytes field = run.set_up(run.target);
    Bytes x = big_endian(run.a, run.size);
    Bytes y = big_endian(run.b, run.size);
    Bytes z = unwritten(run.size);
    const auto step = [&](const std::string &name, Bytes &r, Args args) {
        args.insert(args.begin(), {out(field), residues(r, run.p)});
        run.target.call("mcv_opf_" + name, args);
    };
    step("from_bytes", x, {in(x)});
    step("from_bytes", y, {in(y)});
    step("add", z, {in(x), in(y)});
    step("sub", y, {in(x), in(y)});
    step("mul", x, {in(z), in(y)});
    step("sqr", y, {in(x)});
    step("invert", x, {in(y)});
    step("mul_small", y, {in(x), k.get_ui()});
    step("reduce", x, {in(y)});
    run.target.call("mcv_opf_to_bytes", {out(field), out(z), in(x)});
    run.expect("the formula", from_big_endian(z),
               k * inverse(divisor() * divisor(), run.p) % run.p);
}

void check_prime(Run &run)
{
    const OpfField f = field_of(run.input);
    const Bytes fresh = f.set_up(run.target);
    Bytes field = fresh;
    run.expect_status("mcv_opf_check_prime", {out(field)},
                      f.is_prime() ? MCV_OK : MCV_ERR_NOT_PRIME);
    run.expect("the field after mcv_opf_check_prime", field, fresh);
}

int call_init(Target &target, Bytes &field, size_t size, const Int &u, size_t bits)
{
    if (target.probe("size_bytes") == 2) {
        return target.call_for_status(
            "probe_opf_init", {out(field), size, u.get_ui() >> 16, u.get_ui() & 0xffff, bits});
    }
    return target.call_for_status("mcv_opf_init", {out(field), size, u.get_ui(), bits});
}

// The length, the size and u, each legal or on either side of its limits.
void init(Run &run)
{
    constexpr std::array<size_t, 8> LENGTHS = {0, 32, 63, 80, 161, 2049, 2080, 0xffe0};
    constexpr std::array<uint32_t, 8> US = {0,      1,       0x7fff,  0x8000,
                                            0xffff, 0x10000, 0x18000, 0xffffffff};
    const size_t legal_bits = bits_of(run.input);
    const size_t bits = run.knob(1) % 4 == 0 ? LENGTHS.at(run.knob(1) / 4 % 8) : legal_bits;
    const Int u = run.knob(1) % 4 == 1 ? Int(US.at(run.knob(1) / 4 % 8)) : run.number(0, 2);
    const size_t needed = 4 * (6 * legal_bits / 32 + 7);
    const size_t tiny = run.aliasing() / 6 % 5;
    const std::array<size_t, 6> sizes = {tiny, needed - 1, needed, needed, needed, needed + 5};
    const size_t size = sizes.at(run.aliasing() % sizes.size());

    Bytes field = unwritten(size);
    Bytes want = field;
    std::fill_n(want.begin(), size < 2 ? 0 : 2, 0);
    int status = bits != legal_bits ? MCV_ERR_LENGTH : MCV_ERR_SCRATCH;
    if (bits == legal_bits && size >= needed) {
        status = (u >> 15) == 1 ? MCV_OK : MCV_ERR_MODULUS;
        std::fill_n(want.begin(), needed, 0);
    }
    run.expect("the status of mcv_opf_init", call_init(run.target, field, size, u, bits), status);
    if (status == MCV_OK) { // how p is held is private
        std::fill_n(field.begin(), sizeof(mcv_opf), 0);
    }
    run.expect("mcv_opf_init", field, want);
}

// A field that was live until it was zeroed or refused, in one of the ways that there are.
Bytes dead_field(const OpfRun &run)
{
    Bytes field = run.set_up(run.target);
    const size_t size = field.size();
    const std::array<std::tuple<size_t, Int, size_t>, 5> refusals = {{
        {size, run.u, run.bits + 8},
        {size, run.u, 32},
        {size - 1, run.u, run.bits},
        {2, run.u, run.bits}, // the size of a pointer, on the smallest processors
        {size, run.u - MCV_OPF_MIN_U, run.bits},
    }};
    const size_t way = run.aliasing() % (refusals.size() + 1);
    if (way == refusals.size()) {
        run.target.call("mcv_wipe", {out(field), size});
    } else {
        const auto &[given_size, u, bits] = refusals.at(way);
        if (call_init(run.target, field, given_size, u, bits) == MCV_OK) {
            throw Failure("mcv_opf_init takes an illegal field");
        }
    }
    return field;
}

// Nothing is written: the field and the output are passed as inputs, which a call must not change.
void dead(OpfRun &run)
{
    const Bytes field = dead_field(run);
    const Bytes r = unwritten(run.size);
    const Bytes a = little_endian(run.a, run.size);
    const std::map<std::string, Args> calls = {
        {"add", {in(r), in(a), in(a)}}, {"sub", {in(r), in(a), in(a)}},
        {"mul", {in(r), in(a), in(a)}}, {"mul_small", {in(r), in(a), 3}},
        {"sqr", {in(r), in(a)}},        {"invert", {in(r), in(a)}},
        {"reduce", {in(r), in(a)}},     {"from_bytes", {in(r), in(a)}},
        {"to_bytes", {in(r), in(a)}},   {"check_prime", {}},
    };
    for (auto [name, args] : calls) {
        args.insert(args.begin(), in(field));
        run.expect_status("mcv_opf_" + name, args, MCV_ERR_STATE);
    }
}

// Gives the first `count` operands the field's length and lets `aim` rewrite them. Then it may
// multiply the first by `scale`, so that it is a Montgomery product that has the residue aimed at.
template <typename Aim>
void relate(Case &c, Random &random, size_t count, const Int &scale, Aim aim)
{
    const OpfField field = field_of(c);
    if (field.size > MAX_OPERAND_BYTES) {
        return;
    }
    Case elements = c;
    elements.operands.resize(count);
    for (size_t i = 0; i < count; i++) {
        elements.operands[i] = big_endian(random.awkward(field.size, field.p), field.size);
    }
    aim(elements, random, field.p);
    if (scale != 1 && random.one_in(2)) {
        Bytes &first = elements.operands[0];
        first = big_endian(from_big_endian(first) * scale % field.p, field.size);
    }
    std::copy(elements.operands.begin(), elements.operands.end(), c.operands.begin());
}

// The kernels choose their multiple of p by the top 16 bits, so half of the sums aim at those.
void relate_sum(Case &c, Random &random)
{
    relate(c, random, 2, 1, [](Case &elements, Random &r, const Int &p) {
        if (r.one_in(2)) {
            aim_sum(elements, r, p);
            return;
        }
        const size_t size = elements.operands[0].size();
        const Int a = from_big_endian(elements.operands[0]);
        const Int near_p = p + (r.one_in(2) ? 1 : -1) * r.round(1 + r.below(size - 2));
        elements.operands[1] = big_endian(r.one_in(2) ? Int(near_p - a) : Int(a + near_p), size);
    });
}

void relate_product(Case &c, Random &random)
{
    relate(c, random, 2, pow2(bits_of(c)), aim_product);
}

void relate_square(Case &c, Random &random)
{
    relate(c, random, 1, pow2(bits_of(c) / 2), aim_square);
}

// Half of these aim at a multiple of p - 1, whose top bits u divides exactly.
void relate_multiple(Case &c, Random &random)
{
    const Int k = std::max(Int(from_big_endian(c.operands[1]) % 0x10000), Int(1));
    relate(c, random, 1, 1, [&](Case &elements, Random &r, const Int &p) {
        if (r.one_in(2)) {
            aim_multiple(elements, r, p, k);
            return;
        }
        const Int goal = (p - 1) * (1 + r.below(k.get_ui()));
        elements.operands[0] = big_endian(goal / k + r.below(2), elements.operands[0].size());
    });
}

void relate_element(Case &c, Random &random)
{
    relate(c, random, 1, 1, [](Case &, Random &, const Int &) {});
}

// Half of these are a multiple of a small factor of p, if it has one, or of p over that factor.
void relate_inverse(Case &c, Random &random)
{
    relate(c, random, 1, 1, [](Case &elements, Random &r, const Int &p) {
        const Int factor = gcd(p, Int::primorial(3 + r.below(1000)));
        if (factor != 1 && r.one_in(2)) {
            const Int step = r.one_in(2) ? factor : Int(p / factor);
            Bytes &a = elements.operands[0];
            a = big_endian(std::max(Int(from_big_endian(a) / step), Int(1)) * step, a.size());
        }
    });
}

// Moves u up to the next that gives a prime, if there is one.
void relate_prime(Case &c, Random & /*random*/)
{
    OpfField field = field_of(c);
    while (field.u < MCV_OPF_MAX_U && !field.is_prime()) {
        field = {field.bits, field.u + 1};
    }
    c.operands.back() = big_endian(field.u, 2);
}

// At any length, the kernels cost too much to be in the family that the simulators fuzz.
std::vector<Operation> arithmetic(const std::string &prefix, const std::string &family)
{
    return {
        {prefix + "add", family, "eeu", add, relate_sum},
        {prefix + "sub", family, "eeu", sub, relate_sum},
        {prefix + "mul", family, "eeu", mul, relate_product},
        {prefix + "sqr", family, "eu", sqr, relate_square},
        {prefix + "mul_small", family, "eku", mul_small, relate_multiple},
    };
}

const Rows<Operation> fixed = over(curve_sizes(), arithmetic("opf_field_", "field"));
const Rows<Operation> fixed_half =
    over(curve_sizes(), {{"opf_field_half", "field", "eu", half, relate_element}});
const Rows<Operation> rolled = over({domain("opf_short", 36)}, arithmetic("opf_rolled_", "field"));
const Rows<Operation> any_length = over({domain(OPF_ANY_LENGTH, 128)}, arithmetic("opf_", "group"));
const Rows<Operation> set_up =
    over({domain(OPF_ANY_LENGTH, 128)},
         {{"opf_init", "field", "u", init}, {"opf_dead", "field", "eu", dead}});
const Rows<Operation> library = over({domain("opf_short", 36), domain(OPF_ANY_LENGTH, 128)},
                                     {
                                         {"opf_reduce", "group", "eu", reduce, relate_element},
                                         {"opf_invert", "group", "eu", invert, relate_inverse},
                                         {"opf_convert", "group", "eu", convert, relate_element},
                                     });
const Rows<Operation> as_a_user = over({domain("opf_short", 36), domain("opf2048", 128)},
                                       {{"opf_formula", "api", "eeku", formula}});
// A long field takes a simulator too long. tests/checks/opf_primes.cpp has those.
const Rows<Operation> primality =
    over({domain("opf_short", 36)}, {{"opf_check_prime", "api", "u", check_prime, relate_prime}});

} // namespace

Bytes OpfField::set_up(Target &target) const
{
    Bytes field = unwritten(MCV_OPF_SPACE(bits) * sizeof(mcv_opf));
    if (call_init(target, field, field.size(), u, bits) != MCV_OK) {
        throw Failure("mcv_opf_init refuses a legal field");
    }
    return field;
}
