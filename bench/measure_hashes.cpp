// The hashes, on 1,024 bytes.
#include "../tests/reference/model.h"
#include "meter.h"

namespace
{

template <size_t BITS> void measure(Meter &meter)
{
    const model::Hash hash(BITS);
    const Bytes message(1024);
    Bytes digest(hash.bytes);
    meter.call(hash.name + ".1024", "mcv_" + hash.name, {out(digest), in(message), message.size()});
    require_equal("the digest", digest, hash.digest(message));
}

const Rows<Benchmark> rows({Benchmark{"sha256", measure<256>}, Benchmark{"sha384", measure<384>},
                            Benchmark{"sha512", measure<512>}});

} // namespace
