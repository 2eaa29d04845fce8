// HKDF against OpenSSL, and its secret calls.
#include <motecurve/hkdf.h>
#include <openssl/core_names.h>
#include <openssl/kdf.h>
#include <openssl/params.h>

#include "../reference/model.h"
#include "mutator.h"
#include "secret_calls.h"

namespace
{

using model::Hash;

static_assert(MCV_HKDF_SHA256_MAX_BYTES == 255 * 32 && MCV_HKDF_SHA256_IN_PLACE_BYTES == 2 * 32);
static_assert(MCV_HKDF_SHA384_MAX_BYTES == 255 * 48 && MCV_HKDF_SHA384_IN_PLACE_BYTES == 2 * 48);
static_assert(MCV_HKDF_SHA512_MAX_BYTES == 255 * 64 && MCV_HKDF_SHA512_IN_PLACE_BYTES == 2 * 64);

size_t max_bytes(const Hash &hash)
{
    return 255 * hash.bytes;
}

size_t in_place_bytes(const Hash &hash)
{
    return 2 * hash.bytes;
}

Bytes openssl_hkdf(const Hash &hash, int mode, size_t len, Bytes salt, Bytes secret, Bytes info)
{
    const auto octets = [](const char *name, Bytes &bytes) {
        bytes.reserve(1); // a null pointer would mean that there is none
        return OSSL_PARAM_construct_octet_string(name, bytes.data(), bytes.size());
    };
    std::string digest = hash.name;
    const std::array params = {
        OSSL_PARAM_construct_int(OSSL_KDF_PARAM_MODE, &mode),
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, digest.data(), 0),
        octets(OSSL_KDF_PARAM_SALT, salt),
        octets(OSSL_KDF_PARAM_KEY, secret),
        octets(OSSL_KDF_PARAM_INFO, info),
        OSSL_PARAM_construct_end(),
    };
    const std::unique_ptr<EVP_KDF, decltype(&EVP_KDF_free)> kdf(
        EVP_KDF_fetch(nullptr, "HKDF", nullptr), EVP_KDF_free);
    const std::unique_ptr<EVP_KDF_CTX, decltype(&EVP_KDF_CTX_free)> context(
        EVP_KDF_CTX_new(kdf.get()), EVP_KDF_CTX_free);
    Bytes output(len);
    if (len != 0 && EVP_KDF_derive(context.get(), output.data(), len, params.data()) != 1) {
        throw std::runtime_error("OpenSSL's HKDF failed");
    }
    return output;
}

// Mostly a few blocks; else near the limit, or near the end of size_t. Only the host has the memory
// for the longest legal output.
size_t output_length(const Run &run, const Hash &hash)
{
    const size_t size_bytes = run.target.probe("size_bytes");
    const size_t little = run.knob(0) % 34;
    switch (run.knob(1) % 16) {
    case 0:
        return max_bytes(hash) + 1 + little % 2;
    case 1:
        return run.greatest_size() - little;
    case 2:
        return size_bytes == 8 ? max_bytes(hash) - little % 3 * 16 : 0;
    case 3:
        return in_place_bytes(hash) + little % 2;
    default:
        return run.knob(0) % (4 * hash.bytes + 3);
    }
}

// Makes room for the output in the buffer that the case picks: an input, or the last, which is
// none.
Bytes &pick_output(const Run &run, std::vector<Bytes> &buffers, size_t len)
{
    Bytes &output = buffers[run.aliasing() % buffers.size()];
    output = output + unwritten(len > output.size() ? len - output.size() : 1);
    return output;
}

template <size_t BITS> void extract(Run &run)
{
    const Hash hash(BITS);
    const std::string function = "mcv_hkdf_" + hash.name + "_extract";
    const Bytes &salt = run.bytes(0);
    const Bytes &secret = run.bytes(1);
    std::vector<Bytes> buffers = {salt, secret, {}};
    Bytes &prk = pick_output(run, buffers, hash.bytes);
    const Bytes want = overwritten(
        prk, openssl_hkdf(hash, EVP_KDF_HKDF_MODE_EXTRACT_ONLY, hash.bytes, salt, secret, {}));
    run.target.call(function,
                    {out(prk), in(buffers[0]), salt.size(), in(buffers[1]), secret.size()});
    run.expect(function, prk, want);
}

// Both functions that expand. Without a salt, the secret is a pseudorandom key.
void expand(Run &run, const Hash &hash, const Bytes *salt, const Bytes &secret, const Bytes &info)
{
    const std::string function = "mcv_hkdf_" + hash.name + (salt != nullptr ? "" : "_expand");
    const int mode =
        salt != nullptr ? EVP_KDF_HKDF_MODE_EXTRACT_AND_EXPAND : EVP_KDF_HKDF_MODE_EXPAND_ONLY;
    const size_t len = output_length(run, hash);
    std::vector<Bytes> buffers = {salt != nullptr ? *salt : Bytes(), secret, info, {}};
    const std::vector<Bytes> inputs = buffers;

    const bool fits = len <= max_bytes(hash);
    Bytes &output = pick_output(run, buffers, fits ? len : 0);
    const bool legal =
        fits && (&output != &buffers[2] || std::min(len, info.size()) <= in_place_bytes(hash));
    const Bytes want =
        overwritten(output, openssl_hkdf(hash, mode, legal ? len : 0, inputs[0], secret, info));

    Args args = {out(output), len, in(buffers[1]), in(buffers[2]), info.size()};
    if (salt != nullptr) {
        args.insert(args.begin() + 3, secret.size());
        args.insert(args.begin() + 2, {in(buffers[0]), salt->size()});
    }
    run.expect_status(function, args, legal ? MCV_OK : MCV_ERR_LENGTH);
    run.expect(function, output, want);
}

template <size_t BITS> void expand_only(Run &run)
{
    expand(run, Hash(BITS), nullptr, run.bytes(0, BITS / 8), run.bytes(1));
}

template <size_t BITS> void both_steps(Run &run)
{
    expand(run, Hash(BITS), &run.bytes(0), run.bytes(1), run.bytes(2));
}

// The info lies anywhere about the output, of which only the head may overlap it.
template <size_t BITS> void overlap(Run &run)
{
    const Hash hash(BITS);
    const std::string function = "mcv_hkdf_" + hash.name + "_expand";
    constexpr size_t START = 32;
    constexpr size_t LEN = BITS / 4 + 6;
    const Bytes prk = run.bytes(0, hash.bytes);
    const Bytes info = slice(run.bytes(1, 32), 0, run.aliasing() % 33);
    const size_t place = run.knob(0) % (START + LEN + 8);
    const bool legal =
        info.empty() || place >= START + LEN || place + info.size() <= START + in_place_bytes(hash);
    Bytes buffer = unwritten(place) + info + unwritten(START + LEN);
    const Bytes want = overwritten(buffer, slice(buffer, 0, START) +
                                               openssl_hkdf(hash, EVP_KDF_HKDF_MODE_EXPAND_ONLY,
                                                            legal ? LEN : 0, {}, prk, info));
    Arg output = out(buffer);
    output.value = START;

    const Args args = {output, LEN, in(prk), in(buffer, place), info.size()};
    run.expect_status(function, args, legal ? MCV_OK : MCV_ERR_LENGTH);
    run.expect(function, buffer, want);
}

template <size_t BITS> std::vector<Operation> rows_of(const std::string &suffix)
{
    return over({any_bytes()}, {
                                   {"hkdf_extract" + suffix, "api", "bb", extract<BITS>},
                                   {"hkdf_expand" + suffix, "api", "bb", expand_only<BITS>},
                                   {"hkdf" + suffix, "api", "bbb", both_steps<BITS>},
                                   {"hkdf_overlap" + suffix, "api", "bn", overlap<BITS>},
                               });
}

const Rows<Operation> sha256_rows = rows_of<256>("");
const Rows<Operation> sha384_rows = rows_of<384>("_sha384");
const Rows<Operation> sha512_rows = rows_of<512>("_sha512");

// A salt longer than a block and an output longer than the head take in every path.
void with_secrets(Target &t, const Hash &hash, const std::string &step, unsigned variant)
{
    const Bytes salt = secret_bytes(hash.block_bytes() + 6, variant, 0);
    const Bytes key = secret_bytes(hash.bytes, variant, 1);
    const Bytes info = secret_bytes(40, variant, 2);
    Bytes output(in_place_bytes(hash) + 6);
    const std::map<std::string, Args> args = {
        {"",
         {out(output), output.size(), secret(in(salt)), salt.size(), secret(in(key)), key.size(),
          secret(in(info)), info.size()}},
        {"_extract", {out(output), secret(in(salt)), salt.size(), secret(in(key)), key.size()}},
        {"_expand", {out(output), output.size(), secret(in(key)), secret(in(info)), info.size()}},
    };
    t.call("mcv_hkdf_" + hash.name + step, args.at(step));
}

std::vector<SecretCall> hkdf_calls()
{
    std::vector<SecretCall> calls;
    for (const Hash &hash : {Hash(256), Hash(384), Hash(512)}) {
        for (const std::string step : {"", "_extract", "_expand"}) {
            calls.push_back({"mcv_hkdf_" + hash.name + step, [=](Target &t, unsigned variant) {
                                 with_secrets(t, hash, step, variant);
                             }});
        }
    }
    return calls;
}

const Rows<SecretCall> secret_rows = hkdf_calls();

} // namespace
