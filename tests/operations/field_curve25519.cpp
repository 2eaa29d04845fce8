// Arithmetic modulo 2^255 - 19.
#include "field_relations.h"

namespace
{

constexpr size_t SIZE = 32;
const Int P = pow2(255) - 19;
const Int A24 = (486662 + 2) / 4;

template <typename Reference> void binary(Run &run, const std::string &kernel, Reference reference)
{
    const Int a = run.number(0, SIZE);
    Int b = run.number(1, SIZE);
    const Int r = run.call_modulo(P, kernel, SIZE, a, &b, {Arg()});
    run.expect(kernel, r % P, mod(reference(a, b), P));
}

void times(Run &run, const std::string &kernel, const Int &factor)
{
    const Int a = run.number(0, SIZE);
    run.expect(kernel, run.call_modulo(P, kernel, SIZE, a, nullptr, {Arg()}) % P, a * factor % P);
}

void add(Run &run)
{
    binary(run, "mcv_curve25519_add", std::plus<Int>());
}

void sub(Run &run)
{
    binary(run, "mcv_curve25519_sub", std::minus<Int>());
}

void mul(Run &run)
{
    binary(run, "mcv_curve25519_mul", std::multiplies<Int>());
}

void sqr(Run &run)
{
    times(run, "mcv_curve25519_sqr", run.number(0, SIZE));
}

void mul_a24(Run &run)
{
    times(run, "mcv_curve25519_mul_a24", A24);
}

// The first knob, under a top bit, is a list of up to eight squares and products. The two elements
// after the result must stay as they are.
void chain(Run &run)
{
    const std::string kernel = "mcv_curve25519_chain";
    if (!run.target.has_symbol(kernel)) {
        return;
    }
    const unsigned operations = (256 + run.knob(0)) >> run.knob(1) % 9;
    const Int factor = run.number(1, SIZE);
    Int want = run.number(0, SIZE);
    Bytes r = little_endian(want, SIZE) + unwritten(3 * SIZE);
    run.target.call(kernel, {residues(r, P, SIZE), in(little_endian(factor, SIZE)), operations});
    for (unsigned left = operations; left > 1; left /= 2) {
        want = want * (left % 2 != 0 ? factor : want) % P;
    }
    run.expect(kernel, from_little_endian(slice(r, 0, SIZE)) % P, want % P);
    run.expect("the elements after " + kernel, slice(r, SIZE, 2 * SIZE), unwritten(2 * SIZE));
}

template <void Aim(Case &, Random &, const Int &)> void modulo_p(Case &c, Random &random)
{
    Aim(c, random, P);
}

void aim_a24(Case &c, Random &random)
{
    aim_multiple(c, random, P, A24);
}

// Both p and 2p fit an element.
Bytes element(char /*kind*/, Random &random)
{
    return big_endian(random.awkward(SIZE, P * (1 + random.below(2))), SIZE);
}

const Rows<Operation> rows = over({{"curve25519", element}},
                                  {
                                      {"curve25519_add", "field", "ee", add, modulo_p<aim_sum>},
                                      {"curve25519_sub", "field", "ee", sub, modulo_p<aim_sum>},
                                      {"curve25519_mul", "field", "ee", mul, modulo_p<aim_product>},
                                      {"curve25519_sqr", "field", "e", sqr, modulo_p<aim_square>},
                                      {"curve25519_mul_a24", "field", "e", mul_a24, aim_a24},
                                      {"curve25519_chain", "field", "ee", chain},
                                  });

} // namespace
