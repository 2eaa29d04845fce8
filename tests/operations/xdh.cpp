// The public functions and ladder steps of the Montgomery curves, against the reference, and their
// secret calls.
#include "../harness/require.h"
#include "blinding.h"
#include "job_calls.h"
#include "secret_calls.h"
#include "xcurve_run.h"

namespace
{

void size(XRun &run)
{
    run.expect("mcv_xdh_bytes", run.call_for_limb("mcv_xdh_bytes", {symbol(run.curve.symbol())}),
               run.curve.bytes());
}

// In each of these, an output is a buffer of its own or one of the inputs.
void keygen(XRun &run)
{
    const Bytes seed = run.key(0);
    const bool dead = model::is_dead_seed(seed);
    std::array buffers = {unwritten(seed.size()), unwritten(seed.size()), seed};
    Bytes &priv = buffers[run.aliasing() % 3 == 1 ? 2 : 0];
    Bytes &pub = buffers[run.aliasing() % 3 == 2 ? 2 : 1];
    run.expect_on_curve("mcv_xdh_keygen", {out(priv), out(pub), in(buffers[2])},
                        dead ? MCV_ERR_SEED : MCV_OK);
    run.expect("the private key of mcv_xdh_keygen", priv, dead ? run.zeros : seed);
    run.expect("the public key of mcv_xdh_keygen", pub,
               dead ? run.zeros : run.curve.public_key(seed));
}

void public_key(XRun &run)
{
    std::array buffers = {unwritten(run.curve.bytes()), run.key(0)};
    Bytes &pub = buffers.at(run.aliasing() % 2);
    const bool dead = run.key(0) == run.zeros;
    run.expect_on_curve("mcv_xdh_public_key", {out(pub), in(buffers[1])},
                        dead ? MCV_ERR_STATE : MCV_OK);
    run.expect("mcv_xdh_public_key", pub, dead ? run.zeros : run.curve.public_key(run.key(0)));
}

void agree(XRun &run)
{
    const model::Result want = run.curve.agree(run.key(0), run.key(1));
    std::array buffers = {unwritten(run.curve.bytes()), run.key(0), run.key(1)};
    Bytes &shared = buffers.at(run.aliasing() % 3);
    run.expect_on_curve("mcv_xdh", {out(shared), in(buffers[1]), in(buffers[2])}, want.status);
    run.expect("mcv_xdh", shared, want.status == MCV_OK ? want.output : run.zeros);
}

// The noise may be longer than the output, and the rest of it must stay.
void agree_blinded(XRun &run)
{
    const Bytes noise = run.bytes(2, model::NOISE_BYTES);
    const model::Result want = model::xdh_blinded(run.curve, run.key(0), run.key(1), noise);
    const size_t size = run.curve.bytes();
    std::array buffers = {unwritten(size), run.key(0), run.key(1), noise};
    Bytes &shared = buffers.at(run.aliasing() % 4);
    const Bytes rest = slice(shared, size, shared.size() - size);
    run.expect_on_curve("mcv_xdh_blinded",
                        {out(shared), in(buffers[1]), in(buffers[2]), in(buffers[3])}, want.status);
    run.expect("mcv_xdh_blinded", shared, (want.status == MCV_OK ? want.output : run.zeros) + rest);
}

// RFC 7748, section 5, on the operands x_2, z_2, x_3, z_3 and x_1. Elements are `radix` times their
// values, and `field` is the step's last argument.
void check_step(XRun &run, const Int &radix, const Arg &field)
{
    const Int &p = run.curve.p;
    const size_t size = run.curve.bytes();
    const bool swap = run.knob(0) % 2 != 0;
    const auto value = [&](size_t i) -> Int { return run.number(i, size) * inverse(radix % p, p); };
    const auto coordinate = [&](size_t i) { return value(swap ? i ^ 2 : i); };
    const Int a = coordinate(0) + coordinate(1);
    const Int b = coordinate(0) - coordinate(1);
    const Int da = (coordinate(2) - coordinate(3)) * a;
    const Int cb = (coordinate(2) + coordinate(3)) * b;
    const Int e = a * a - b * b;
    const std::array<Int, 4> want = {a * a * b * b, e * (a * a + (run.curve.a - 2) / 4 * e),
                                     (da + cb) * (da + cb), value(4) * (da - cb) * (da - cb)};

    Bytes pair;
    for (size_t i = 0; i < want.size(); i++) {
        pair = pair + little_endian(run.number(i, size), size);
    }
    pair = pair + unwritten(2 * size);
    const Bytes u = little_endian(run.number(4, size), size);
    const std::string function = run.curve.symbol() + "_step";
    run.target.call(function,
                    {residues(pair, p, want.size() * size), in(u), run.mask(swap), field});
    for (size_t i = 0; i < want.size(); i++) {
        run.expect("coordinate " + std::to_string(i) + " of " + function,
                   from_little_endian(slice(pair, i * size, size)) % p, mod(want.at(i) * radix, p));
    }
}

void curve25519_step(XRun &run)
{
    check_step(run, 1, Arg());
}

void opf_step(XRun &run)
{
    const size_t bits = bit_length(run.curve.p);
    const Int u = run.curve.p >> (bits - 16);
    Bytes field;
    check_step(run, pow2(bits), run.target.opf_field(field, u.get_ui(), bits));
}

Bytes operand(const XCurve &c, char kind, Random &random)
{
    if (kind == 'N') {
        return awkward_noise(random);
    }
    if (kind == 'e' || !random.one_in(4)) {
        return big_endian(random.awkward(c.bytes(), c.p), c.bytes());
    }
    if (kind == 'k') {
        return random.one_in(4) ? Bytes(c.bytes()) : random.bytes_with_run(c.bytes());
    }
    const std::vector<Int> small = c.small_order();
    const Int unreduced = small[random.below(small.size())] + c.p * random.below(2);
    return big_endian(unreduced + pow2(bit_length(c.p)) * random.below(2), c.bytes());
}

const Rows<Operation> rows =
    over(montgomery_curves(), {
                                  {"xdh_bytes", "api", "", size},
                                  {"xdh_keygen", "api", "k", keygen},
                                  {"xdh_public_key", "api", "k", public_key},
                                  {"xdh", "api", "ku", agree},
                                  {"xdh_blinded", "api", "kuN", agree_blinded, aim_blinded_xkey},
                              });

const Rows<Operation> curve25519_rows =
    over(montgomery_curves("curve25519"), {{"curve25519_step", "field", "eeeee", curve25519_step}});
const Rows<Operation> opf_rows =
    over(montgomery_curves("opf"), {{"opf_step", "field", "eeeee", opf_step}});

// Calls function(curve, outputs..., secret, public inputs...), which must succeed. The secret
// that makes two outputs is a seed.
SecretCall with_secret(const std::string &function, const XCurve &c, size_t outputs,
                       const std::vector<Bytes> &inputs = {})
{
    return {function + " on " + c.name, [=, &c](Target &t, unsigned variant) {
                const Bytes key = outputs == 2 ? secret_seed(c.bytes(), variant)
                                               : secret_bytes(c.bytes(), variant, 0);
                std::vector buffers(outputs, Bytes(c.bytes()));
                Args args = {symbol(c.symbol())};
                for (Bytes &buffer : buffers) {
                    args.push_back(out(buffer));
                }
                args.push_back(secret(in(key)));
                for (const Bytes &input : inputs) {
                    args.push_back(secret(in(input)));
                }
                require(t.call_for_status(function, args) == MCV_OK, function + " failed");
            }};
}

// The peer is on the twist in the odd variants, and on the curve in the even ones.
SecretCall blinded_agreement(const XCurve &c)
{
    return {"mcv_xdh_blinded on " + c.name, [&c](Target &t, unsigned variant) {
                Int u = c.p / 3;
                while (c.is_on_twist(u) != (variant % 2 != 0)) {
                    u++;
                }
                with_secret("mcv_xdh_blinded", c, 1, {c.encode(u), secret_noise(variant)})
                    .run(t, variant);
            }};
}

SecretCall keygen_job(const XCurve &c)
{
    return {"mcv_xdh_keygen_start on " + c.name, [&c](Target &t, unsigned variant) {
                run_job(t, xdh_keygen_task(c, secret_seed(c.bytes(), variant)));
            }};
}

SecretCall agreement_job(const XCurve &c)
{
    return {"mcv_xdh_start on " + c.name, [&c](Target &t, unsigned variant) {
                run_job(t, xdh_task(c, secret_bytes(c.bytes(), variant, 0), c.encode(c.p / 3)));
            }};
}

// The comb is the same code on every curve, so one with padded entries and one without will do.
std::vector<SecretCall> xdh_calls()
{
    std::vector<SecretCall> calls = {
        with_secret("mcv_xdh_keygen", xcurve_named("curve25519"), 2),
        with_secret("mcv_xdh_public_key", xcurve_named("opf160_mont"), 1),
    };
    for (const XCurve &c : xcurves()) {
        calls.push_back(with_secret("mcv_xdh", c, 1, {c.encode(c.p / 3)}));
    }
    for (const XCurve &c : xcurves()) {
        calls.insert(calls.end(), {keygen_job(c), agreement_job(c), blinded_agreement(c)});
    }
    return calls;
}

const Rows<SecretCall> secret_rows = xdh_calls();
const Rows<TakesNoSecret> public_only({TakesNoSecret{"mcv_xdh_bytes"}});

} // namespace

std::vector<Domain> montgomery_curves(const std::string &prefix)
{
    std::vector<Domain> domains;
    for (const XCurve &c : xcurves()) {
        if (c.name.rfind(prefix, 0) == 0) {
            domains.push_back(
                {c.name, [&c](char kind, Random &random) { return operand(c, kind, random); }});
        }
    }
    return domains;
}
