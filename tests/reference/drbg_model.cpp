#include "drbg_model.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/params.h>

#include <array>
#include <stdexcept>

namespace model
{

namespace
{

constexpr size_t MIN_ENTROPY_BYTES = 32;
constexpr size_t MAX_REQUEST_BYTES = (1 << 19) / 8;
constexpr uint64_t RESEED_INTERVAL = uint64_t{1} << 48;

void check(bool condition, const std::string &complaint = "failed")
{
    if (!condition) {
        throw std::runtime_error("OpenSSL's HMAC-DRBG " + complaint);
    }
}

} // namespace

// Its source of entropy is OpenSSL's TEST-RAND, which gives the bytes that it is told to.
class Drbg::OpenSsl
{
public:
    // The standard joins entropy, nonce and label, so the nonce may be any part of the rest.
    explicit OpenSsl(const Bytes &material)
    {
        std::string mac = "HMAC";
        std::string digest = "SHA256";
        unsigned no_count = 0;
        time_t no_time = 0;
        const std::array params = {
            OSSL_PARAM_construct_utf8_string(OSSL_DRBG_PARAM_MAC, mac.data(), 0),
            OSSL_PARAM_construct_utf8_string(OSSL_DRBG_PARAM_DIGEST, digest.data(), 0),
            OSSL_PARAM_construct_uint(OSSL_DRBG_PARAM_RESEED_REQUESTS, &no_count),
            OSSL_PARAM_construct_time_t(OSSL_DRBG_PARAM_RESEED_TIME_INTERVAL, &no_time),
            OSSL_PARAM_construct_end(),
        };
        const uint8_t no_label = 0; // for a null pointer it would take one of its own
        feed(OSSL_RAND_PARAM_TEST_ENTROPY, slice(material, 0, MIN_ENTROPY_BYTES));
        feed(OSSL_RAND_PARAM_TEST_NONCE,
             slice(material, MIN_ENTROPY_BYTES, material.size() - MIN_ENTROPY_BYTES));
        check(EVP_RAND_instantiate(source.get(), STRENGTH, 0, nullptr, 0, nullptr) == 1);
        check(EVP_RAND_CTX_set_params(drbg.get(), params.data()) == 1);
        check(EVP_RAND_instantiate(drbg.get(), STRENGTH, 0, &no_label, 0, nullptr) == 1);
    }

    void reseed(const Bytes &entropy, const Bytes &extra)
    {
        feed(OSSL_RAND_PARAM_TEST_ENTROPY, entropy);
        check(EVP_RAND_reseed(drbg.get(), 0, nullptr, 0, extra.data(), extra.size()) == 1);
    }

    Bytes generate(size_t len, const Bytes &extra)
    {
        Bytes output(len);
        check(EVP_RAND_generate(drbg.get(), output.data(), len, STRENGTH, 0, extra.data(),
                                extra.size()) == 1);
        return output;
    }

private:
    using Context = std::unique_ptr<EVP_RAND_CTX, decltype(&EVP_RAND_CTX_free)>;
    static constexpr unsigned STRENGTH = 256;

    static Context open(const char *name, EVP_RAND_CTX *parent)
    {
        const std::unique_ptr<EVP_RAND, decltype(&EVP_RAND_free)> kind(
            EVP_RAND_fetch(nullptr, name, nullptr), EVP_RAND_free);
        Context context(EVP_RAND_CTX_new(kind.get(), parent), EVP_RAND_CTX_free);
        check(context != nullptr);
        return context;
    }

    void feed(const char *name, Bytes bytes)
    {
        unsigned strength = STRENGTH;
        const std::array params = {
            OSSL_PARAM_construct_uint(OSSL_RAND_PARAM_STRENGTH, &strength),
            OSSL_PARAM_construct_octet_string(name, bytes.data(), bytes.size()),
            OSSL_PARAM_construct_end(),
        };
        check(EVP_RAND_CTX_set_params(source.get(), params.data()) == 1);
    }

    Context source = open("TEST-RAND", nullptr);
    Context drbg = open("HMAC-DRBG", source.get());
};

void Drbg::update(const Bytes &data)
{
    key = hmac_sha256(key, v + Bytes{0} + data);
    v = hmac_sha256(key, v);
    if (!data.empty()) {
        key = hmac_sha256(key, v + Bytes{1} + data);
        v = hmac_sha256(key, v);
    }
}

mcv_status Drbg::init(const Bytes &entropy, const Bytes &label)
{
    *this = {};
    if (entropy.size() < MIN_ENTROPY_BYTES) {
        return MCV_ERR_LENGTH;
    }
    if (is_dead_seed(entropy)) {
        return MCV_ERR_SEED;
    }
    key = Bytes(32, 0);
    v = Bytes(32, 1);
    update(entropy + label);
    if (entropy.size() + label.size() > MIN_ENTROPY_BYTES) {
        openssl = std::make_shared<OpenSsl>(entropy + label);
    }
    return MCV_OK;
}

mcv_status Drbg::reseed(const Bytes &entropy, const Bytes &extra)
{
    if (entropy.size() < MIN_ENTROPY_BYTES) {
        return MCV_ERR_LENGTH;
    }
    if (key.empty()) {
        return MCV_ERR_STATE;
    }
    if (is_dead_seed(entropy)) {
        *this = {};
        return MCV_ERR_SEED;
    }
    update(entropy + extra);
    requests = 0;
    if (openssl_follows()) {
        openssl->reseed(entropy, extra);
    }
    return MCV_OK;
}

Result Drbg::generate(size_t len, const Bytes &extra)
{
    if (len > MAX_REQUEST_BYTES) {
        return {MCV_ERR_LENGTH};
    }
    if (key.empty()) {
        return {MCV_ERR_STATE};
    }
    if (requests == RESEED_INTERVAL) {
        return {MCV_ERR_RESEED};
    }
    if (!extra.empty()) {
        update(extra);
    }
    Bytes output;
    while (output.size() < len) {
        v = hmac_sha256(key, v);
        output.insert(output.end(), v.begin(), v.end());
    }
    output.resize(len);
    update(extra);
    requests++;

    if (len == 0) {
        openssl.reset();
    }
    check(!openssl_follows() || openssl->generate(len, extra) == output, "differs from the model");
    return {MCV_OK, output};
}

} // namespace model
