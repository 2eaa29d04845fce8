// The public functions of Ed25519, against the reference, and its secret calls.
#include "../reference/ed25519.h"

#include <motecurve/ed25519.h>

#include "../harness/require.h"
#include "mutator.h"
#include "secret_calls.h"

namespace
{

using ed25519::BYTES;
using ed25519::order;

void expect_status(Run &run, const std::string &name, const Args &args, mcv_status want)
{
    run.expect_status("mcv_ed25519_" + name, args, want);
}

// An empty message is passed as a null pointer.
Arg message_arg(const Bytes &message)
{
    return message.empty() ? Arg() : in(message);
}

Bytes new_key(Run &run, const Bytes &seed, bool pub_is_seed)
{
    const bool dead = model::is_dead_seed(seed);
    Bytes key = unwritten(run.target.probe("ed25519_key_bytes"));
    std::array buffers = {unwritten(BYTES), seed};
    Bytes &pub = buffers[pub_is_seed ? 1 : 0];

    expect_status(run, "keygen", {out(key), out(pub), in(buffers[1])},
                  dead ? MCV_ERR_SEED : MCV_OK);
    run.expect("mcv_ed25519_keygen", pub, dead ? Bytes(BYTES) : ed25519::public_key(seed));
    if (dead) {
        run.expect("the key from a dead seed", key, Bytes(key.size()));
    }
    return key;
}

void keygen(Run &run)
{
    new_key(run, run.bytes(0, BYTES), run.aliasing() % 2 != 0);
}

// The signature has a buffer of its own, or starts anywhere in the message. Either way it may be at
// any alignment, and the bytes round it must stay.
void sign(Run &run)
{
    const Bytes seed = run.bytes(0, BYTES);
    const Bytes &message = run.bytes(1);
    const bool dead = model::is_dead_seed(seed);
    const Bytes key = new_key(run, seed, false);
    const Bytes sig = dead ? Bytes(2 * BYTES) : ed25519::sign(seed, message);

    Bytes buffer = message + unwritten(sig.size());
    Arg output = out(buffer);
    output.value = run.knob(0) % (message.size() + 1);
    Bytes want = buffer;
    std::copy(sig.begin(), sig.end(), &want[output.value]);
    const Arg input = run.aliasing() % 2 != 0 ? in(buffer) : message_arg(message);
    expect_status(run, "sign", {output, in(key), input, message.size()},
                  dead ? MCV_ERR_STATE : MCV_OK);
    run.expect("mcv_ed25519_sign", buffer, want);
}

// The first piece has the given size, and the rest take sizes from it, 0 among them.
Bytes verifier_after(Run &run, const Bytes &sig, const Bytes &pub, const Bytes &message, size_t cut)
{
    Bytes verifier = unwritten(run.target.probe("ed25519_verifier_bytes"));
    Random sizes(cut);

    expect_status(run, "verify_init", {scratch(verifier), in(sig), in(pub)}, MCV_OK);
    for (size_t done = 0; done < message.size(); cut = sizes.below(2 << sizes.below(8))) {
        const Bytes piece = slice(message, done, std::min(cut, message.size() - done));
        expect_status(run, "verify_update", {scratch(verifier), message_arg(piece), piece.size()},
                      MCV_OK);
        done += piece.size();
    }
    return verifier;
}

// In one call, with all three at odd places in one buffer, or in pieces.
void expect_verdict(Run &run, const Bytes &sig, const Bytes &pub, const Bytes &message)
{
    const mcv_status want = ed25519::verify(sig, pub, message);
    if (run.aliasing() % 4 == 0) {
        expect_status(run, "verify", {in(sig), in(pub), message_arg(message), message.size()},
                      want);
    } else if (run.aliasing() % 4 == 1) {
        const Bytes all = unwritten(1) + sig + pub + message;
        const Args args = {in(all, 1), in(all, 1 + 2 * BYTES), in(all, 1 + 3 * BYTES),
                           message.size()};
        expect_status(run, "verify", args, want);
    } else {
        Bytes verifier = verifier_after(run, sig, pub, message, run.knob(1));
        expect_status(run, "verify_final", {out(verifier)}, want);
        run.expect("a finished verifier", verifier, Bytes(verifier.size()));
    }
}

// A = a B + T and R = r B + U, for any points T and U of small order, with the S that satisfies the
// cofactored equation. An a or r of 0 gives a point of small order. Three in eight are then spoilt.
void verify(Run &run)
{
    const auto point = [](const Int &k, size_t i) {
        return ed25519::encode(k * ed25519::base() + ed25519::torsion(i));
    };
    const Int a = run.number(0, BYTES);
    const Int r = run.number(1, BYTES);
    const size_t torsion = run.knob(0) < 192 ? run.knob(0) : 0;
    const Bytes pub = point(a, torsion % 8);
    const Bytes r_bytes = point(r, torsion / 8);
    Bytes message = run.bytes(2);
    const Int s = (r + ed25519::challenge(r_bytes, pub, message) * a) % order();
    Bytes sig = r_bytes + little_endian(s, BYTES);

    const unsigned flaw = run.aliasing() / 4 % 8;
    if (flaw == 0) {
        sig = r_bytes + little_endian(s + order() * (1 + run.knob(1) % 15), BYTES);
    } else if (flaw == 1) {
        sig[run.knob(1) / 4] ^= 1U << run.aliasing() / 32;
    } else if (flaw == 2) {
        Random random(run.knob(1));
        damage(message, random);
    }
    expect_verdict(run, sig, pub, message);
}

// Any bytes as R, S and A.
void verify_bytes(Run &run)
{
    const auto operand = [&](size_t i) { return little_endian(run.number(i, BYTES), BYTES); };
    expect_verdict(run, operand(0) + operand(1), operand(2), run.bytes(3));
}

// Keys and verifiers that are zeroed, erased as flash is, or wiped while in use.
void dead(Run &run)
{
    const Bytes &message = run.bytes(1);
    const Bytes pub = run.bytes(0, BYTES);
    Bytes wiped = verifier_after(run, pub + pub, pub, message, run.knob(0));
    run.target.call("mcv_wipe", {out(wiped), wiped.size()});

    for (const uint8_t fill : {0x00, 0xff}) {
        const Bytes key(run.target.probe("ed25519_key_bytes"), fill);
        Bytes sig = unwritten(2 * BYTES);
        expect_status(run, "sign", {out(sig), in(key), in(message), message.size()}, MCV_ERR_STATE);
        run.expect("the signature by a dead key", sig, Bytes(sig.size()));

        Bytes verifier = fill == 0 ? wiped : Bytes(wiped.size(), fill);
        expect_status(run, "verify_update", {in(verifier), in(message), message.size()},
                      MCV_ERR_STATE);
        expect_status(run, "verify_final", {scratch(verifier)}, MCV_ERR_STATE);
    }
}

// The encoding of a point, as an integer. Its y has small order, is near p or is anything.
Int encoding(Random &random)
{
    const Int &p = ed25519::prime();
    const Int sign = pow2(255) * random.below(2);
    switch (random.below(6)) {
    case 0:
        return ed25519::torsion(random.below(8)).y + sign;
    case 1:
        return p - 3 + random.below(22) + sign;
    case 2:
        return random.awkward(BYTES, p);
    default:
        return (random.uniform(2) * ed25519::base() + ed25519::torsion(random.below(8))).y + sign;
    }
}

// k is a seed, m a message, s a scalar and p a point.
Bytes operand(char kind, Random &random)
{
    if (kind == 'm') {
        return random.awkward_bytes(random.one_in(16) ? 0 : random.below(MAX_OPERAND_BYTES + 1));
    }
    if (kind == 'k') {
        return random.one_in(4) ? random.bytes_with_run(BYTES) : random.bytes(BYTES);
    }
    if (kind == 'p') {
        return big_endian(encoding(random), BYTES);
    }
    return big_endian(random.one_in(2) ? random.awkward(BYTES, order())
                                       : Int(random.uniform(BYTES) % order()),
                      BYTES);
}

const Rows<Operation> rows =
    over({{"ed25519", operand}}, {
                                     {"ed25519_keygen", "api", "k", keygen},
                                     {"ed25519_sign", "api", "km", sign},
                                     {"ed25519_verify", "api", "ssm", verify},
                                     {"ed25519_verify_bytes", "api", "pspm", verify_bytes},
                                     {"ed25519_dead", "api", "pm", dead},
                                 });

Bytes secret_key(Target &t, unsigned variant)
{
    Bytes key(sizeof(mcv_ed25519_key)); // only bytes, and a first probe would show in the traces
    Bytes pub(BYTES);
    const Bytes seed = secret_seed(BYTES, variant);
    require(t.call_for_status("mcv_ed25519_keygen", {out(key), out(pub), secret(in(seed))}) ==
                MCV_OK,
            "mcv_ed25519_keygen failed");
    return key;
}

// All of the key is secret but its mark of life. So is the message, which crosses the end of a
// block in both hashes. The extreme variants set the key's digest, which no seed could.
void sign_secretly(Target &t, unsigned variant)
{
    Bytes key = secret_key(t, 0);
    const Bytes digest = secret_bytes(2 * BYTES, variant, 1);
    std::copy(digest.begin(), digest.end(), key.begin());
    const Bytes message = secret_bytes(100, variant, 2);
    Bytes sig(2 * BYTES);
    const Args args = {out(sig), secret(in(key), offsetof(mcv_ed25519_key, life), 1),
                       secret(in(message)), message.size()};
    require(t.call_for_status("mcv_ed25519_sign", args) == MCV_OK, "mcv_ed25519_sign failed");
}

const Rows<SecretCall> secret_rows({
    SecretCall{"mcv_ed25519_keygen on ed25519", secret_key},
    SecretCall{"mcv_ed25519_sign on ed25519", sign_secretly},
});

const Rows<TakesNoSecret> public_only({
    TakesNoSecret{"mcv_ed25519_verify"},
    TakesNoSecret{"mcv_ed25519_verify_init"},
    TakesNoSecret{"mcv_ed25519_verify_update"},
    TakesNoSecret{"mcv_ed25519_verify_final"},
});

} // namespace
