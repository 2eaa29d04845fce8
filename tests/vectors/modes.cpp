// The kinds of vector for CCM, CMAC and CTR, over each kind of cipher. tests/checks/splits.cpp cuts
// the last two up.
#include "../operations/modes_calls.h"
#include "record.h"

namespace
{

// A record that is refused has no plaintext. The others are CCM* with no tag too.
void ccm(Target &target, const Record &r, const std::string & /*file*/)
{
    const AeadMessage m = {r["key"], r["nonce"], r["aad"], r["pt"], r["ct"], r["tag"]};
    for (const Route route : AES_ROUTES) {
        const bool in_place = route == Route::EXPANDED_KEY;
        Keyed key(target, m.key, route);
        check_one_shot_decryption(key, "ccm", m, r.is_valid(), in_place);
        if (r.is_valid()) {
            check_one_shot_encryption(key, "ccm", m, in_place);
            Bytes text = m.pt;
            call_ccm_star(key, m, out(text), in(text));
            require_equal("the text of CCM* with no tag", text, m.ct);
        }
    }
}

// The tag may be cut short.
void cmac(Target &target, const Record &r, const std::string & /*file*/)
{
    const bool is_valid = !r.has("valid") || r.is_valid();
    for (const Route route : AES_ROUTES) {
        verify_cmac(target, route, r["key"], r["msg"], {}, r["tag"], verdict(is_valid));
        if (is_valid) {
            const Bytes tag = cmac_of(target, route, r["key"], r["msg"], {});
            require_equal("the tag", slice(tag, 0, r["tag"].size()), r["tag"]);
        }
    }
}

void ctr(Target &target, const Record &r, const std::string & /*file*/)
{
    for (const Route route : AES_ROUTES) {
        require_equal("the ciphertext",
                      ctr_of(target, route, r["key"], r["counter"], r["pt"], {}, false), r["ct"]);
    }
}

const Rows<VectorKind> rows({{"ccm_", ccm}, {"cmac_", cmac}, {"ctr_", ctr}});

} // namespace
