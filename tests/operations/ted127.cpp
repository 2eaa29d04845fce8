// The group and the public functions of Ted127. Operands are bytes as the library takes them.
#include <algorithm>
#include <array>

#include "../harness/require.h"
#include "../reference/ted127.h"
#include "mutator.h"
#include "secret_calls.h"

namespace
{

using ted127::Fp2;
using ted127::generator;
using ted127::p;
using ted127::r;

Bytes fitted(const Run &run, size_t i, size_t size = 32)
{
    Bytes bytes = run.bytes(i);
    bytes.resize(size);
    return bytes;
}

// Small combinations of the eigenvalues make an addition meet equal or opposite points.
Bytes awkward_scalar(Random &random)
{
    if (random.one_in(2)) {
        return little_endian(random.awkward(32, r() * (1 + random.below(32))), 32);
    }
    const Int &phi = ted127::phi_eigenvalue();
    const Int &psi = ted127::psi_eigenvalue();
    Int k = 0;
    for (const Int &eigenvalue : {Int(1), phi, psi, Int(phi * psi)}) {
        k += eigenvalue * (Int(random.below(5)) - 2);
    }
    return little_endian(mod(k, r()) + r() * random.below(32), 32);
}

Fp2 awkward_element(Random &random)
{
    return {random.awkward(16, p()), random.one_in(4) ? 0 : random.awkward(16, p())};
}

Bytes awkward_encoding(Random &random)
{
    if (random.one_in(8)) { // y of a point of small order, perhaps plus p
        Bytes bytes = little_endian(mod(Int(random.below(3)) - 1, p()) + p() * random.below(2), 32);
        bytes.back() = random.one_in(2) ? 0x80 : 0;
        return bytes;
    }
    const Fp2 y = awkward_element(random);
    Bytes bytes = random.one_in(8) ? y.bytes() : ted127::lift(y).encode();
    bytes.back() ^= random.one_in(2) ? 0x80 : 0;
    if (random.one_in(8)) {
        damage(bytes, random);
    }
    return bytes;
}

Bytes awkward_coordinates(Random &random)
{
    Bytes bytes = ted127::lift(awkward_element(random)).times(4).coordinates();
    if (random.one_in(8)) {
        bytes = little_endian(from_little_endian(bytes) + (p() << 128 * random.below(4)), 64);
    } else if (random.one_in(8)) {
        damage(bytes, random);
    }
    return bytes;
}

// Kinds: k scalar, P encoded point, A coordinates.
Bytes operand(char kind, Random &random)
{
    return (kind == 'k'   ? awkward_scalar
            : kind == 'P' ? awkward_encoding
                          : awkward_coordinates)(random);
}

// The signs that the words spell, as ted127_comb.h states them.
template <size_t WORDS> void split(Run &run)
{
    Bytes words = fitted(run, 0);
    const Int k = from_little_endian(words);
    const char *lattice = WORDS == 2 ? "mcv_ted_lattice_of_two" : "mcv_ted_lattice_of_four";
    run.target.call("mcv_ted_split", {out(words), symbol(lattice), WORDS});

    const Int &psi = ted127::psi_eigenvalue();
    const std::array<Int, 4> signs = {-1, psi, -psi, 1}; // by the lower bit and twice the upper
    const Int bits = from_little_endian(words);
    Int sum = 0;
    for (size_t t = 0; t < (WORDS == 2 ? 126 : 128); t++) {
        const Int weight = WORDS == 2 || t < 64 ? pow2(t) : pow2(t - 64) * ted127::phi_eigenvalue();
        const Int which = (bits >> t) % 2 + (bits >> (128 + t)) % 2 * 2;
        sum += weight * signs.at(which.get_ui());
    }
    run.expect("the value of mcv_ted_split", mod(sum, r()), k % r());
}

// Calls function(output, inputs...), with the output in an input's buffer if the case says so.
void expect_result(Run &run, const std::string &function, size_t size, std::vector<Bytes> inputs,
                   const model::Result &want)
{
    Bytes own = unwritten(size);
    const size_t shared = run.aliasing() % 3;
    Bytes &output = shared < inputs.size() && inputs[shared].size() == size ? inputs[shared] : own;
    Args args = {out(output)};
    for (const Bytes &input : inputs) {
        args.push_back(in(input));
    }
    run.expect_status(function, args, want.status);
    run.expect(function, output, want.status == MCV_OK ? want.output : Bytes(size));
}

void public_key(Run &run)
{
    const Bytes priv = fitted(run, 0);
    expect_result(run, "mcv_ted127_public_key", 32, {priv}, ted127::public_key(priv));
}

void keygen(Run &run)
{
    const Bytes seed = fitted(run, 0);
    const bool dead = model::is_dead_seed(seed);
    const model::Result want = dead ? model::Result{MCV_ERR_SEED} : ted127::public_key(seed);
    std::array buffers = {unwritten(32), unwritten(32), unwritten(32)};
    buffers.at(run.aliasing() % 3) = seed;
    const Args args = {out(buffers[0]), out(buffers[1]), in(buffers.at(run.aliasing() % 3))};
    run.expect_status("mcv_ted127_keygen", args, want.status);
    run.expect("mcv_ted127_keygen", buffers[0] + buffers[1],
               want.status == MCV_OK ? seed + want.output : Bytes(64));
}

void ecdh(Run &run)
{
    const Bytes priv = fitted(run, 0);
    const Bytes peer = fitted(run, 1);
    expect_result(run, "mcv_ted127_ecdh", 32, {priv, peer}, ted127::ecdh(priv, peer));
}

void mul(Run &run)
{
    const Bytes k = fitted(run, 0);
    Bytes point = fitted(run, 1, 64);
    if (const model::Result cleared = ted127::mul({4}, point); cleared.status == MCV_OK) {
        point = cleared.output; // the caller must vouch for the subgroup
    }
    expect_result(run, "mcv_ted127_mul", 64, {k, point}, ted127::mul(k, point));
}

const Rows<Operation> rows =
    over({{"ted127", operand}}, {
                                    {"ted127_split", "field", "k", split<4>},
                                    {"ted127_base_split", "field", "k", split<2>},
                                    {"ted127_keygen", "api", "k", keygen},
                                    {"ted127_public_key", "api", "k", public_key},
                                    {"ted127_ecdh", "api", "kP", ecdh},
                                    {"ted127_mul", "api", "kA", mul},
                                });

// function(outputs..., secret scalar, point...). The secret that makes two outputs is a seed.
SecretCall with_secret(const std::string &function, const std::vector<size_t> &sizes,
                       Bytes (ted127::Point::*point)() const)
{
    return {function + " on ted127", [=](Target &target, unsigned variant) {
                std::vector<Bytes> outputs(sizes.begin(), sizes.end());
                const Bytes key =
                    sizes.size() == 2 ? secret_seed(32, variant) : secret_bytes(32, variant, 0);
                const Bytes k = little_endian(from_big_endian(key), 32);
                const Bytes q = point != nullptr ? (generator().times(3).*point)() : Bytes();
                Args args;
                std::transform(outputs.begin(), outputs.end(), std::back_inserter(args), out);
                args.push_back(secret(in(k)));
                if (point != nullptr) {
                    args.push_back(in(q));
                }
                require(target.call_for_status(function, args) == MCV_OK, function + " failed");
            }};
}

const Rows<SecretCall> secrets({
    with_secret("mcv_ted127_keygen", {32, 32}, nullptr),
    with_secret("mcv_ted127_public_key", {32}, nullptr),
    with_secret("mcv_ted127_ecdh", {32}, &ted127::Point::encode),
    with_secret("mcv_ted127_mul", {64}, &ted127::Point::coordinates),
});

} // namespace
