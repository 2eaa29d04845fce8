// The GMP reference as a command. Values are hexadecimal. On a Weierstrass curve, points are in SEC
// 1 form and signatures in DER.
#include "../checks/program.h"
#include "../reference/ted127.h"
#include "../reference/xcurve.h"

namespace
{

constexpr const char *USAGE = "CURVE (private SEED | public PRIV | agree PRIV PEER | "
                              "sign PRIV MESSAGE | verify PUB MESSAGE SIGNATURE)";

using Values = std::vector<Bytes>;

Bytes get(const model::Result &result)
{
    if (result.status != MCV_OK) {
        throw std::runtime_error("status " + std::to_string(result.status));
    }
    return result.output;
}

Bytes on_weierstrass(const Curve &c, const std::string &command, const Values &v)
{
    if (command == "private") {
        return get(model::private_key(c, slice(v.at(0), 0, c.scalar_bytes() + 8)));
    }
    if (command == "public") {
        return Bytes{4} + get(model::public_key(c, v.at(0)));
    }
    if (command == "agree") {
        return get(model::ecdh(c, v.at(0), get(model::point_from_sec1(c, v.at(1)))));
    }
    const Bytes digest = model::hash_of(c).digest(v.at(1));
    if (command == "sign") {
        return get(model::signature_to_der(c, get(model::sign(c, v[0], digest))));
    }
    return get(model::verify(c, get(model::signature_from_der(c, v.at(2))),
                             get(model::point_from_sec1(c, v[0])), digest));
}

Bytes on_montgomery(const XCurve &c, const std::string &command, const Values &v)
{
    if (command == "private") {
        return slice(v.at(0), 0, c.bytes());
    }
    return command == "public" ? c.public_key(v.at(0)) : get(c.agree(v.at(0), v.at(1)));
}

Bytes on_ted127(const std::string &command, const Values &v)
{
    if (command == "private") {
        return slice(v.at(0), 0, 32);
    }
    return get(command == "public" ? ted127::public_key(v.at(0)) : ted127::ecdh(v.at(0), v.at(1)));
}

void peer(const Arguments &args)
{
    const std::string &curve = args[0];
    const std::string &command = args[1];
    Values values;
    for (size_t i = 2; i < args.size(); i++) {
        values.push_back(from_hex(args[i]));
    }
    if (curve == "ted127") {
        std::cout << to_hex(on_ted127(command, values));
    } else if (curve.find("_mont") != std::string::npos) {
        std::cout << to_hex(on_montgomery(xcurve_named(curve), command, values));
    } else {
        std::cout << to_hex(on_weierstrass(curve_named(curve), command, values));
    }
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 3, USAGE, peer);
}
