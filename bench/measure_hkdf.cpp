// HKDF: a key of 32 bytes from a secret, a salt and an info of that size.
#include "../tests/reference/model.h"
#include "meter.h"

namespace
{

void measure_one(Meter &meter, const std::string &row, const model::Hash &hash)
{
    const Bytes salt = hash_of_counter(0);
    const Bytes secret = hash_of_counter(1);
    const Bytes info = hash_of_counter(2);
    Bytes key(32);
    meter.call(row, "mcv_hkdf_" + hash.name,
               {out(key), key.size(), in(salt), salt.size(), in(secret), secret.size(), in(info),
                info.size()});
    require_equal("the key", key,
                  slice(hash.hmac(hash.hmac(salt, secret), info + Bytes{1}), 0, 32));
}

void measure(Meter &meter)
{
    measure_one(meter, "hkdf.32", model::Hash(256));
    measure_one(meter, "hkdf.sha512_32", model::Hash(512));
}

const Rows<Benchmark> rows({Benchmark{"hkdf", measure}});

} // namespace
