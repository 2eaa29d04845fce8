// The hashes and their HMACs, against OpenSSL.
#define OPENSSL_SUPPRESS_DEPRECATED // its bare compression function has no successor
#include <openssl/sha.h>

#include <cstring>

#include "../reference/model.h"
#include "mutator.h"

namespace
{

// Feeds the data to <prefix>_update in three pieces cut by the knobs, and finishes.
Bytes in_pieces(Run &run, const std::string &prefix, Bytes &state, const Bytes &data, size_t bytes)
{
    const size_t first = run.knob(0) % (data.size() + 1);
    const size_t second = run.knob(1) % (data.size() - first + 1);
    size_t start = 0;
    for (const size_t size : {first, second, data.size() - first - second}) {
        run.target.call(prefix + "_update", {scratch(state), in(slice(data, start, size)), size});
        start += size;
    }
    Bytes digest = unwritten(bytes);
    run.target.call(prefix + "_final", {out(state), out(digest)});
    run.expect("the state after " + prefix + "_final", state, Bytes(state.size()));
    return digest;
}

void sha256_compress(Run &run)
{
    Bytes chain = run.bytes(0, 32);
    Bytes block = run.bytes(1, 32) + run.bytes(2, 32);
    SHA256_CTX reference{};
    std::memcpy(reference.h, chain.data(), chain.size());
    SHA256_Transform(&reference, block.data());
    Bytes want(chain.size());
    std::memcpy(want.data(), reference.h, want.size());

    run.target.call("mcv_sha256_compress", {out(chain), scratch(block)});
    run.expect("mcv_sha256_compress", chain, want);
}

template <size_t BITS> void digest(Run &run)
{
    const model::Hash hash(BITS);
    const std::string function = "mcv_" + hash.name;
    const Bytes &data = run.bytes(0);
    const Bytes want = hash.digest(data);
    Bytes buffer = data + unwritten(hash.bytes + 1);
    const Bytes rest = slice(buffer, hash.bytes, buffer.size() - hash.bytes);
    run.target.call(function,
                    {out(buffer), run.aliasing() % 2 != 0 ? in(buffer) : in(data), data.size()});
    run.expect(function, buffer, want + rest);

    Bytes state = unwritten(run.target.probe(hash.name + "_bytes"));
    run.target.call(function + "_init", {out(state)});
    run.expect(function + "_update", in_pieces(run, function, state, data, hash.bytes), want);
}

template <size_t BITS> void hmac(Run &run)
{
    const model::Hash hash(BITS);
    const std::string function = "mcv_hmac_" + hash.name;
    const Bytes &key = run.bytes(0);
    const Bytes &data = run.bytes(1);
    const Bytes want = hash.hmac(key, data);
    const bool over_key = run.aliasing() % 3 == 1;
    const bool over_data = run.aliasing() % 3 == 2;
    Bytes buffer = (over_key ? key : data) + unwritten(hash.bytes);
    run.target.call(function, {out(buffer), in(over_key ? buffer : key), key.size(),
                               in(over_data ? buffer : data), data.size()});
    run.expect(function, slice(buffer, 0, hash.bytes), want);

    Bytes state = unwritten(run.target.probe("hmac_" + hash.name + "_bytes"));
    run.target.call(function + "_init", {scratch(state), in(key), key.size()});
    run.expect(function + "_update", in_pieces(run, function, state, data, hash.bytes), want);
}

// A tag of any length, right or with one bit flipped.
template <size_t BITS> void hmac_verify(Run &run)
{
    const model::Hash hash(BITS);
    const std::string prefix = "mcv_hmac_" + hash.name;
    const Bytes &key = run.bytes(0);
    const Bytes &data = run.bytes(1);
    const bool is_valid = run.aliasing() % 2 == 0;
    const size_t least = hash.bytes / 2;
    const size_t bit = run.knob(1) + 256 * (run.aliasing() / 2 % 2);
    Bytes tag = hash.hmac(key, data);
    tag.resize(least - 2 + run.knob(0) % (least + 5));
    tag[bit / 8 % tag.size()] ^= is_valid ? 0 : 1U << bit % 8;
    const bool is_legal = tag.size() >= least && tag.size() <= hash.bytes;

    Bytes state = unwritten(run.target.probe("hmac_" + hash.name + "_bytes"));
    run.target.call(prefix + "_init", {scratch(state), in(key), key.size()});
    run.target.call(prefix + "_update", {scratch(state), in(data), data.size()});
    const Bytes before = state;
    run.expect_status(prefix + "_verify", {scratch(state), in(tag), tag.size()},
                      !is_legal  ? MCV_ERR_LENGTH
                      : is_valid ? MCV_OK
                                 : MCV_ERR_TAG_MISMATCH);
    run.expect("the state after " + prefix + "_verify", state,
               is_legal ? Bytes(state.size()) : before);
}

// Zeroed and erased states. A finished one is zeroed, as in_pieces checks. dead_states.cpp has
// those of SHA-256.
template <size_t BITS> void dead(Run &run)
{
    const model::Hash hash(BITS);
    const Bytes &data = run.bytes(0);
    const auto refuse = [&](const std::string &function, const Args &args) {
        run.expect_status(function, args, MCV_ERR_STATE);
    };
    for (const std::string &name : {hash.name, "hmac_" + hash.name}) {
        const bool is_hmac = name != hash.name;
        for (const uint8_t fill : {0x00, 0xff}) {
            const Bytes state(run.target.probe(name + "_bytes"), fill);
            Bytes output = unwritten(hash.bytes);
            refuse("mcv_" + name + "_update", {in(state), in(data), data.size()});
            refuse("mcv_" + name + "_final", {in(state), out(output)});
            run.expect("the output of a dead " + name, output,
                       Bytes(hash.bytes, is_hmac ? 0 : 0xff));
            if (is_hmac) {
                refuse("mcv_" + name + "_verify", {in(state), in(output), output.size()});
            }
        }
    }
}

const Rows<Operation> rows =
    over({any_bytes()}, {
                            {"sha256_compress", "field", "nnn", sha256_compress},
                            {"sha256", "api", "b", digest<256>},
                            {"sha384", "api", "b", digest<384>},
                            {"sha512", "api", "b", digest<512>},
                            {"hmac", "api", "bb", hmac<256>},
                            {"hmac_sha384", "api", "bb", hmac<384>},
                            {"hmac_sha512", "api", "bb", hmac<512>},
                            {"hmac_verify", "api", "bb", hmac_verify<256>},
                            {"hmac_verify_sha384", "api", "bb", hmac_verify<384>},
                            {"hmac_verify_sha512", "api", "bb", hmac_verify<512>},
                            {"dead_sha384", "api", "b", dead<384>},
                            {"dead_sha512", "api", "b", dead<512>},
                        });

} // namespace
