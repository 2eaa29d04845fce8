// The calls with secrets of GHASH, AES and GCM.
#include "cipher_cases.h"
#include "gcm_calls.h"
#include "secret_calls.h"

namespace
{

// Runs init, update and final, as far as `last` (1 to 3).
void ghash(Target &t, unsigned variant, unsigned last, size_t size = 20)
{
    Bytes state(t.probe("ghash_bytes"));
    const Arg secret_state = secret(out(state), t.probe("ghash_length_offset"), 2);
    Bytes sum(16);
    t.call("mcv_ghash_init", {out(state), secret(in(secret_bytes(16, variant, 0)))});
    if (last >= 2) {
        t.call("mcv_ghash_update",
               {secret_state, secret(in(secret_bytes(size, variant, 1))), size});
    }
    if (last >= 3) {
        t.call("mcv_ghash_final", {secret_state, out(sum)});
    }
}

void aes(Target &t, unsigned variant, size_t key_size, bool encrypts)
{
    Bytes key(t.probe("aes_bytes"));
    Bytes block = secret_bytes(16, variant, 1);
    t.call("mcv_aes_init", {out(key), secret(in(secret_bytes(key_size, variant, 0))), key_size});
    if (encrypts) {
        t.call("mcv_aes_encrypt",
               {secret(in(key), 0, t.probe("aes_keys_offset")), out(block), secret(in(block))});
    }
}

// An IV of another size than 12 is hashed, which makes the counter secret and goes deepest.
AeadMessage message(unsigned variant, size_t iv_size, size_t tag_size, bool is_valid = true)
{
    AeadMessage m = model::aes_gcm(secret_bytes(16, variant, 0), secret_bytes(iv_size, variant, 1),
                                   secret_bytes(3, variant, 2), secret_bytes(33, variant, 3));
    m.tag.resize(tag_size);
    m.tag = is_valid ? m.tag : spoiled(m.tag, variant);
    return m;
}

void add_stream_calls(std::vector<SecretCall> &calls)
{
    using Steps = std::function<void(GcmStream &, const AeadMessage &)>;
    const auto add = [&](const std::string &function, size_t iv_size, size_t tag_size,
                         bool is_valid, const Steps &steps) {
        calls.push_back({function, [=](Target &t, unsigned v) {
                             const AeadMessage m = message(v, iv_size, tag_size, is_valid);
                             GcmStream stream(t, m.key);
                             stream.init(m.iv);
                             steps(stream, m);
                         }});
    };
    add("mcv_gcm_init", 17, 16, true, [](GcmStream &, const AeadMessage &) {});
    add("mcv_gcm_aad", 12, 16, true, [](GcmStream &s, const AeadMessage &m) { s.aad(m.pt); });
    for (const std::string step : {"encrypt", "decrypt"}) {
        add("mcv_gcm_" + step, 12, 16, true, [step](GcmStream &s, const AeadMessage &m) {
            s.aad(m.aad);
            s.crypt(step, m.pt, {}, false);
        });
    }
    for (const size_t size : {16, 8}) {
        const bool is_valid = size == 16;
        add(with_tag_suffix("mcv_gcm_tag", size), 12, size, true,
            [](GcmStream &s, const AeadMessage &m) { s.check_sending(m, {}, false); });
        add(with_tag_suffix("mcv_gcm_verify", size), 12, size, is_valid,
            [=](GcmStream &s, const AeadMessage &m) { s.check_receiving(m, is_valid, {}, false); });
    }
    for (const std::string step : {"encrypt", "decrypt"}) {
        calls.push_back({"mcv_gcm_" + step + " over hardware", [=](Target &t, unsigned v) {
                             const AeadMessage m = message(v, 12, 16);
                             GcmStream stream(t, m.key, Route::HARDWARE);
                             stream.init(m.iv);
                             stream.crypt(step, m.pt, {5}, false);
                             if (step == "encrypt") {
                                 stream.tag(16);
                             } else {
                                 stream.verify(m.tag, MCV_ERR_TAG_MISMATCH);
                             }
                         }});
    }
}

std::vector<SecretCall> gcm_calls()
{
    std::vector<SecretCall> calls = {
        {"mcv_gf128_mul",
         [](Target &t, unsigned v) {
             Bytes r(16);
             t.call("mcv_gf128_mul", {out(r), secret(in(secret_bytes(16, v, 0))),
                                      secret(in(secret_bytes(16, v, 1)))});
         }},
        {"mcv_ghash_init", [](Target &t, unsigned v) { ghash(t, v, 1); }},
        {"mcv_ghash_update", [](Target &t, unsigned v) { ghash(t, v, 2); }},
        {"mcv_ghash_final", [](Target &t, unsigned v) { ghash(t, v, 3); }},
        {"mcv_ghash_final after whole blocks", [](Target &t, unsigned v) { ghash(t, v, 3, 32); }},
        {"mcv_aes_init", [](Target &t, unsigned v) { aes(t, v, 32, false); }},
        {"mcv_aes_encrypt", [](Target &t, unsigned v) { aes(t, v, 24, true); }},
        {"mcv_compare",
         [](Target &t, unsigned v) {
             const Bytes tag = secret_bytes(32, v, 0);
             t.call("mcv_compare", {secret(in(tag)), secret(in(spoiled(tag, v))), tag.size()});
         }},
    };
    for (const size_t size : {16, 8}) {
        const size_t iv_size = size == 16 ? 17 : 12;
        calls.push_back({with_tag_suffix("mcv_aes_gcm_encrypt", size), [=](Target &t, unsigned v) {
                             const AeadMessage m = message(v, iv_size, size);
                             check_one_shot_encryption(Keyed(t, m.key, Route::KEY_BYTES), "gcm", m,
                                                       false);
                         }});
        const bool is_valid = size != 16;
        calls.push_back({with_tag_suffix("mcv_aes_gcm_decrypt", size), [=](Target &t, unsigned v) {
                             const AeadMessage m = message(v, iv_size, size, is_valid);
                             check_one_shot_decryption(Keyed(t, m.key, Route::KEY_BYTES), "gcm", m,
                                                       is_valid, false);
                         }});
    }
    add_stream_calls(calls);
    return calls;
}

const Rows<SecretCall> rows = gcm_calls();
const Rows<TakesNoSecret> public_only({TakesNoSecret{"mcv_aes_cipher"}});

} // namespace
