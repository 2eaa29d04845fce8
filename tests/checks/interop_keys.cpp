// Public keys in DER pass between the library and OpenSSL's own keys, in both directions. Each is
// then cut and changed at every byte, and offered to every other curve.
#include <openssl/core_names.h>
#include <openssl/x509.h>

#include "../harness/pattern.h"
#include "../operations/operation.h"
#include "../reference/key_der.h"
#include "openssl_key.h"
#include "program.h"
#include "some.h"

namespace
{

Key new_key_of(const KeyFormat &format)
{
    return format.named_curve != 0 ? new_key("EC", OBJ_nid2sn(format.named_curve))
                                   : new_key(OBJ_nid2sn(format.algorithm));
}

Bytes encoded(const Key &key, decltype(i2d_PUBKEY) encode = i2d_PUBKEY)
{
    Bytes der(encode(key.get(), nullptr));
    uint8_t *next = der.data();
    encode(key.get(), &next);
    return der;
}

// This changes the key's setting for good.
Bytes encoded_with(const Key &key, const char *setting, const char *value)
{
    require(EVP_PKEY_set_utf8_string_param(key.get(), setting, value) == 1,
            std::string("OpenSSL has no form that is ") + value);
    return encoded(key);
}

Bytes bare(const KeyFormat &format, const Key &key)
{
    Bytes bits(format.key_bytes + 1);
    size_t size = 0;
    require(EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, bits.data(),
                                            bits.size(), &size) == 1,
            "OpenSSL cannot export a key");
    return slice(bits, size - format.key_bytes, format.key_bytes);
}

struct Reader {
    Target &target;
    const KeyFormat &format;

    int call(const std::string &direction, Args args) const
    {
        if (!format.symbol.empty()) {
            args.insert(args.begin(), symbol(format.symbol));
        }
        return target.call_for_status(format.functions + direction, args);
    }

    void expect(const std::string &what, const Bytes &der, mcv_status want,
                const Bytes &key = {}) const
    {
        Bytes pub = unwritten(format.key_bytes);
        const int status = call("_from_der", {out(pub), in(der), der.size()});
        const std::string subject = "on " + format.name + ", " + what + " " + to_hex(der);
        require(status == want, subject + " gave status " + std::to_string(status) + ", not " +
                                    std::to_string(want));
        require_equal(subject, pub, want == MCV_OK ? key : Bytes(pub.size()));
    }

    void compare_with_reference(const Bytes &der) const
    {
        const Operation &read = operation_named("spki_read");
        const uint8_t aliasing = der.size() + (der.empty() ? 0 : der.back());
        run_case(target, {&read, &read.domain_named(format.name), {0, aliasing, 0, 0}, {der}});
    }

    // A change to the header and the point's first byte, of each bit and by one either way.
    void sweep(const Bytes &der, size_t point_bytes) const
    {
        for (size_t i = 0; i < der.size(); i++) {
            expect("a key cut short", slice(der, 0, i), MCV_ERR_DER);
        }
        expect("a key with a byte after it", der + Bytes{0}, MCV_ERR_DER);
        for (size_t i = 0; i <= der.size() - point_bytes; i++) {
            for (unsigned change = 0; change < 10; change++) {
                Bytes changed = der;
                changed[i] = change < 8 ? der[i] ^ 1U << change : der[i] + 2 * change - 17;
                compare_with_reference(changed);
            }
        }
    }
};

void check_point_forms(const Reader &reader, const Key &key, const Bytes &pub)
{
    const char *form = OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT;
    reader.expect("a hybrid point", encoded_with(key, form, "hybrid"), MCV_ERR_POINT_PREFIX);
    const Bytes compressed = encoded_with(key, form, "compressed");
    require(compressed.size() < reader.format.der_bytes(), "OpenSSL has not compressed");
    reader.expect("a compressed key", compressed, MCV_OK, pub);
    reader.sweep(compressed, pub.size() / 2 + 1);
    reader.expect("a curve that is spelt out",
                  encoded_with(key, OSSL_PKEY_PARAM_EC_ENCODING, "explicit"), MCV_ERR_DER);
}

void check_own_key(const Reader &reader)
{
    const Key key = new_key_of(reader.format);
    const Bytes pub = bare(reader.format, key);
    const Bytes der = encoded(key);
    reader.expect("OpenSSL's key", der, MCV_OK, pub);
    reader.expect("a private key", encoded(key, i2d_PrivateKey), MCV_ERR_DER);

    Bytes written = unwritten(der.size());
    Bytes len = unwritten(reader.target.probe("size_bytes"));
    require(reader.call("_to_der", {out(written), out(len), der.size(), in(pub)}) == MCV_OK &&
                reader.target.read_size(len) == der.size(),
            "on " + reader.format.name + ", OpenSSL's key was not written");
    require_equal("the key beside OpenSSL's", written, der);

    reader.sweep(der, pub.size() + (reader.format.named_curve != 0 ? 1 : 0));
    if (reader.format.named_curve != 0) {
        check_point_forms(reader, key, pub);
    }
}

// By the name of the format that each has, if any. Their lengths take from one byte to three.
std::multimap<std::string, Bytes> keys_of_all_kinds()
{
    std::multimap<std::string, Bytes> keys = {
        {"", encoded(new_key("RSA", size_t{1024}))},
        {"", encoded(new_key("RSA", size_t{2048}))},
        {"", encoded(new_key("EC", "secp521r1"))},
        {"", encoded(new_key("EC", "brainpoolP256r1"))},
        {"", encoded(new_key("EC", "secp160k1"))},
        {"", encoded(new_key("ED448"))},
        {"", encoded(new_key("X448"))},
    };
    for (const KeyFormat &format : key_formats()) {
        if (format.algorithm != 0) {
            keys.emplace(format.name, encoded(new_key_of(format)));
        }
    }
    return keys;
}

void interop_keys(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const Pattern wanted(args.size() > 1 ? args[1] : "");
    const auto keys = keys_of_all_kinds();
    size_t count = 0;

    for (const KeyFormat &format : key_formats()) {
        if (!wanted.is_in(format.name)) {
            continue;
        }
        const Reader reader{*target, format};
        if (format.algorithm != 0) {
            check_own_key(reader);
        }
        for (const auto &[name, der] : keys) {
            if (name != format.name) {
                reader.expect("another kind of key", der, MCV_ERR_CURVE);
            }
        }
        count++;
    }
    require_some(count, "curve");
    std::cout << "the keys of " << count << " curves agree\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 1, "IMAGE [PATTERN_OF_CURVES]", interop_keys);
}
