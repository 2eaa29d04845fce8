// Keys, secrets and signatures pass between the library and OpenSSL, in both directions.
#define OPENSSL_SUPPRESS_DEPRECATED // EC_KEY takes raw keys and digests of any length
#include <openssl/ec.h>
#include <openssl/objects.h>

#include <array>

#include "../harness/pattern.h"
#include "../operations/random.h"
#include "library.h"
#include "program.h"
#include "some.h"

namespace
{

class Peer
{
public:
    explicit Peer(const Curve &c)
        : c(c), key(EC_KEY_new_by_curve_name(OBJ_sn2nid(c.openssl_name.c_str())), EC_KEY_free)
    {
        require(key && EC_KEY_generate_key(key.get()) == 1, "OpenSSL cannot make a key");
    }

    Peer(const Curve &c, const Bytes &sec1) : Peer(c)
    {
        require(EC_KEY_oct2key(key.get(), sec1.data(), sec1.size(), nullptr) == 1,
                "OpenSSL refuses the point " + to_hex(sec1));
    }

    Bytes private_key() const
    {
        Bytes priv(c.scalar_bytes());
        EC_KEY_priv2oct(key.get(), priv.data(), priv.size());
        return priv;
    }

    Bytes sec1(bool compressed) const
    {
        Bytes point(2 * c.field_bytes() + 1);
        point.resize(EC_POINT_point2oct(
            EC_KEY_get0_group(key.get()), EC_KEY_get0_public_key(key.get()),
            compressed ? POINT_CONVERSION_COMPRESSED : POINT_CONVERSION_UNCOMPRESSED, point.data(),
            point.size(), nullptr));
        return point;
    }

    Bytes agree(const Peer &other) const
    {
        Bytes shared(c.field_bytes());
        ECDH_compute_key(shared.data(), shared.size(), EC_KEY_get0_public_key(other.key.get()),
                         key.get(), nullptr);
        return shared;
    }

    Bytes sign(const Bytes &digest) const
    {
        Bytes der(ECDSA_size(key.get()));
        unsigned size = 0;
        ECDSA_sign(0, digest.data(), static_cast<int>(digest.size()), der.data(), &size, key.get());
        return slice(der, 0, size);
    }

    bool accepts(const Bytes &digest, const Bytes &der) const
    {
        return ECDSA_verify(0, digest.data(), static_cast<int>(digest.size()), der.data(),
                            static_cast<int>(der.size()), key.get()) == 1;
    }

private:
    const Curve &c;
    std::unique_ptr<EC_KEY, decltype(&EC_KEY_free)> key;
};

void exchange(const Library &l, size_t round, Random &random)
{
    const bool compressed = round % 2 != 0;
    Bytes pub(2 * l.field);
    const Bytes priv = l.get("keygen", l.scalar, {out(pub), in(random.bytes(l.scalar + 8))});
    const Peer ours(l.c, compressed ? l.get("compress", l.field + 1, {in(pub)})
                                    : l.get("point_to_sec1", pub.size() + 1, {in(pub)}));

    // The first round waits for a shared secret that starts with a zero byte.
    auto theirs = std::make_unique<Peer>(l.c);
    while (round == 0 && theirs->agree(ours)[0] != 0) {
        theirs = std::make_unique<Peer>(l.c);
    }
    const Bytes sec1 = theirs->sec1(compressed);
    const Bytes peer = l.get("point_from_sec1", pub.size(), {in(sec1), sec1.size()});
    require_equal("the public key of " + to_hex(theirs->private_key()),
                  l.get("public_key", pub.size(), {in(theirs->private_key())}), peer);
    require_equal("the secret of " + to_hex(priv) + " and " + to_hex(peer),
                  l.get("ecdh", l.field, {in(priv), in(peer)}), theirs->agree(ours));

    constexpr std::array<size_t, 11> DIGEST_SIZES = {32, 7, 20, 21, 64, 24, 1, 48, 28, 49, 47};
    Bytes digest = random.bytes(DIGEST_SIZES.at(round % DIGEST_SIZES.size()));
    if (round % 3 == 1) {
        digest[0] = 0;
    }
    const Bytes der = l.to_der(l.get("sign", 2 * l.scalar, {in(priv), in(digest), digest.size()}));
    require(ours.accepts(digest, der), "OpenSSL refuses the signature " + to_hex(der));

    const Bytes their_der = theirs->sign(digest);
    const Bytes sig = l.get("signature_from_der", 2 * l.scalar, {in(their_der), their_der.size()});
    require_equal("OpenSSL's signature written again", l.to_der(sig), their_der);
    require(l.call("verify", 0, {in(sig), in(peer), in(digest), digest.size()}).status == MCV_OK,
            "refused " + to_hex(their_der) + " by " + to_hex(peer) + " over " + to_hex(digest));
}

// Each side hashes the message itself.
void exchange_message(const Library &l, Random &random)
{
    const Peer key(l.c);
    const Bytes message = random.bytes(random.below(300));
    const Bytes digest = model::hash_of(l.c).digest(message);
    const Bytes der = l.to_der(
        l.get("sign_message", 2 * l.scalar, {in(key.private_key()), in(message), message.size()}));
    require(key.accepts(digest, der), "OpenSSL refuses the signature of " + to_hex(message));

    const Bytes their_der = key.sign(digest);
    const Bytes sig = l.get("signature_from_der", 2 * l.scalar, {in(their_der), their_der.size()});
    const Bytes pub = slice(key.sec1(false), 1, 2 * l.field);
    l.get("verify_message", 0, {in(sig), in(pub), in(message), message.size()});
}

void interop(const Arguments &args)
{
    const std::unique_ptr<Target> target = open_target(args[0]);
    const size_t rounds = std::stoul(args[1]);
    Random random(1);
    const Pattern wanted(args.size() > 2 ? args[2] : "");
    size_t total = 0;
    for (const Curve &c : curves()) {
        if (c.openssl_name.empty() || !wanted.is_in(c.name)) {
            continue;
        }
        for (size_t round = 0; round < rounds; round++, total++) {
            exchange(Library(*target, c), round, random);
            if (round % 4 == 3) {
                exchange_message(Library(*target, c), random);
            }
        }
        std::cout << c.name << ": " << rounds << " rounds with OpenSSL\n";
    }
    require_some(total, "exchange");
}

} // namespace

int main(int argc, char **argv)
{
    return run_check(argc, argv, 2, "IMAGE ROUNDS [PATTERN_OF_CURVES]", interop);
}
