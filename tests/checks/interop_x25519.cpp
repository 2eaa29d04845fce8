// X25519 keys and secrets pass between the library and OpenSSL, in both directions.
#include <motecurve/xdh.h>

#include "../operations/random.h"
#include "openssl_key.h"
#include "program.h"
#include "some.h"

namespace
{

constexpr size_t SIZE = MCV_CURVE25519_BYTES;

// Both give zeros for a peer that they refuse.
Bytes openssl_agrees(const Key &key, const Bytes &peer)
{
    const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context(
        EVP_PKEY_CTX_new(key.get(), nullptr), EVP_PKEY_CTX_free);
    const Key peer_key = from_raw(EVP_PKEY_new_raw_public_key, EVP_PKEY_X25519, peer);
    Bytes shared(SIZE);
    size_t size = SIZE;
    const bool agreed = EVP_PKEY_derive_init(context.get()) == 1 &&
                        EVP_PKEY_derive_set_peer(context.get(), peer_key.get()) == 1 &&
                        EVP_PKEY_derive(context.get(), shared.data(), &size) == 1;
    return agreed ? shared : Bytes(SIZE);
}

Bytes library_agrees(Target &target, const Bytes &priv, const Bytes &peer)
{
    Bytes shared(SIZE);
    const int status = target.call_for_status(
        "mcv_xdh", {symbol("mcv_curve25519"), out(shared), in(priv), in(peer)});
    require((status == MCV_OK) == (shared != Bytes(SIZE)), "the status does not fit the secret");
    return shared;
}

void exchange(Target &target, Random &random)
{
    Bytes priv(SIZE);
    Bytes pub(SIZE);
    require(target.call_for_status("mcv_xdh_keygen", {symbol("mcv_curve25519"), out(priv), out(pub),
                                                      in(random.bytes(SIZE))}) == MCV_OK,
            "mcv_xdh_keygen failed");
    require_equal("OpenSSL's public key",
                  raw(EVP_PKEY_get_raw_public_key,
                      from_raw(EVP_PKEY_new_raw_private_key, EVP_PKEY_X25519, priv)),
                  pub);

    const Key theirs = new_key("X25519");
    const Bytes their_priv = raw(EVP_PKEY_get_raw_private_key, theirs);
    const std::string with = "with the key " + to_hex(their_priv) + ", the secret";
    require_equal(with, library_agrees(target, priv, raw(EVP_PKEY_get_raw_public_key, theirs)),
                  openssl_agrees(theirs, pub));

    // OpenSSL's private key in the library, with a peer that no honest party would send.
    const Bytes peer = little_endian(random.awkward(SIZE, pow2(255) - 19), SIZE);
    require_equal(with + " for " + to_hex(peer), library_agrees(target, their_priv, peer),
                  openssl_agrees(theirs, peer));
}

void interop(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const size_t rounds = std::stoul(args[1]);
    require_some(rounds, "exchange");
    Random random(1);
    for (size_t i = 0; i < rounds; i++) {
        exchange(*target, random);
    }
    std::cout << rounds << " exchanges agree\n";
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE ROUNDS", interop);
}
