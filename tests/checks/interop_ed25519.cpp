// Ed25519 keys and signatures pass between the library and OpenSSL, in both directions.
#include <motecurve/ed25519.h>

#include "../operations/random.h"
#include "openssl_key.h"
#include "program.h"
#include "some.h"

namespace
{

constexpr size_t KEY_BYTES = MCV_ED25519_PUBLIC_KEY_BYTES; // and a seed's
using Context = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

Bytes openssl_signs(const Key &key, const Bytes &message)
{
    const Context context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    Bytes sig(MCV_ED25519_SIGNATURE_BYTES);
    size_t size = sig.size();
    require(EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1 &&
                EVP_DigestSign(context.get(), sig.data(), &size, message.data(), message.size()) ==
                    1,
            "OpenSSL cannot sign");
    return sig;
}

bool openssl_accepts(const Bytes &sig, const Bytes &pub, const Bytes &message)
{
    const Key key = from_raw(EVP_PKEY_new_raw_public_key, EVP_PKEY_ED25519, pub);
    const Context context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    require(EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1,
            "OpenSSL refuses the key " + to_hex(pub));
    return EVP_DigestVerify(context.get(), sig.data(), sig.size(), message.data(),
                            message.size()) == 1;
}

bool library_accepts(Target &target, const Bytes &sig, const Bytes &pub, const Bytes &message)
{
    return target.call_for_status("mcv_ed25519_verify",
                                  {in(sig), in(pub), in(message), message.size()}) == MCV_OK;
}

void library_signs(Target &target, const Bytes &seed, const Bytes &message)
{
    Bytes key(target.probe("ed25519_key_bytes"));
    Bytes pub(KEY_BYTES);
    Bytes sig(MCV_ED25519_SIGNATURE_BYTES);
    require(target.call_for_status("mcv_ed25519_keygen", {out(key), out(pub), in(seed)}) == MCV_OK,
            "mcv_ed25519_keygen failed");
    require(target.call_for_status("mcv_ed25519_sign",
                                   {out(sig), in(key), in(message), message.size()}) == MCV_OK,
            "mcv_ed25519_sign failed");
    require(openssl_accepts(sig, pub, message), "OpenSSL refuses the signature " + to_hex(sig));

    const Key same = from_raw(EVP_PKEY_new_raw_private_key, EVP_PKEY_ED25519, seed);
    require_equal("the signature beside OpenSSL's", sig, openssl_signs(same, message));
}

void library_verifies(Target &target, const Bytes &message, Random &random)
{
    const Key key = new_key("ED25519");
    const std::string by = " by the seed " + to_hex(raw(EVP_PKEY_get_raw_private_key, key));
    std::array parts = {openssl_signs(key, message), raw(EVP_PKEY_get_raw_public_key, key),
                        message};
    const auto &[sig, pub, text] = parts;
    require(library_accepts(target, sig, pub, text), "the library refuses a signature" + by);

    Bytes &part = parts.at(random.below(parts.size()));
    part[random.below(part.size())] ^= 1U << random.below(8);
    require(!library_accepts(target, sig, pub, text), "the library takes an altered one" + by);
}

void interop(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const size_t rounds = std::stoul(args[1]);
    require_some(rounds, "signature");
    Random random(1);
    for (size_t i = 0; i < rounds; i++) {
        const Bytes message = random.bytes(1 + i % 300);
        library_signs(*target, random.bytes(KEY_BYTES), message);
        library_verifies(*target, message, random);
    }
    std::cout << rounds << " signatures pass each way\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE ROUNDS", interop);
}
