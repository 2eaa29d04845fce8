// GF(2^128), GHASH, AES and its modes. None of them varies with its input.
#include "../tests/operations/cipher_calls.h"
#include "../tests/reference/modes_model.h"
#include "meter.h"

namespace
{

Bytes input(size_t counter, size_t size)
{
    Bytes bytes;
    while (bytes.size() < size) {
        bytes = bytes + hash_of_counter(100 * counter + bytes.size() / 32);
    }
    return slice(bytes, 0, size);
}

void gf128(Meter &meter)
{
    const Bytes a = input(0, 16);
    const Bytes b = input(1, 16);
    Bytes r(16);
    meter.call("gf128.mul", "mcv_gf128_mul", {out(r), in(a), in(b)});
    require_equal("the product", r, model::gf128_mul(a, b));
}

// What GCM hashes for messages of 16, 64 and 256 bytes: one block more.
void ghash(Meter &meter)
{
    const Bytes h = input(0, 16);
    for (const size_t size : {32, 80, 272}) {
        const Bytes data = input(1, size);
        Bytes state(meter.machine.probe("ghash_bytes"));
        Bytes sum(16);
        meter.call_in_turn("ghash." + std::to_string(size),
                           {{"mcv_ghash_init", {out(state), in(h)}},
                            {"mcv_ghash_update", {out(state), in(data), size}},
                            {"mcv_ghash_final", {out(state), out(sum)}}});
        require_equal("the hash", sum, model::ghash(h, data));
    }
}

void aes128(Meter &meter)
{
    const Bytes key = input(0, 16);
    const Bytes block = input(1, 16);
    Bytes aes(meter.machine.probe("aes_bytes"));
    Bytes result(16);
    meter.call("aes128.init", "mcv_aes_init", {out(aes), in(key), key.size()});
    meter.call("aes128.block", "mcv_aes_encrypt", {in(aes), out(result), in(block)});
    require_equal("the block", result, model::aes(key, block));
}

// The mode is gcm or ccm. There is no associated data, and the tag has 16 bytes.
void aead(Meter &meter, const std::string &mode)
{
    for (const size_t size : {16, 64, 1024}) {
        const Bytes key = input(0, 16);
        const AeadMessage m = mode == "gcm"
                                  ? model::aes_gcm(key, input(1, 12), {}, input(2, size))
                                  : model::aes_ccm(key, input(1, 13), {}, input(2, size), 16);
        Bytes text = m.pt;
        Bytes tag(16);
        meter.call("aes128" + mode + "." + std::to_string(size), "mcv_aes_" + mode + "_encrypt",
                   one_shot_arguments(m, out(text), out(tag), text));
        require_equal("the ciphertext and tag", text + tag, m.ct + m.tag);
        if (size == 1024) {
            meter.call("aes128" + mode + ".decrypt_1024", "mcv_aes_" + mode + "_decrypt",
                       one_shot_arguments(m, out(text), in(tag), text));
            require_equal("the plaintext", text, m.pt);
        }
    }
}

void aes128cmac(Meter &meter)
{
    const Bytes key = input(0, 16);
    for (const size_t size : {16, 1024}) {
        const Bytes data = input(2, size);
        Bytes tag(16);
        meter.call("aes128cmac." + std::to_string(size), "mcv_aes_cmac",
                   {out(tag), in(key), key.size(), in(data), size});
        require_equal("the tag", tag, model::aes_cmac(key, data));
    }
}

void aes128ctr(Meter &meter)
{
    const Bytes key = input(0, 16);
    const Bytes counter = input(1, 12) + Bytes(4);
    for (const size_t size : {16, 1024}) {
        Bytes text = input(2, size);
        meter.call("aes128ctr." + std::to_string(size), "mcv_aes_ctr",
                   {out(text), in(key), key.size(), in(counter), in(text), size});
        require_equal("the text", text, model::aes_ctr(key, counter, input(2, size)));
    }
}

const Rows<Benchmark> rows({
    {"gf128", gf128},
    {"ghash", ghash},
    {"aes128", aes128},
    {"aes128gcm", [](Meter &meter) { aead(meter, "gcm"); }},
    {"aes128ccm", [](Meter &meter) { aead(meter, "ccm"); }},
    {"aes128cmac", aes128cmac},
    {"aes128ctr", aes128ctr},
});

} // namespace
