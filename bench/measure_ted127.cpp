// Ted127 and its fields.
#include "../tests/reference/ted127.h"
#include "meter.h"

namespace
{

void measure_fields(Meter &meter, const Bytes &a, const Bytes &b)
{
    Bytes r(32);
    for (const std::string field : {"fp", "fp2"}) {
        const std::string row = "ted127." + field;
        const std::string kernel = field == "fp" ? "mcv_fp127" : "mcv_fp2";
        for (const char *ending : {"_add", "_sub", "_mul"}) {
            meter.call(row + ending, kernel + ending, {out(r), in(a), in(b)});
        }
        meter.call(row + "_sqr", kernel + "_sqr", {out(r), in(a)});
    }
    meter.call("ted127.fp_invert", "mcv_fp127_invert", {out(r)});
    Bytes fraction = a + b; // the library only ever divides, which is an inversion and a product
    meter.call("ted127.fp2_invert", "mcv_fp2_divide", {out(fraction), 1});
}

void operation(Meter &meter, const std::string &name, Args args, const model::Result &want)
{
    Bytes output(want.output.size());
    args.insert(args.begin(), out(output));
    const uint8_t status = meter.call("ted127." + name, "mcv_ted127_" + name, args);
    require(status == MCV_OK && output == want.output,
            "mcv_ted127_" + name + " gave a wrong result");
}

// Decoding the peer's key takes one of two paths, and nothing else varies.
void measure(Meter &meter)
{
    for (size_t i = 0; i < meter.inputs; i++) {
        const Bytes k = hash_of_counter(2 * i);
        const Bytes other = hash_of_counter(2 * i + 1);
        const ted127::Point q = ted127::generator().times(from_little_endian(other));
        if (i == 0) {
            measure_fields(meter, k, other);
            operation(meter, "mul", {in(k), in(q.coordinates())}, ted127::mul(k, q.coordinates()));
            operation(meter, "public_key", {in(k)}, ted127::public_key(k));
        }
        operation(meter, "ecdh", {in(k), in(q.encode())}, ted127::ecdh(k, q.encode()));
    }
}

const Rows<Benchmark> rows({Benchmark{"ted127", measure}});

} // namespace
