// The calls with secrets of the hashes.
#include <array>

#include "../reference/model.h"
#include "secret_calls.h"

namespace
{

// Runs init and update of a hash, or with a key of its HMAC, as far as `last` (1 or 2), and then
// final (3) or verify (4). The data leaves too little room for the padding.
void stream(Target &t, const model::Hash &hash, size_t key_size, unsigned variant, unsigned last)
{
    constexpr size_t PUBLIC_BYTES = 10; // the lengths, and the mark of life
    const std::string name = (key_size == 0 ? "" : "hmac_") + hash.name;
    Bytes state(t.probe(name + "_bytes"));
    const Arg secret_state = secret(out(state), t.probe(name + "_length_offset"), PUBLIC_BYTES);
    if (key_size == 0) {
        t.call("mcv_" + name + "_init", {out(state)});
    } else {
        t.call("mcv_" + name + "_init",
               {out(state), secret(in(secret_bytes(key_size, variant, 0))), key_size});
    }
    if (last >= 2) {
        const Bytes data = secret_bytes(2 * hash.block_bytes() - 4, variant, 1);
        t.call("mcv_" + name + "_update", {secret_state, secret(in(data)), data.size()});
    }
    Bytes digest = secret_bytes(hash.bytes, variant, 2);
    if (last == 3) {
        t.call("mcv_" + name + "_final", {secret_state, out(digest)});
    } else if (last == 4) {
        t.call("mcv_" + name + "_verify", {secret_state, secret(in(digest)), digest.size()});
    }
}

void add_calls(std::vector<SecretCall> &calls, const model::Hash &hash)
{
    const std::string plain = "mcv_" + hash.name;
    const std::string keyed = "mcv_hmac_" + hash.name;
    const size_t long_key = hash.block_bytes() + 36;
    const size_t len = hash.block_bytes() + 6;
    const auto add_stream = [&](size_t key_size, unsigned last) {
        const std::array<std::string, 4> steps = {"_init", "_update", "_final", "_verify"};
        calls.push_back({(key_size == 0 ? plain : keyed) + steps.at(last - 1),
                         [=](Target &t, unsigned v) { stream(t, hash, key_size, v, last); }});
    };
    add_stream(0, 2);
    add_stream(0, 3);
    add_stream(long_key, 1);
    add_stream(32, 2);
    add_stream(32, 3);
    add_stream(32, 4);
    calls.push_back({plain, [=](Target &t, unsigned v) {
                         Bytes digest(hash.bytes);
                         t.call(plain, {out(digest), secret(in(secret_bytes(len, v, 0))), len});
                     }});
    for (const size_t key_size : {size_t{32}, long_key}) {
        calls.push_back({keyed, [=](Target &t, unsigned v) {
                             Bytes tag(hash.bytes);
                             t.call(keyed, {out(tag), secret(in(secret_bytes(key_size, v, 0))),
                                            key_size, secret(in(secret_bytes(len, v, 1))), len});
                         }});
    }
}

std::vector<SecretCall> hash_calls()
{
    std::vector<SecretCall> calls;
    for (const size_t bits : {256, 384, 512}) {
        add_calls(calls, model::Hash(bits));
    }
    calls.push_back({"mcv_wipe", [](Target &t, unsigned v) {
                         Bytes buffer = secret_bytes(32, v, 0);
                         t.call("mcv_wipe", {secret(out(buffer)), buffer.size()});
                     }});
    return calls;
}

const Rows<SecretCall> rows = hash_calls();
const Rows<TakesNoSecret> public_only({TakesNoSecret{"mcv_sha256_init"},
                                       TakesNoSecret{"mcv_sha384_init"},
                                       TakesNoSecret{"mcv_sha512_init"}});

} // namespace
