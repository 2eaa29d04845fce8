#include "secret_calls.h"

#include <array>

#include "../reference/model.h"
#include "random.h"

namespace
{

// A value from 1 to limit - 1.
Int secret_below(const Int &limit, unsigned variant, unsigned salt)
{
    Random random(1000 * variant + salt);
    Int top_bit = pow2(bit_length(limit - 1) - 1);
    switch (variant) {
    case 1:
        return 1;
    case 2:
        return limit - 1;
    case 3:
        return 2; // a scalar whose last addition is a doubling, on P-192
    case 4:
        return top_bit;
    case 5:
        return top_bit - 1;
    default:
        return random.uniform(bit_length(limit) / 8 + 8) % (limit - 1) + 1;
    }
}

// Never all equal, so that it can be a seed.
Bytes secret_bytes(size_t size, unsigned variant, unsigned salt)
{
    return big_endian(secret_below(pow2(8 * size) - 1, variant, salt), size);
}

Bytes key(const Curve &c, unsigned variant, unsigned salt = 0)
{
    return c.scalar(secret_below(c.n, variant, salt));
}

Bytes peer(const Curve &c, unsigned salt)
{
    return model::public_key(c, key(c, 0, salt)).output;
}

// Calls function(curve, output, args...), which must succeed.
void succeed(Target &t, const Curve &c, const std::string &function, size_t size, Args args)
{
    Bytes output(size);
    args.insert(args.begin(), {symbol(c.symbol()), out(output)});
    if (t.call_for_status(function, args) != MCV_OK) {
        throw Failure(function + " failed");
    }
}

// The message or digest is secret too. It is moved on until the nonce takes exactly `redraws`
// refused candidates, which is the one thing that signing may show.
void sign(Target &t, const Curve &c, const std::string &function, unsigned variant,
          unsigned redraws)
{
    const bool hashes = function.find("message") != std::string::npos;
    const bool hedged = function.find("hedged") != std::string::npos;
    const Bytes priv = key(c, variant);
    const Bytes noise = hedged ? secret_bytes(24, variant, 1) : Bytes();
    Bytes input = secret_bytes(32, variant, 2);
    const auto e = [&] { return model::leftmost_bits(c, hashes ? model::sha256(input) : input); };
    while (model::nonce(c, from_big_endian(priv), e(), noise).redraws != redraws) {
        input[8]++;
    }
    Args args = {secret(in(priv)), secret(in(input)), input.size()};
    if (hedged) {
        args.insert(args.end(), {secret(in(noise)), noise.size()});
    }
    succeed(t, c, function, 2 * c.scalar_bytes(), args);
}

void add_curve_calls(std::vector<SecretCall> &calls, const Curve &c)
{
    const auto add = [&](const std::string &name, const auto &run) {
        calls.push_back({name + " on " + c.name, run});
    };
    add("mcv_keygen", [&c](Target &t, unsigned v) {
        Bytes pub(2 * c.field_bytes());
        succeed(t, c, "mcv_keygen", c.scalar_bytes(),
                {out(pub), secret(in(secret_bytes(c.scalar_bytes() + 8, v, 0)))});
    });
    add("mcv_public_key", [&c](Target &t, unsigned v) {
        succeed(t, c, "mcv_public_key", 2 * c.field_bytes(), {secret(in(key(c, v)))});
    });
    add("mcv_scalar_reduce", [&c](Target &t, unsigned v) {
        succeed(t, c, "mcv_scalar_reduce", c.scalar_bytes(),
                {secret(in(secret_bytes(64, v, 0))), 64});
    });
    add("mcv_ecdh", [&c](Target &t, unsigned v) {
        succeed(t, c, "mcv_ecdh", c.field_bytes(), {secret(in(key(c, v))), in(peer(c, 1))});
    });
    add("mcv_ecmqv", [&c](Target &t, unsigned v) {
        const Bytes ephemeral = key(c, v, 1);
        succeed(t, c, "mcv_ecmqv", c.field_bytes(),
                {secret(in(key(c, v))), secret(in(ephemeral)),
                 in(model::public_key(c, ephemeral).output), in(peer(c, 2)), in(peer(c, 3))});
    });
    add("mcv_sign_with_nonce", [&c](Target &t, unsigned v) {
        succeed(t, c, "mcv_sign_with_nonce", 2 * c.scalar_bytes(),
                {secret(in(key(c, v))), secret(in(secret_bytes(32, v, 1))), 32,
                 secret(in(key(c, v, 2)))});
    });
    for (const std::string name :
         {"mcv_sign", "mcv_sign_hedged", "mcv_sign_message", "mcv_sign_message_hedged"}) {
        add(name, [&c, name](Target &t, unsigned v) { sign(t, c, name, v, 0); });
    }
    if (4 * c.n < 3 * pow2(bit_length(c.n))) { // candidates are often refused
        add("mcv_sign with a redrawn nonce",
            [&c](Target &t, unsigned v) { sign(t, c, "mcv_sign", v, 1); });
    }
}

// Runs init, update and final of a hash, as far as `last` (1 to 3).
void stream(Target &t, const std::string &hash, size_t key_size, unsigned variant, unsigned last)
{
    constexpr size_t LENGTH_BYTES = 9;
    Bytes state(t.probe(hash + "_bytes"));
    const Arg secret_state = secret(out(state), t.probe(hash + "_length_offset"), LENGTH_BYTES);
    if (key_size == 0) {
        t.call("mcv_" + hash + "_init", {out(state)});
    } else {
        t.call("mcv_" + hash + "_init",
               {out(state), secret(in(secret_bytes(key_size, variant, 0))), key_size});
    }
    if (last >= 2) {
        t.call("mcv_" + hash + "_update",
               {secret_state, secret(in(secret_bytes(124, variant, 1))), 124});
    }
    if (last >= 3) {
        Bytes digest(32);
        t.call("mcv_" + hash + "_final", {secret_state, out(digest)});
    }
}

void add_hash_calls(std::vector<SecretCall> &calls)
{
    const auto add_stream = [&](const std::string &hash, size_t key_size, unsigned last) {
        const std::array<std::string, 3> steps = {"_init", "_update", "_final"};
        calls.push_back({"mcv_" + hash + steps.at(last - 1),
                         [=](Target &t, unsigned v) { stream(t, hash, key_size, v, last); }});
    };
    add_stream("sha256", 0, 2);
    add_stream("sha256", 0, 3);
    add_stream("hmac_sha256", 100, 1);
    add_stream("hmac_sha256", 32, 2);
    add_stream("hmac_sha256", 32, 3);
    calls.push_back({"mcv_sha256", [](Target &t, unsigned v) {
                         Bytes digest(32);
                         t.call("mcv_sha256",
                                {out(digest), secret(in(secret_bytes(70, v, 0))), 70});
                     }});
    for (const size_t key_size : {32, 100}) {
        calls.push_back({"mcv_hmac_sha256", [key_size](Target &t, unsigned v) {
                             Bytes tag(32);
                             t.call("mcv_hmac_sha256",
                                    {out(tag), secret(in(secret_bytes(key_size, v, 0))), key_size,
                                     secret(in(secret_bytes(70, v, 1))), 70});
                         }});
    }
    calls.push_back({"mcv_wipe", [](Target &t, unsigned v) {
                         Bytes buffer = secret_bytes(32, v, 0);
                         t.call("mcv_wipe", {secret(out(buffer)), buffer.size()});
                     }});
}

} // namespace

std::vector<SecretCall> secret_calls()
{
    std::vector<SecretCall> calls;
    add_hash_calls(calls);
    for (const Curve &c : curves()) {
        add_curve_calls(calls, c);
    }
    return calls;
}
