// The routines inside Ed25519, on the scalars that a hash would never give them.
#include "../harness/require.h"
#include "../reference/ed25519.h"
#include "mutator.h"

namespace
{

using ed25519::BYTES;
using ed25519::order;

// The scalar whose ratio to L has a continued fraction of ones, of powers of two and their
// neighbours, or of both: Euclid's most steps, and his largest quotients at every place.
Int with_awkward_quotients(Random &random)
{
    const size_t odds_of_large = 1 << random.below(8);
    std::array<Int, 2> numerator = {1, 0};
    std::array<Int, 2> denominator = {0, 1};
    while (denominator[1] < pow2(130)) {
        const size_t bits = random.one_in(2) ? 16 * (1 + random.below(7)) : 2 + random.below(120);
        const Int q = random.one_in(odds_of_large) ? pow2(bits) + Int(random.below(3)) - 1 : Int(1);
        numerator = {numerator[1], q * numerator[1] + numerator[0]};
        denominator = {denominator[1], q * denominator[1] + denominator[0]};
    }
    return order() * numerator[1] / denominator[1];
}

// u / v, for a u at an end of the short range or of a half of it, and a short v.
Int with_short_form(Random &random)
{
    const Int u = random.one_in(2) ? random.awkward(16, pow2(128))
                                   : Int(pow2(127 + random.below(2)) + Int(random.below(3)) - 1);
    const Int v = (random.awkward(16, pow2(124)) >> (4 + random.below(124))) + 1;
    return mod((random.one_in(2) ? u : Int(-u)) * inverse(v, order()), order());
}

Int awkward_scalar(Random &random)
{
    switch (random.below(6)) {
    case 0:
        return with_awkward_quotients(random);
    case 1:
        return with_short_form(random);
    case 2: // near an end of the range, or near 2^252
        return mod(pow2(252) * Int(random.below(2)) + Int(random.below(33)) - 16, order());
    default:
        return random.awkward(BYTES, order()) % order();
    }
}

// The kinds are s, a scalar, and w, an integer of twice the length. Half of those have a scalar as
// the remainder at some limb of their division.
Bytes operand(char kind, Random &random)
{
    if (kind == 's') {
        return big_endian(awkward_scalar(random), BYTES);
    }
    if (random.one_in(2)) {
        return random.awkward_bytes(2 * BYTES);
    }
    const size_t low_bits = 16 * random.below(17);
    const Int multiple = random.awkward(BYTES, order()) >> low_bits;
    const Int low = random.awkward(BYTES, order()) % pow2(low_bits);
    return big_endian(((multiple * order() + awkward_scalar(random)) << low_bits) + low, 2 * BYTES);
}

Int scalar(const Run &run, size_t i)
{
    return run.number(i, BYTES) % order();
}

void reduce(Run &run)
{
    const Int x = run.number(0, 2 * BYTES);
    Bytes limbs = little_endian(x, 2 * BYTES);
    run.target.call("mcv_ed25519_reduce", {out(limbs)});
    run.expect("mcv_ed25519_reduce", from_little_endian(slice(limbs, 0, BYTES)), x % order());
}

// The signs and the first point, added up as the comb would.
void comb_signs(Run &run)
{
    const Int k = scalar(run, 0);
    Bytes signs = little_endian(k, BYTES);
    Bytes room = unwritten(BYTES);
    const Int mask = run.call_for_limb("mcv_ed25519_comb_signs", {out(signs), scratch(room)});
    const Int bits = from_little_endian(signs);

    Int sum = (pow2(254) - 4) * (mask == 0 ? 1 : -1);
    for (size_t i = 2; i < 254; i++) {
        sum += pow2(i) * (mpz_tstbit(bits.get_mpz_t(), i + 1) != 0 ? 1 : -1);
    }
    run.expect("the mask of mcv_ed25519_comb_signs", mask, Int(run.mask(mask != 0)));
    run.expect("the sum of mcv_ed25519_comb_signs", mod(sum, order()), k);
}

void shorten(Run &run)
{
    const Int h = scalar(run, 0);
    const Bytes limbs = little_endian(h, BYTES);
    Bytes u_limbs = unwritten(BYTES);
    Bytes v_limbs = unwritten(BYTES);
    run.target.call("mcv_ed25519_shorten_var", {out(u_limbs), out(v_limbs), in(limbs)});

    const Int u = (from_little_endian(u_limbs) ^ pow2(255)) - pow2(255);
    const Int v = from_little_endian(v_limbs);
    run.expect("the u of mcv_ed25519_shorten_var", mod(u, order()), v * h % order());
    require(-pow2(128) <= u && u < pow2(128), "mcv_ed25519_shorten_var gave a long u");
    require(0 < v && v < pow2(125), "mcv_ed25519_shorten_var gave a v that is 0 or long");
}

void multiply_base(Run &run)
{
    const Int k = scalar(run, 0);
    const Bytes bytes = little_endian(k, BYTES);
    Bytes point = unwritten(BYTES);
    run.expect("the status of mcv_ed25519_multiply_base",
               run.target.call_for_status("probe_ed25519_multiply_base", {out(point), in(bytes)}),
               MCV_OK);
    run.expect("mcv_ed25519_multiply_base", point, ed25519::encode(k * ed25519::base()));
}

// With h, S and A = a B + T chosen, R = (S - h a) B + U satisfies the equation, for any T and U of
// small order. One case in four has B added to R.
void check(Run &run)
{
    const Int h = scalar(run, 0);
    const Int s = scalar(run, 1);
    const Int a = scalar(run, 2) % (order() - 1) + 1;
    const bool spoilt = run.knob(1) % 4 == 0;
    const Int r = mod(s - h * a + (spoilt ? 1 : 0), order());
    const auto point = [](const Int &k, size_t i) {
        return ed25519::encode(k * ed25519::base() + ed25519::torsion(i % 8));
    };
    const Bytes pub = point(a, run.knob(0));
    const Bytes sig = point(r, run.knob(0) / 8) + little_endian(s, BYTES);
    const Bytes limbs = little_endian(h, BYTES);

    const mcv_status verdict = spoilt ? MCV_ERR_SIGNATURE_MISMATCH : MCV_OK;
    run.expect_status("mcv_ed25519_check_var", {in(sig), in(pub), in(limbs)},
                      r == 0 ? MCV_ERR_SIGNATURE_RANGE : verdict);
}

const Rows<Operation> rows =
    over({{"ed25519", operand}}, {
                                     {"ed25519_reduce", "field", "w", reduce},
                                     {"ed25519_comb_signs", "field", "s", comb_signs},
                                     {"ed25519_shorten", "field", "s", shorten},
                                     {"ed25519_multiply_base", "group", "s", multiply_base},
                                     {"ed25519_check", "group", "sss", check},
                                 });

} // namespace
