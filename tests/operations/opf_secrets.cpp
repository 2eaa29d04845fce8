// The calls with secrets of the Optimal Prime Field library.
#include "../harness/require.h"
#include "opf.h"
#include "secret_calls.h"

namespace
{

enum class Kind : uint8_t { LIVE, COMPOSITE, DEAD };

void call(Target &t, const std::string &name, size_t bits, Kind kind, unsigned variant)
{
    const OpfField field(bits, kind == Kind::COMPOSITE ? 0xc5d5 : 0xc5d3);
    Bytes space = field.set_up(t);
    Bytes r(field.size);
    Bytes a = secret_bytes(field.size, variant, 0);
    if (kind == Kind::DEAD) {
        space = Bytes(space.size());
    } else if (kind == Kind::COMPOSITE) { // 3 divides p, and the even variants have an inverse
        Int x = from_little_endian(a) / 6 * 3 + variant % 2 * 3;
        while (variant % 2 == 0 && gcd(x, field.p) != 1) {
            x++;
        }
        require(field.p % 3 == 0, "3 does not divide p");
        a = little_endian(x, field.size);
    }
    const Bytes b = secret_bytes(field.size, variant, 1);
    Args args = {out(space), out(r), secret(in(a))};
    if (name == "add" || name == "sub" || name == "mul") {
        args.push_back(secret(in(b)));
    } else if (name == "mul_small") {
        args.push_back(secret(secret_below(0x10000, variant, 2).get_ui()));
    }
    t.call("mcv_opf_" + name, args);
}

// An odd number of words; the products also run on an even number, at which they yield.
std::vector<SecretCall> opf_calls()
{
    std::vector<SecretCall> calls;
    const auto add = [&](const std::string &name, size_t bits, Kind kind = Kind::LIVE,
                         const std::string &remark = "") {
        calls.push_back({"mcv_opf_" + name + " at " + std::to_string(bits) + " bits" + remark,
                         [=](Target &t, unsigned variant) { call(t, name, bits, kind, variant); }});
    };
    for (const char *name :
         {"add", "sub", "mul", "sqr", "mul_small", "invert", "reduce", "from_bytes", "to_bytes"}) {
        add(name, 96);
    }
    add("mul", 640);
    add("sqr", 640);
    add("invert", 64, Kind::COMPOSITE, ", with and without an inverse");
    add("mul_small", 64, Kind::DEAD, ", in a dead field");
    return calls;
}

const Rows<SecretCall> rows = opf_calls();
const Rows<TakesNoSecret> public_only({TakesNoSecret{"mcv_opf_init"},
                                       TakesNoSecret{"mcv_opf_check_prime"}});

} // namespace
