// The calls with secrets of CCM, CMAC and CTR. Each text has whole blocks and a part of one.
#include "../reference/modes_model.h"
#include "cipher_cases.h"
#include "modes_calls.h"
#include "secret_calls.h"

namespace
{

AeadMessage message(unsigned variant)
{
    return model::aes_ccm(secret_bytes(16, variant, 0), secret_bytes(13, variant, 1),
                          secret_bytes(33, variant, 2), secret_bytes(35, variant, 3), 16);
}

// Hardware is not AES, so there the tag is wrong unspoiled, and results are not compared.
void add_calls(std::vector<SecretCall> &calls, Route route)
{
    const bool is_whole = route == Route::KEY_BYTES;
    const auto add = [&](const std::string &name,
                         const std::function<void(Target &, const AeadMessage &, unsigned)> &run) {
        calls.push_back({(is_whole ? "mcv_aes_" : "mcv_") + name +
                             (route == Route::HARDWARE ? " over hardware" : ""),
                         [run](Target &t, unsigned v) { run(t, message(v), v); }});
    };
    add("ccm_encrypt", [=](Target &t, const AeadMessage &m, unsigned) {
        Keyed key(t, m.key, route);
        Bytes ct(m.pt.size());
        Bytes tag(m.tag.size());
        call_one_shot(key, "ccm", "encrypt", tag.size(),
                      one_shot_arguments(m, out(ct), out(tag), m.pt));
    });
    add("ccm_decrypt", [=](Target &t, AeadMessage m, unsigned v) {
        m.tag = is_whole ? m.tag : spoiled(m.tag, v);
        check_one_shot_decryption(Keyed(t, m.key, route), "ccm", m, is_whole, false);
    });
    add("ccm_star", [=](Target &t, const AeadMessage &m, unsigned) {
        Keyed key(t, m.key, route);
        Bytes ct(m.pt.size());
        call_ccm_star(key, m, out(ct), secret_in(m.pt));
    });
    add(is_whole ? "cmac" : "cmac_final",
        [=](Target &t, const AeadMessage &m, unsigned) { cmac_of(t, route, m.key, m.pt, {1}); });
    add("cmac_verify", [=](Target &t, const AeadMessage &m, unsigned v) {
        const Bytes data = slice(m.pt, 0, 32); // which takes the other subkey
        verify_cmac(t, route, m.key, data, {}, spoiled(model::aes_cmac(m.key, data), v),
                    MCV_ERR_TAG_MISMATCH);
    });
    add(is_whole ? "ctr" : "ctr_crypt", [=](Target &t, const AeadMessage &m, unsigned) {
        ctr_of(t, route, m.key, big_endian(-2, 16), m.pt + m.aad, {1}, false);
    });
}

std::vector<SecretCall> modes_calls()
{
    std::vector<SecretCall> calls;
    for (const Route route : {Route::KEY_BYTES, Route::EXPANDED_KEY, Route::HARDWARE}) {
        add_calls(calls, route);
    }
    return calls;
}

const Rows<SecretCall> rows = modes_calls();

} // namespace
