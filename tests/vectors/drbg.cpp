// Vectors of HMAC_DRBG, in the order of calls of NIST's. OpenSSL must give each answer too.
#include <motecurve/drbg.h>

#include "../operations/operation.h"
#include "../reference/drbg_model.h"
#include "record.h"

namespace
{

void check(Target &target, const Record &r, const std::string & /*file*/)
{
    model::Drbg reference;
    Bytes state = unwritten(sizeof(mcv_drbg));
    const auto call = [&](const std::string &function, const Arg &buffer, const Bytes &other) {
        const Args args = {out(state), buffer, buffer.buffer->size(), in(other), other.size()};
        require(target.call_for_status(function, args) == MCV_OK, function + " refuses");
    };

    const Bytes entropy = r["entropy"] + r["nonce"];
    call("mcv_drbg_init", in(entropy), r["personalization"]);
    reference.init(entropy, r["personalization"]);
    if (!r["entropy_reseed"].empty()) {
        call("mcv_drbg_reseed", in(r["entropy_reseed"]), r["additional_reseed"]);
        reference.reseed(r["entropy_reseed"], r["additional_reseed"]);
    }
    Bytes output = unwritten(r["out"].size());
    call("mcv_drbg_generate", out(output), r["additional1"]);
    call("mcv_drbg_generate", out(output), r["additional2"]);
    require_equal("the output", output, r["out"]);

    reference.generate(output.size(), r["additional1"]);
    require_equal("the reference's output",
                  reference.generate(output.size(), r["additional2"]).output, r["out"]);
    require(reference.openssl_follows(), "OpenSSL cannot follow");
}

const Rows<VectorKind> rows({VectorKind{"hmac_drbg_sha256_", check}});

} // namespace
