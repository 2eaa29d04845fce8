#include "modes_model.h"

#include <openssl/evp.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace model
{

namespace
{

void must(bool has_worked)
{
    if (!has_worked) {
        throw std::runtime_error("OpenSSL refuses a call of an AES mode");
    }
}

std::string cipher_name(const Bytes &key, const std::string &mode)
{
    return "AES-" + std::to_string(8 * key.size()) + "-" + mode;
}

class Encryption
{
public:
    Encryption(const Bytes &key, const std::string &mode)
    {
        const EVP_CIPHER *cipher = EVP_get_cipherbyname(cipher_name(key, mode).c_str());
        must(EVP_EncryptInit_ex(context.get(), cipher, nullptr, nullptr, nullptr) == 1);
    }

    void control(int type, size_t size, uint8_t *data = nullptr)
    {
        must(EVP_CIPHER_CTX_ctrl(context.get(), type, static_cast<int>(size), data) == 1);
    }

    void start(const Bytes &key, const Bytes &iv)
    {
        must(EVP_EncryptInit_ex(context.get(), nullptr, nullptr, key.data(), iv.data()) == 1);
    }

    // To CCM, no `out` means associated data, and no `in` either the length of the text.
    void update(uint8_t *out, const uint8_t *in, size_t size)
    {
        int written = 0;
        must(EVP_EncryptUpdate(context.get(), out, &written, in, static_cast<int>(size)) == 1);
    }

    Bytes encrypt(const Bytes &text)
    {
        Bytes buffer = text + Bytes(1); // so that an empty text is no null pointer
        update(buffer.data(), buffer.data(), text.size());
        return slice(buffer, 0, text.size());
    }

private:
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context{
        EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
};

} // namespace

AeadMessage aes_ccm(const Bytes &key, const Bytes &nonce, const Bytes &aad, const Bytes &pt,
                    size_t tag_size)
{
    Encryption ccm(key, "CCM");
    ccm.control(EVP_CTRL_AEAD_SET_IVLEN, nonce.size());
    ccm.control(EVP_CTRL_AEAD_SET_TAG, tag_size);
    ccm.start(key, nonce);
    ccm.update(nullptr, nullptr, pt.size());
    if (!aad.empty()) {
        ccm.update(nullptr, aad.data(), aad.size());
    }
    AeadMessage m = {key, nonce, aad, pt, ccm.encrypt(pt), Bytes(tag_size)};
    ccm.control(EVP_CTRL_AEAD_GET_TAG, tag_size, m.tag.data());
    return m;
}

Bytes aes_cmac(const Bytes &key, const Bytes &data)
{
    Bytes tag(16);
    must(EVP_Q_mac(nullptr, "CMAC", nullptr, cipher_name(key, "CBC").c_str(), nullptr, key.data(),
                   key.size(), data.data(), data.size(), tag.data(), tag.size(),
                   nullptr) != nullptr);
    return tag;
}

Bytes aes_ctr(const Bytes &key, const Bytes &counter, const Bytes &text)
{
    Encryption ctr(key, "CTR");
    ctr.start(key, counter);
    return ctr.encrypt(text);
}

Bytes aes_round_keys(const Bytes &key)
{
    Bytes words = key;
    unsigned round_constant = 1;
    while (words.size() < 16 * (key.size() / 4 + 7)) {
        const size_t place = words.size() % key.size();
        Bytes word = slice(words, words.size() - 4, 4);
        if (place == 0 || (place == 16 && key.size() == 32)) {
            std::transform(word.begin(), word.end(), word.begin(), aes_sbox);
        }
        if (place == 0) {
            std::rotate(word.begin(), word.begin() + 1, word.end());
            word[0] ^= round_constant;
            round_constant = round_constant << 1 ^ (round_constant >> 7) * 0x11b;
        }
        words = words + gf128_add(word, slice(words, words.size() - key.size(), 4));
    }
    return words;
}

} // namespace model
