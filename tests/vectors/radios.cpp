// The kinds of vector for Bluetooth's functions and for EDHOC, as far as they are calls of the
// library. tests/users runs the same files through the examples.
#include <motecurve/base.h>

#include "record.h"

namespace
{

Bytes cmac(Target &target, const Bytes &key, const Bytes &data)
{
    Bytes tag(16);
    const Args args = {out(tag), in(key), key.size(), in(data), data.size()};
    require(target.call_for_status("mcv_aes_cmac", args) == MCV_OK, "mcv_aes_cmac failed");
    return tag;
}

void f4(Target &target, const Record &r, const std::string & /*file*/)
{
    require_equal("f4", cmac(target, r["x"], r["u"] + r["v"] + r["z"]), r["out"]);
}

void f5(Target &target, const Record &r, const std::string & /*file*/)
{
    const Bytes t = cmac(target, from_hex("6c888391aaf5a53860370bdb5a6083be"), r["w"]);
    const Bytes text =
        Bytes{'b', 't', 'l', 'e'} + r["n1"] + r["n2"] + r["a1"] + r["a2"] + Bytes{1, 0};
    require_equal("the MacKey", cmac(target, t, Bytes{0} + text), r["mac_key"]);
    require_equal("the LTK", cmac(target, t, Bytes{1} + text), r["ltk"]);
}

void f6(Target &target, const Record &r, const std::string & /*file*/)
{
    const Bytes text = r["n1"] + r["n2"] + r["r"] + r["io_cap"] + r["a1"] + r["a2"];
    require_equal("f6", cmac(target, r["w"], text), r["out"]);
}

void g2(Target &target, const Record &r, const std::string & /*file*/)
{
    require_equal("g2", slice(cmac(target, r["x"], r["u"] + r["v"] + r["y"]), 12, 4), r["out"]);
}

// message_3 and message_4 are each a CBOR byte string, which holds a text under CCM and its tag.
void edhoc_message(Target &target, const Record &r, const std::string &number, const Bytes &text)
{
    const Bytes &key = r["k_" + number], &nonce = r["iv_" + number];
    const Bytes aad = Bytes{0x83, 0x68, 'E', 'n', 'c', 'r', 'y', 'p', 't', '0', 0x40, 0x58, 32} +
                      r["th_" + number];
    Bytes ciphertext(text.size()), tag(8);
    const Args args = {out(ciphertext), out(tag), tag.size(), in(key),  key.size(), in(nonce),
                       nonce.size(),    in(aad),  aad.size(), in(text), text.size()};
    require(target.call_for_status("mcv_aes_ccm_encrypt", args) == MCV_OK,
            "mcv_aes_ccm_encrypt failed");
    const auto len = static_cast<uint8_t>(text.size() + tag.size());
    const Bytes head = len < 24 ? Bytes{static_cast<uint8_t>(0x40 + len)} : Bytes{0x58, len};
    require_equal("message_" + number, head + ciphertext + tag, r["message_" + number]);
}

void edhoc(Target &target, const Record &r, const std::string & /*file*/)
{
    Bytes prk(32);
    target.call("mcv_hkdf_sha256_extract",
                {out(prk), in(r["th_2"]), r["th_2"].size(), in(r["g_xy"]), r["g_xy"].size()});
    require_equal("PRK_2e", prk, r["prk_2e"]);
    edhoc_message(target, r, "3", r["plaintext_3"]);
    edhoc_message(target, r, "4", {});
}

const Rows<VectorKind> rows({VectorKind{"f4_", f4}, VectorKind{"f5_", f5}, VectorKind{"f6_", f6},
                             VectorKind{"g2_", g2}, VectorKind{"edhoc_", edhoc}});

} // namespace
