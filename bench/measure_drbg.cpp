// HMAC_DRBG: a start from 48 bytes of entropy, and requests with no extra input.
#include <motecurve/drbg.h>

#include "../tests/reference/drbg_model.h"
#include "meter.h"

namespace
{

void measure(Meter &meter)
{
    const Bytes entropy = hash_of_counter(0) + slice(hash_of_counter(1), 0, 16);
    Bytes state(sizeof(mcv_drbg));
    model::Drbg reference;

    meter.call("drbg.init", "mcv_drbg_init", {out(state), in(entropy), entropy.size(), 0, 0});
    reference.init(entropy, {});
    for (const size_t len : {32, 1024}) {
        Bytes output(len);
        meter.call("drbg." + std::to_string(len), "mcv_drbg_generate",
                   {out(state), out(output), len, 0, 0});
        require_equal("the output", output, reference.generate(len, {}).output);
    }
}

const Rows<Benchmark> rows({Benchmark{"drbg", measure}});

} // namespace
