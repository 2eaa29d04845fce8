// Ed25519.
#include "../tests/reference/ed25519.h"
#include "meter.h"

namespace
{

void succeed(Meter &meter, const std::string &name, const Args &args)
{
    const uint8_t status = meter.call("ed25519." + name, "mcv_ed25519_" + name, args);
    require(status == MCV_OK, "mcv_ed25519_" + name + " gave status " + std::to_string(status));
}

// Constant-time, so one input gives each figure.
void measure_signing(Meter &meter, const Bytes &seed, const Bytes &message)
{
    Bytes key(meter.machine.probe("ed25519_key_bytes"));
    Bytes pub(ed25519::BYTES);
    Bytes sig(2 * ed25519::BYTES);

    succeed(meter, "keygen", {out(key), out(pub), in(seed)});
    require_equal("the public key", pub, ed25519::public_key(seed));
    succeed(meter, "sign", {out(sig), in(key), in(message), message.size()});
    require_equal("the signature", sig, ed25519::sign(seed, message));
}

void measure(Meter &meter)
{
    measure_signing(meter, hash_of_counter(0), hash_of_counter(1));
    for (size_t i = 0; i < meter.inputs; i++) {
        const Bytes seed = hash_of_counter(2 * i);
        const Bytes message = hash_of_counter(2 * i + 1);
        succeed(meter, "verify",
                {in(ed25519::sign(seed, message)), in(ed25519::public_key(seed)), in(message),
                 message.size()});
    }
}

const Rows<Benchmark> rows({Benchmark{"ed25519", measure}});

} // namespace
