#include "gcm_model.h"

#define OPENSSL_SUPPRESS_DEPRECATED // the newer interface takes no IV over 128 bytes
#include <openssl/aes.h>
#include <openssl/modes.h>

#include <memory>
#include <stdexcept>

namespace model
{

namespace
{

AES_KEY expanded(const Bytes &key)
{
    AES_KEY schedule;
    if (AES_set_encrypt_key(key.data(), static_cast<int>(8 * key.size()), &schedule) != 0) {
        throw std::runtime_error("OpenSSL refuses the AES key");
    }
    return schedule;
}

unsigned gf256_mul(unsigned a, unsigned b)
{
    unsigned product = 0;
    for (; b != 0; b >>= 1, a = a << 1 ^ (a >> 7) * 0x11b) {
        product ^= (b & 1) * a;
    }
    return product;
}

} // namespace

Bytes gf128_add(Bytes a, const Bytes &b)
{
    for (size_t i = 0; i < b.size(); i++) {
        a.at(i) ^= b[i];
    }
    return a;
}

Bytes gf128_mul(const Bytes &a, const Bytes &b)
{
    const Int reducer = Int(0xe1) << 120;
    const Int x = from_big_endian(a);
    Int v = from_big_endian(b);
    Int z = 0;
    for (int bit = 127; bit >= 0; bit--) {
        if (mpz_tstbit(x.get_mpz_t(), bit) != 0) {
            z ^= v;
        }
        const bool overflows = mpz_odd_p(v.get_mpz_t()) != 0;
        v >>= 1;
        if (overflows) {
            v ^= reducer;
        }
    }
    return big_endian(z, 16);
}

Bytes gf128_inverse(const Bytes &a)
{
    Bytes power = a;
    for (size_t ones = 1; ones < 127; ones++) {
        power = gf128_mul(gf128_mul(power, power), a);
    }
    return gf128_mul(power, power);
}

Bytes ghash(const Bytes &h, const Bytes &data)
{
    Bytes sum(16);
    for (size_t at = 0; at < data.size(); at += 16) {
        sum = gf128_mul(gf128_add(sum, slice(data, at, std::min<size_t>(16, data.size() - at))), h);
    }
    return sum;
}

uint8_t aes_sbox(uint8_t byte)
{
    unsigned inverse = byte; // its power 254, by way of the powers 2^i - 1
    for (int i = 1; i < 7; i++) {
        inverse = gf256_mul(gf256_mul(inverse, inverse), byte);
    }
    inverse = gf256_mul(inverse, inverse);
    const unsigned spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
    return (spread ^ spread >> 8 ^ 0x63) & 0xff;
}

Bytes aes(const Bytes &key, const Bytes &block)
{
    const AES_KEY schedule = expanded(key);
    Bytes result(16);
    AES_encrypt(block.data(), result.data(), &schedule);
    return result;
}

AeadMessage aes_gcm(const Bytes &key, const Bytes &iv, const Bytes &aad, const Bytes &pt)
{
    AES_KEY schedule = expanded(key);
    const auto encrypt = [](const uint8_t *in, uint8_t *out, const void *context) {
        AES_encrypt(in, out, static_cast<const AES_KEY *>(context));
    };
    const std::unique_ptr<GCM128_CONTEXT, decltype(&CRYPTO_gcm128_release)> gcm(
        CRYPTO_gcm128_new(&schedule, encrypt), CRYPTO_gcm128_release);

    AeadMessage m = {key, iv, aad, pt, Bytes(pt.size()), Bytes(16)};
    CRYPTO_gcm128_setiv(gcm.get(), iv.data(), iv.size());
    CRYPTO_gcm128_aad(gcm.get(), aad.data(), aad.size());
    CRYPTO_gcm128_encrypt(gcm.get(), pt.data(), m.ct.data(), pt.size());
    CRYPTO_gcm128_tag(gcm.get(), m.tag.data(), m.tag.size());
    return m;
}

} // namespace model
