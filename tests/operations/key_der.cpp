// Public keys in DER, on every curve, against the reference.
#include "../reference/key_der.h"

#include <openssl/obj_mac.h>

#include <algorithm>

#include "../reference/ed25519.h"
#include "curve_run.h"
#include "mutator.h"
#include "secret_calls.h"
#include "xcurve_run.h"

namespace
{

constexpr size_t LONGEST_KEY = 600; // RSA's of 4096 bits has 550 bytes

void expect_status(Run &run, const std::string &direction, Args args, mcv_status want)
{
    const KeyFormat &format = key_format_named(run.input.domain->name);
    if (!format.symbol.empty()) {
        args.insert(args.begin(), symbol(format.symbol));
    }
    run.expect_status(format.functions + direction, args, want);
}

// An operand cannot hold a long key. So one that is full goes on with zeros, to the length that it
// claims.
Bytes continued(Bytes der)
{
    if (der.size() == MAX_OPERAND_BYTES && (der[1] == 0x81 || der[1] == 0x82)) {
        const size_t digits = der[1] - 0x80;
        const size_t claimed = 2 + digits + from_big_endian(slice(der, 2, digits)).get_ui();
        der.resize(std::min(claimed, LONGEST_KEY));
    }
    return der;
}

void read_key(Run &run)
{
    const KeyFormat &format = key_format_named(run.input.domain->name);
    const Bytes der = continued(run.bytes(0));
    const model::Result want = format.from_der(der);
    const bool in_place = run.aliasing() % 2 != 0;
    Bytes pub = widened(in_place ? der : Bytes(), format.key_bytes);
    const Bytes expected =
        overwritten(pub, want.status == MCV_OK ? want.output : Bytes(format.key_bytes));

    expect_status(run, "_from_der", {out(pub), in(in_place ? pub : der), der.size()}, want.status);
    run.expect(format.functions + "_from_der", pub, expected);
}

// The capacity is just enough, or next to that, or anything up to more than the macro gives.
void write_key(Run &run)
{
    const KeyFormat &format = key_format_named(run.input.domain->name);
    const Bytes pub = run.bytes(0, format.key_bytes);
    const size_t exact = format.algorithm == 0 ? format.room : format.der_bytes();
    const std::array capacities = {exact, exact - 1, format.room + 1, size_t{run.knob(1) % 128}};
    const size_t capacity = capacities.at(run.knob(0) % 4);
    const model::Result want = format.to_der(pub, capacity);
    const bool in_place = run.aliasing() % 2 != 0;
    const bool is_untouched = want.status == MCV_ERR_LENGTH;
    Bytes der = widened(in_place ? pub : Bytes(), capacity);
    Bytes len = unwritten(run.target.probe("size_bytes"));
    const Bytes zeros(is_untouched ? 0 : std::min(capacity, format.room));
    const Bytes expected = overwritten(der, want.status == MCV_OK ? want.output : zeros);
    const size_t expected_len = is_untouched ? run.target.read_size(len) : want.output.size();

    expect_status(run, "_to_der", {out(der), out(len), capacity, in(in_place ? der : pub)},
                  want.status);
    run.expect(format.functions + "_to_der", der, expected);
    run.expect("the length of the key", run.target.read_size(len), expected_len);
}

// Often of small order or not canonical, and with either top bit.
Bytes awkward_25519_key(const KeyFormat &format, Random &random)
{
    const XCurve &c = xcurve_named("curve25519");
    const std::vector<Int> small = c.small_order();
    const Int special = format.symbol.empty() ? ed25519::torsion(random.below(8)).y
                                              : small[random.below(small.size())];
    const std::array<Int, 4> values = {special, special + c.p, random.awkward(c.bytes(), c.p),
                                       random.uniform(c.bytes())};
    return c.encode(values.at(random.below(values.size())) + pow2(255) * random.below(2));
}

Bytes maybe_damaged(Bytes bytes, Random &random)
{
    if (random.one_in(12)) {
        damage(bytes, random);
    }
    return bytes;
}

// Now and then with a length that is not the shortest, or is indefinite.
Bytes awkward_element(uint8_t tag, const Bytes &contents, Random &random)
{
    if (!random.one_in(16)) {
        return maybe_damaged(der_element(tag, contents), random);
    }
    const uint8_t digits = random.below(4);
    return Bytes{tag, static_cast<uint8_t>(0x80 + digits)} + big_endian(contents.size(), digits) +
           contents + Bytes(digits == 0 ? 2 : 0);
}

// Half the time the curve's own. Else each part may be another's, absent, or something else.
Bytes awkward_algorithm(const KeyFormat &format, Random &random)
{
    const auto oid = [&](int nid) {
        return nid == 0 ? Bytes() : maybe_damaged(der_oid(nid), random);
    };
    if (random.one_in(2)) {
        return oid(format.algorithm) + oid(format.named_curve);
    }
    const std::array algorithms = {format.algorithm, format.algorithm,  NID_X9_62_id_ecPublicKey,
                                   NID_X25519,       NID_rsaEncryption, NID_ED25519};
    const std::array parameters = {
        oid(key_formats()[random.below(key_formats().size())].named_curve),
        oid(NID_secp521r1),
        Bytes{5, 0},
        Bytes{0x1f, 1, 0},
        der_element(6, {0x2b, 0x80, 1}),
        der_element(6, {0x2b, 0x81}),
        awkward_element(0x30, random.bytes(random.below(140)), random),
    };
    return oid(algorithms.at(random.below(algorithms.size()))) +
           parameters.at(random.below(parameters.size()));
}

Bytes awkward_der(const KeyFormat &format, Bytes bits, Random &random)
{
    if (random.one_in(4) && format.algorithm != 0) {
        return format.wrap(bits);
    }
    if (random.one_in(4)) {
        bits.resize(random.below(random.one_in(2) ? 3 : LONGEST_KEY - 50));
    }
    const Bytes algorithm = awkward_element(0x30, awkward_algorithm(format, random), random);
    const Bytes key = awkward_element(3, maybe_damaged(Bytes{0} + bits, random), random);
    Bytes der = awkward_element(0x30, algorithm + key + Bytes(random.one_in(16) ? 2 : 0), random);
    der.resize(std::min(der.size(), MAX_OPERAND_BYTES));
    return der;
}

// The kinds of operand are P, a bare key, and K, one in DER.
std::vector<Domain> key_domains()
{
    const std::vector<Domain> weierstrass = weierstrass_curves();
    std::vector<Domain> domains;
    for (const KeyFormat &format : key_formats()) {
        decltype(Domain::operand) point = [&format](char, Random &random) {
            return awkward_25519_key(format, random);
        };
        for (const Domain &curve : weierstrass) {
            point = curve.name == format.name ? curve.operand : point;
        }
        domains.push_back({format.name, [&format, point](char kind, Random &random) {
                               return kind == 'P' ? point('P', random)
                                                  : awkward_der(format, point('C', random), random);
                           }});
    }
    return domains;
}

const Rows<Operation> rows = over(key_domains(), {
                                                     {"spki_read", "api", "K", read_key},
                                                     {"spki_write", "api", "P", write_key},
                                                 });

const Rows<TakesNoSecret> public_only({
    TakesNoSecret{"mcv_public_key_from_der"},
    TakesNoSecret{"mcv_public_key_to_der"},
    TakesNoSecret{"mcv_xdh_public_key_from_der"},
    TakesNoSecret{"mcv_xdh_public_key_to_der"},
    TakesNoSecret{"mcv_ed25519_public_key_from_der"},
    TakesNoSecret{"mcv_ed25519_public_key_to_der"},
});

} // namespace
