// The vectors of Ed25519. A record has a signer's seed, or else the status of its verification.
#include "../reference/ed25519.h"

#include "../harness/machine.h"
#include "record.h"

namespace
{

void call(Target &target, const std::string &name, const Args &args, int want = MCV_OK)
{
    const std::string function = "mcv_ed25519_" + name;
    const int status = target.call_for_status(function, args);
    require(status == want,
            function + " gave status " + std::to_string(status) + ", not " + std::to_string(want));
}

void sign(Target &target, const Record &r)
{
    Bytes key(target.probe("ed25519_key_bytes"));
    Bytes pub(ed25519::BYTES);
    Bytes sig(2 * ed25519::BYTES);

    call(target, "keygen", {out(key), out(pub), in(r["priv"])});
    require_equal("pub", pub, r["pub"]);
    call(target, "sign", {out(sig), in(key), in(r["msg"]), r["msg"].size()});
    require_equal("sig", sig, r["sig"]);
    require_equal("the reference's sig", ed25519::sign(r["priv"], r["msg"]), r["sig"]);
}

void verify_bytewise(Target &target, const Record &r, int want)
{
    Bytes verifier(target.probe("ed25519_verifier_bytes"));

    call(target, "verify_init", {out(verifier), in(r["sig"]), in(r["pub"])});
    for (const uint8_t byte : r["msg"]) {
        call(target, "verify_update", {out(verifier), in(Bytes{byte}), 1});
    }
    call(target, "verify_final", {out(verifier)}, want);
}

// A simulator verifies each record once.
void check(Target &target, const Record &r, const std::string & /*file*/)
{
    const int want = r.has("priv") ? int{MCV_OK} : r["status"].at(0);
    require(r["pub"].size() == ed25519::BYTES && r["sig"].size() == 2 * ed25519::BYTES &&
                (!r.has("priv") || r["priv"].size() == ed25519::BYTES),
            "a key or signature has the wrong length");

    if (r.has("priv")) {
        sign(target, r);
    }
    call(target, "verify", {in(r["sig"]), in(r["pub"]), in(r["msg"]), r["msg"].size()}, want);
    if (dynamic_cast<Machine *>(&target) == nullptr) {
        verify_bytewise(target, r, want);
    }
    require(ed25519::verify(r["sig"], r["pub"], r["msg"]) == want, "the reference disagrees");
}

const Rows<VectorKind> rows({VectorKind{"ed25519_", check}});

} // namespace
