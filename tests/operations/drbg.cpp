// HMAC_DRBG against the reference, and its secret calls.
#include <motecurve/drbg.h>

#include "../reference/drbg_model.h"
#include "mutator.h"
#include "secret_calls.h"

namespace
{

// The context is all bytes, so it is the same on every target.
static_assert(alignof(mcv_drbg) == 1);
static_assert(MCV_DRBG_MIN_ENTROPY_BYTES == 32 && 8 * MCV_DRBG_MAX_REQUEST_BYTES == 1 << 19);

constexpr size_t COUNT_AT = offsetof(mcv_drbg, requests);
constexpr size_t COUNT_BYTES = sizeof(mcv_drbg::requests);

// A generator of the library's beside the reference's. They must agree after each call.
class Generator
{
public:
    explicit Generator(Run &run) : run(run) {}

    void init(const Bytes &entropy, const Bytes &label)
    {
        call("init", {in(entropy), entropy.size(), in(label), label.size()},
             reference.init(entropy, label));
    }

    void reseed(const Bytes &entropy, const Bytes &extra)
    {
        call("reseed", {in(entropy), entropy.size(), in(extra), extra.size()},
             reference.reseed(entropy, extra));
    }

    void generate(size_t len, const Bytes &extra) { generate(len, 0, extra, len + 1); }

    // The output and the extra input lie at these places in one buffer.
    void generate(size_t len, size_t place, const Bytes &extra, size_t extra_place)
    {
        Bytes buffer = unwritten(std::max(place + len, extra_place + extra.size()) + 1);
        buffer = overwritten(buffer, extra, extra_place);
        const model::Result result = reference.generate(len, extra);
        const Bytes want =
            overwritten(buffer, result.status == MCV_OK ? result.output : Bytes(len), place);
        Arg output = out(buffer);
        output.value = place;
        call("generate", {output, len, in(buffer, extra_place), extra.size()}, result.status);
        run.expect("mcv_drbg_generate", buffer, want);
    }

    void set_requests(uint64_t requests)
    {
        reference.requests = requests;
        state = overwritten(state, little_endian(requests, COUNT_BYTES), COUNT_AT);
    }

    void call(const std::string &step, Args args, mcv_status want)
    {
        const std::string function = "mcv_drbg_" + step;
        args.insert(args.begin(), out(state));
        run.expect_status(function, args, want);
        if (reference.key.empty()) {
            run.expect("the dead state after " + function, state, Bytes(state.size()));
        } else {
            run.expect("the state after " + function, slice(state, 0, COUNT_AT + COUNT_BYTES),
                       reference.key + reference.v +
                           little_endian(reference.requests, COUNT_BYTES));
        }
    }

    model::Drbg reference;

private:
    Run &run;
    Bytes state = unwritten(sizeof(mcv_drbg));
};

// Live, whatever the fuzzer has made of the operand.
Bytes live_entropy(const Run &run, size_t size = 48)
{
    Bytes entropy = model::sha256(run.bytes(0));
    while (entropy.size() < size) {
        entropy = entropy + model::sha256(entropy);
    }
    return slice(entropy, 0, size);
}

// It goes on after each refusal, to show what that leaves.
void lifetime(Run &run)
{
    Generator g(run);
    g.init(run.bytes(0), run.bytes(1));
    g.generate(run.knob(0) % 100, {});
    g.reseed(run.bytes(2), run.bytes(3));
    g.generate(run.knob(1) % 100, run.bytes(4));
}

void overlap(Run &run)
{
    constexpr size_t START = 40;
    const size_t len = run.knob(0) % 70;
    const Bytes extra = slice(run.bytes(1, START), 0, run.aliasing() % (START + 1));
    Generator g(run);
    g.init(live_entropy(run), {});
    g.generate(len, START, extra, run.knob(1) >= 192 ? START : run.knob(1) % (START + len + 2));
}

// A run of 15 or 16 equal bytes, anywhere in more entropy than a byte can count.
void long_entropy(Run &run)
{
    const size_t len = 250 + run.knob(0) + (run.aliasing() & 1 ? 256 : 0);
    const Bytes equal(run.aliasing() & 2 ? 15 : 16, run.bytes(0, 1)[0]);
    const size_t place = run.knob(1) + (run.aliasing() & 4 ? 256 : 0);
    const Bytes entropy =
        overwritten(live_entropy(run, len), equal, std::min(place, len - equal.size()));
    Generator g(run);
    if (run.aliasing() & 8) {
        g.init(entropy, {});
    } else {
        g.init(live_entropy(run), {});
        g.reseed(entropy, {});
    }
}

// The library looks at 143 bytes at a time, every 128.
void near_a_seam(Case &c, Random &random)
{
    c.knobs[3] = 124 + random.below(8);
}

// The count of requests is about to carry into one of its bytes. The last of them is the limit.
void interval(Run &run)
{
    Generator g(run);
    g.init(live_entropy(run), {});
    g.set_requests((uint64_t{1} << 8 * std::min(1 + run.knob(0) % 8, 6U)) - 1);
    for (int i = 0; i < 3; i++) {
        g.generate(1 + run.knob(1) % 32, {});
    }
    g.reseed(live_entropy(run, 32), {});
    g.generate(1, {});
}

// Each limit that the target's size_t can pass. An illegal length reads and writes no buffer.
void limits(Run &run)
{
    const size_t size_bytes = run.target.probe("size_bytes");
    const auto beyond = [&](size_t limit) {
        return run.knob(0) % 2 ? limit + 1 : run.greatest_size();
    };
    const size_t longest_input = size_t{1} << 32;
    const Bytes entropy = live_entropy(run);
    const Arg some = in(entropy);
    Generator g(run);

    g.init(entropy, {});
    g.reseed(slice(entropy, 0, 31), {});
    if (size_bytes > 2) {
        g.call("generate", {some, beyond(MCV_DRBG_MAX_REQUEST_BYTES), some, 0}, MCV_ERR_LENGTH);
    }
    if (size_bytes > 4) {
        g.call("generate", {some, 1, some, beyond(longest_input)}, MCV_ERR_LENGTH);
        g.call("reseed", {some, beyond(longest_input), some, 0}, MCV_ERR_LENGTH);
        g.call("reseed", {some, 32, some, beyond(longest_input)}, MCV_ERR_LENGTH);
        g.generate(run.knob(1) < 4 ? MCV_DRBG_MAX_REQUEST_BYTES : 1, {});

        g.reference = {};
        g.call("init", {some, beyond(longest_input), some, 0}, MCV_ERR_LENGTH);
        g.call("init", {some, 32, some, beyond(longest_input)}, MCV_ERR_LENGTH);
        // Lengths are judged first, so a dead generator shows which are legal without the memory.
        g.call("reseed", {some, longest_input, some, longest_input}, MCV_ERR_STATE);
        g.call("generate", {some, 0, some, longest_input}, MCV_ERR_STATE);
    }
    g.init(slice(entropy, 0, 31), entropy);
    g.generate(1, {});
}

void dead(Run &run)
{
    const Bytes entropy = live_entropy(run);
    for (const Bytes &state : {Bytes(sizeof(mcv_drbg)), Bytes(sizeof(mcv_drbg), 0xff)}) {
        Bytes output = unwritten(run.knob(0));
        run.expect_status("mcv_drbg_reseed", {in(state), in(entropy), entropy.size(), 0, 0},
                          MCV_ERR_STATE);
        run.expect_status("mcv_drbg_generate", {in(state), out(output), output.size(), 0, 0},
                          MCV_ERR_STATE);
        run.expect("the output of a dead generator", output, Bytes(output.size()));
    }
}

// An `e` is entropy, which is mostly legal. Any other input is often empty.
Bytes operand(char kind, Random &random)
{
    if (kind != 'e' || random.one_in(12)) {
        return random.one_in(3) ? Bytes() : any_bytes().operand(kind, random);
    }
    const size_t size = 32 + (random.one_in(4) ? 0 : random.below(64));
    return random.one_in(6) ? random.bytes_with_run(size) : random.bytes(size);
}

const Rows<Operation> rows =
    over({Domain{"any", operand}}, {
                                       {"drbg", "api", "ebebb", lifetime},
                                       {"drbg_overlap", "api", "eb", overlap},
                                       {"drbg_long_entropy", "api", "e", long_entropy, near_a_seam},
                                       {"drbg_interval", "api", "e", interval},
                                       {"drbg_limits", "api", "e", limits},
                                       {"dead_drbg", "api", "e", dead},
                                   });

// Starts a generator, and gives it as an argument whose count and mark of life are public.
Arg start(Target &t, Bytes &state, size_t entropy_size, unsigned variant)
{
    const Bytes label = secret_bytes(8, variant, 1);
    t.call("mcv_drbg_init", {out(state), secret(in(secret_seed(entropy_size, variant))),
                             entropy_size, secret(in(label)), label.size()});
    return secret(out(state), COUNT_AT, state.size() - COUNT_AT);
}

// The entropy is too long to be checked in one piece.
void init_with_secrets(Target &t, unsigned variant)
{
    Bytes state(sizeof(mcv_drbg));
    start(t, state, 260, variant);
}

void reseed_with_secrets(Target &t, unsigned variant)
{
    Bytes state(sizeof(mcv_drbg));
    t.call("mcv_drbg_reseed", {start(t, state, 32, variant), secret(in(secret_seed(33, variant))),
                               33, secret(in(secret_bytes(8, variant, 2))), 8});
}

// With no extra input, and then with one that the output overwrites.
void generate_with_secrets(Target &t, unsigned variant)
{
    Bytes state(sizeof(mcv_drbg));
    Bytes output(33);
    const Arg d = start(t, state, 32, variant);
    t.call("mcv_drbg_generate", {d, out(output), output.size(), 0, 0});
    t.call("mcv_drbg_generate", {d, secret(out(output)), 8, secret(in(output)), 8});
}

const Rows<SecretCall> secret_rows({
    SecretCall{"mcv_drbg_init", init_with_secrets},
    SecretCall{"mcv_drbg_reseed", reseed_with_secrets},
    SecretCall{"mcv_drbg_generate", generate_with_secrets},
});

} // namespace
