// The fields of Ted127. An operand is a big-endian number, whose low half is the real part.
#include "fp127.h"

#include "../reference/ted127.h"
#include "operation.h"

namespace
{

using ted127::Fp2;
using ted127::p;

constexpr size_t FP = 16;
constexpr size_t FP2 = 32;

Fp2 element(const Int &packed)
{
    return Fp2(little_endian(packed, FP2));
}

// Any of the two or three numbers of 128 bits that stand for a.
Int spelling(const Int &a, Random &random)
{
    const Int value = mod(a, p()) + random.below(3) * p();
    return value < pow2(128) ? value : value - p();
}

Bytes spelling(const Fp2 &a, Random &random)
{
    return big_endian(spelling(a.im, random), FP) + big_endian(spelling(a.re, random), FP);
}

Bytes operand(char kind, Random &random)
{
    const auto part = [&] {
        return big_endian(random.awkward(FP, p() * (1 + random.below(2))), FP);
    };
    return kind == 'e' ? part() : part() + part();
}

enum Kind { SUM, DIFFERENCE, PRODUCT, SQUARE };

template <Kind KIND> Fp2 apply(const Fp2 &a, const Fp2 &b)
{
    return KIND == SUM ? a + b : KIND == DIFFERENCE ? a - b : a * (KIND == PRODUCT ? b : a);
}

// Solves for the last operand, so that the result is rare.
template <Kind KIND> void aim(Case &c, Random &random)
{
    const size_t size = c.operation->kinds[0] == 'e' ? FP : FP2;
    const Fp2 a = element(from_big_endian(c.operands[0]) % pow2(8 * size));
    const Fp2 goal(rare_fp127_residue(random), size == FP ? 0 : rare_fp127_residue(random));
    const Fp2 last = KIND == SUM          ? goal - a
                     : KIND == DIFFERENCE ? a - goal
                     : KIND == PRODUCT    ? goal / a
                                          : goal.sqrt().value_or(a);
    c.operands.back() = slice(spelling(last, random), FP2 - size, size);
}

template <Kind KIND> void kernel(Run &run)
{
    const std::string function = "mcv_" + run.input.operation->name;
    const size_t size = run.input.operation->kinds[0] == 'e' ? FP : FP2;
    const Int a = run.number(0, size);
    Int b = run.number(KIND == SQUARE ? 0 : 1, size);
    const Int r = run.call_modulo(p(), function, size, a, KIND == SQUARE ? nullptr : &b, {});
    run.expect(function, element(r).bytes(), apply<KIND>(element(a), element(b)).bytes());
}

void fp127_sqr_times(Run &run)
{
    const size_t count = 1 + run.knob(0) % 3;
    const Int a = run.number(0, FP);
    Bytes r = unwritten(FP);
    run.target.call("mcv_fp127_sqr_times", {residues(r, p()), in(little_endian(a, FP)), count});
    Int want = a;
    for (size_t i = 0; i < count; i++) {
        want = want * want % p();
    }
    run.expect("mcv_fp127_sqr_times", Int(from_little_endian(r) % p()), want);
}

void fp2_misc(Run &run)
{
    const Bytes a = little_endian(run.number(0, FP2), FP2);
    const Fp2 value(a);
    const bool negate = run.knob(0) % 2 != 0;
    run.expect("mcv_fp2_is_canonical", run.call_for_limb("mcv_fp2_is_canonical", {in(a)}),
               run.mask(value.bytes() == a));

    Bytes r = a;
    run.expect("the mask of mcv_fp2_canonicalize",
               run.call_for_limb("mcv_fp2_canonicalize", {out(r)}), run.mask(value == Fp2()));
    run.expect("mcv_fp2_canonicalize", r, value.bytes());

    r = a;
    run.target.call("mcv_fp2_negate_if", {residues(r, p()), run.mask(negate)});
    run.expect("mcv_fp2_negate_if", Fp2(r).bytes(), (negate ? Fp2() - value : value).bytes());
}

// Two fractions, a / b and then b / a.
void fp2_divide(Run &run)
{
    const Bytes a = little_endian(run.number(0, FP2), FP2);
    const Bytes b = little_endian(run.number(1, FP2), FP2);
    Bytes r = a + b + b + a;
    run.target.call("mcv_fp2_divide", {residues(r, p()), 2});
    run.expect("the first quotient", Fp2(slice(r, 0, FP2)).bytes(), (Fp2(a) / Fp2(b)).bytes());
    run.expect("the second quotient", Fp2(slice(r, 2 * FP2, FP2)).bytes(),
               (Fp2(b) / Fp2(a)).bytes());
}

void fp2_root(Run &run)
{
    const Bytes u = little_endian(run.number(0, FP2), FP2);
    const Bytes v = little_endian(run.number(1, FP2), FP2);
    if (Fp2(u) == Fp2() && Fp2(v) == Fp2()) {
        return;
    }
    Bytes x(FP2);
    const bool found = run.target.call_for_status("mcv_fp2_root_of_ratio_var",
                                                  {residues(x, p()), in(u), in(v)}) != 0;
    run.expect("whether there is a root", found, !(Fp2(v) == Fp2()) && (Fp2(u) / Fp2(v)).sqrt());
    if (found) {
        run.expect("mcv_fp2_root_of_ratio_var", (Fp2(v) * Fp2(x) * Fp2(x)).bytes(), Fp2(u).bytes());
    }
}

// A real ratio is the case in which the first choice of sign gives 0.
void make_ratio_real(Case &c, Random &random)
{
    c.operands[0] =
        spelling(element(from_big_endian(c.operands[1])) * random.awkward(FP, p()), random);
}

// Kinds: e is an element of Fp, and E one of Fp2.
const Rows<Operation> rows = over(
    {{"ted127", operand}}, {
                               {"fp127_add", "field", "ee", kernel<SUM>, aim<SUM>},
                               {"fp127_sub", "field", "ee", kernel<DIFFERENCE>, aim<DIFFERENCE>},
                               {"fp127_mul", "field", "ee", kernel<PRODUCT>, aim<PRODUCT>},
                               {"fp127_sqr", "field", "e", kernel<SQUARE>, aim<SQUARE>},
                               {"fp127_sqr_times", "field", "e", fp127_sqr_times},
                               {"fp2_add", "field", "EE", kernel<SUM>, aim<SUM>},
                               {"fp2_sub", "field", "EE", kernel<DIFFERENCE>, aim<DIFFERENCE>},
                               {"fp2_mul", "field", "EE", kernel<PRODUCT>, aim<PRODUCT>},
                               {"fp2_sqr", "field", "E", kernel<SQUARE>, aim<SQUARE>},
                               {"fp2_misc", "field", "E", fp2_misc},
                               {"fp2_divide", "group", "EE", fp2_divide},
                               {"fp2_root", "group", "EE", fp2_root, make_ratio_real},
                           });

} // namespace

Int rare_fp127_residue(Random &random)
{
    Int small = random.uniform(1 + random.below(4)) >> random.below(8);
    switch (random.below(4)) {
    case 0:
        return small;
    case 1:
        return -small;
    case 2:
        return random.round(FP) + small;
    default:
        return random.round(FP) - small;
    }
}
