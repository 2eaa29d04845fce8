#include "model.h"

#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <algorithm>
#include <memory>

namespace model
{
namespace
{

// The two halves of a public key or a signature.
Point halves(const Bytes &bytes)
{
    const size_t size = bytes.size() / 2;
    return {from_big_endian(slice(bytes, 0, size)), from_big_endian(slice(bytes, size, size))};
}

bool in_range(const Curve &c, const Int &scalar)
{
    return scalar > 0 && scalar < c.n;
}

bool is_legal_digest(const Bytes &digest)
{
    return !digest.empty() && digest.size() <= 64;
}

mcv_status check_private(const Curve &c, const Bytes &priv)
{
    return in_range(c, from_big_endian(priv)) ? MCV_OK : MCV_ERR_PRIVATE_KEY;
}

mcv_status check_point(const Curve &c, const Bytes &pub)
{
    const Point q = halves(pub);
    if (q.x >= c.p || q.y >= c.p) {
        return MCV_ERR_POINT_RANGE;
    }
    return q.y * q.y % c.p == c.y_squared(q.x) ? MCV_OK : MCV_ERR_POINT_NOT_ON_CURVE;
}

mcv_status check_signature(const Curve &c, const Int &r, const Int &s)
{
    return in_range(c, r) && in_range(c, s) ? MCV_OK : MCV_ERR_SIGNATURE_RANGE;
}

mcv_status first_failure(std::initializer_list<mcv_status> statuses)
{
    for (const mcv_status status : statuses) {
        if (status != MCV_OK) {
            return status;
        }
    }
    return MCV_OK;
}

Result result(mcv_status status, const Bytes &output)
{
    return {status, status == MCV_OK ? output : Bytes()};
}

mcv_status check_scalar(const Curve &c, const Bytes &scalar)
{
    return from_big_endian(scalar) < c.n ? MCV_OK : MCV_ERR_PRIVATE_KEY;
}

Result finite_point(const Curve &c, const Point &q)
{
    return result(q.infinite ? MCV_ERR_INFINITY : MCV_OK, c.encode(q));
}

Result sum(const Curve &c, const Bytes &a, const Bytes &b, const Point &addend)
{
    const mcv_status status = first_failure({check_point(c, a), check_point(c, b)});
    return status != MCV_OK ? Result{status} : finite_point(c, c.add(halves(a), addend));
}

Result reduced(const Curve &c, const Bytes &a, const Bytes &b, const Int &value)
{
    return result(first_failure({check_scalar(c, a), check_scalar(c, b)}), c.scalar(value % c.n));
}

Bytes tagged(uint8_t tag, const Bytes &contents)
{
    return Bytes{tag, static_cast<uint8_t>(contents.size())} + contents;
}

Int from_openssl(const BIGNUM *number)
{
    Bytes bytes(BN_num_bytes(number));
    BN_bn2bin(number, bytes.data());
    return from_big_endian(bytes);
}

} // namespace

Bytes Hash::digest(const Bytes &data) const
{
    Bytes digest(bytes);
    EVP_Digest(data.data(), data.size(), digest.data(), nullptr, EVP_get_digestbyname(name.c_str()),
               nullptr);
    return digest;
}

Bytes Hash::hmac(const Bytes &key, const Bytes &data) const
{
    const Bytes never_null = key + Bytes(1);
    Bytes tag(bytes);
    HMAC(EVP_get_digestbyname(name.c_str()), never_null.data(), static_cast<int>(key.size()),
         data.data(), data.size(), tag.data(), nullptr);
    return tag;
}

Hash hash_of(const Curve &c)
{
    return Hash(c.field_bytes() == 48 ? 384 : 256);
}

Bytes sha256(const Bytes &data)
{
    return Hash(256).digest(data);
}

Bytes hmac_sha256(const Bytes &key, const Bytes &data)
{
    return Hash(256).hmac(key, data);
}

bool is_dead_seed(const Bytes &seed)
{
    return std::any_of(seed.begin(), seed.end(), [&](uint8_t byte) {
        return std::search_n(seed.begin(), seed.end(), 16, byte) != seed.end();
    });
}

Result private_key(const Curve &c, const Bytes &seed)
{
    return result(is_dead_seed(seed) ? MCV_ERR_SEED : MCV_OK,
                  c.scalar(from_big_endian(seed) % (c.n - 1) + 1));
}

Result public_key(const Curve &c, const Bytes &priv)
{
    return result(check_private(c, priv), c.encode(c.multiply(from_big_endian(priv), c.g)));
}

Result check_public_key(const Curve &c, const Bytes &pub)
{
    return {check_point(c, pub)};
}

Result scalar_reduce(const Curve &c, const Bytes &in)
{
    return result(in.size() > 64 ? MCV_ERR_LENGTH : MCV_OK, c.scalar(from_big_endian(in) % c.n));
}

Result ecdh(const Curve &c, const Bytes &priv, const Bytes &peer)
{
    if (const mcv_status bad = first_failure({check_private(c, priv), check_point(c, peer)})) {
        return {bad};
    }
    return {MCV_OK, c.coordinate(c.multiply(from_big_endian(priv), halves(peer)).x)};
}

Int associate_value(const Curve &c, const Int &x)
{
    const Int top = pow2((bit_length(c.n) + 1) / 2);
    return x % top + top;
}

Result ecmqv(const Curve &c, const Bytes &priv, const Bytes &eph_priv, const Bytes &eph_pub,
             const Bytes &peer, const Bytes &peer_eph)
{
    if (const mcv_status bad = first_failure({check_private(c, priv), check_private(c, eph_priv),
                                              check_point(c, eph_pub), check_point(c, peer),
                                              check_point(c, peer_eph)})) {
        return {bad};
    }
    const Int s =
        from_big_endian(eph_priv) + associate_value(c, halves(eph_pub).x) * from_big_endian(priv);
    const Point theirs = halves(peer_eph);
    const Point shared =
        c.multiply(s, c.add(theirs, c.multiply(associate_value(c, theirs.x), halves(peer))));
    return result(shared.infinite ? MCV_ERR_INFINITY : MCV_OK, c.coordinate(shared.x));
}

Int leftmost_bits(const Curve &c, const Bytes &digest)
{
    const size_t bits = 8 * digest.size();
    return from_big_endian(digest) >> (bits - std::min(bits, bit_length(c.n)));
}

Nonce nonce(const Curve &c, const Int &d, const Int &e, const Bytes &noise, unsigned skip)
{
    const Hash hash = hash_of(c);
    Bytes v(hash.bytes, 1);
    Bytes key(hash.bytes, 0);
    const auto rekey = [&](const Bytes &input) {
        key = hash.hmac(key, v + input);
        v = hash.hmac(key, v);
    };
    const Bytes seed = c.scalar(d) + c.scalar(e % c.n) + noise;
    rekey(Bytes{0} + seed);
    rekey(Bytes{1} + seed);
    for (unsigned redraws = 0;; redraws++) {
        Bytes drawn;
        while (drawn.size() < c.scalar_bytes()) {
            v = hash.hmac(key, v);
            drawn = std::move(drawn) + v;
        }
        const Int k = leftmost_bits(c, drawn);
        if (in_range(c, k) && skip-- == 0) {
            return {k, redraws};
        }
        rekey(Bytes{0});
    }
}

Result sign_with_nonce(const Curve &c, const Bytes &priv, const Bytes &digest, const Bytes &k)
{
    const Int r = c.multiply(from_big_endian(k), c.g).x % c.n;
    const Int s = (leftmost_bits(c, digest) + r * from_big_endian(priv)) *
                  inverse(from_big_endian(k), c.n) % c.n;
    const bool usable = check_private(c, k) == MCV_OK && r != 0 && s != 0;
    return result(first_failure({is_legal_digest(digest) ? MCV_OK : MCV_ERR_LENGTH,
                                 check_private(c, priv), usable ? MCV_OK : MCV_ERR_NONCE}),
                  c.scalar(r) + c.scalar(s));
}

Bytes lower_s(const Curve &c, const Bytes &sig)
{
    const Point rs = halves(sig);
    const bool negates = c.name == "secp256k1" && rs.y > c.n / 2;
    return negates ? c.scalar(rs.x) + c.scalar(c.n - rs.y) : sig;
}

Result sign(const Curve &c, const Bytes &priv, const Bytes &digest, const Bytes &noise)
{
    const Int k = nonce(c, from_big_endian(priv), leftmost_bits(c, digest), noise).k;
    const Result plain = sign_with_nonce(c, priv, digest, c.scalar(k));
    return plain.status != MCV_OK ? plain : Result{MCV_OK, lower_s(c, plain.output)};
}

Result verify(const Curve &c, const Bytes &sig, const Bytes &pub, const Bytes &digest)
{
    const Int r = halves(sig).x;
    const Int s = halves(sig).y;
    if (const mcv_status bad = first_failure({is_legal_digest(digest) ? MCV_OK : MCV_ERR_LENGTH,
                                              check_signature(c, r, s), check_point(c, pub)})) {
        return {bad};
    }
    const Int w = inverse(s, c.n);
    const Point sum =
        c.add(c.multiply(leftmost_bits(c, digest) * w, c.g), c.multiply(r * w, halves(pub)));
    return {!sum.infinite && sum.x % c.n == r ? MCV_OK : MCV_ERR_SIGNATURE_MISMATCH};
}

Result point_mul(const Curve &c, const Bytes &k, const Bytes &point)
{
    const mcv_status status = first_failure({check_scalar(c, k), check_point(c, point)});
    return status != MCV_OK ? Result{status}
                            : finite_point(c, c.multiply(from_big_endian(k), halves(point)));
}

Result point_add(const Curve &c, const Bytes &a, const Bytes &b)
{
    return sum(c, a, b, halves(b));
}

Result point_sub(const Curve &c, const Bytes &a, const Bytes &b)
{
    return sum(c, a, b, c.negate(halves(b)));
}

Result scalar_add(const Curve &c, const Bytes &a, const Bytes &b)
{
    return reduced(c, a, b, from_big_endian(a) + from_big_endian(b));
}

Result scalar_mul(const Curve &c, const Bytes &a, const Bytes &b)
{
    return reduced(c, a, b, from_big_endian(a) * from_big_endian(b));
}

Result scalar_invert(const Curve &c, const Bytes &a)
{
    return result(check_private(c, a), c.scalar(inverse(from_big_endian(a), c.n)));
}

Result compress(const Curve &c, const Bytes &pub)
{
    const uint8_t prefix = halves(pub).y % 2 == 0 ? 2 : 3;
    return result(check_point(c, pub), Bytes{prefix} + slice(pub, 0, c.field_bytes()));
}

Result point_to_sec1(const Curve &c, const Bytes &pub)
{
    return result(check_point(c, pub), Bytes{4} + pub);
}

Result point_from_sec1(const Curve &c, const Bytes &in)
{
    const size_t size = c.field_bytes();
    if (in.size() != size + 1 && in.size() != 2 * size + 1) {
        return {MCV_ERR_LENGTH};
    }
    const Bytes body = slice(in, 1, in.size() - 1);
    if (body.size() == 2 * size) {
        return result(in[0] == 4 ? check_point(c, body) : MCV_ERR_POINT_PREFIX, body);
    }
    const Int x = from_big_endian(body);
    const Point q = c.lift(x, in[0] == 3);
    return result(first_failure({in[0] == 2 || in[0] == 3 ? MCV_OK : MCV_ERR_POINT_PREFIX,
                                 x < c.p ? MCV_OK : MCV_ERR_POINT_RANGE,
                                 q.x == x ? MCV_OK : MCV_ERR_POINT_NOT_ON_CURVE}),
                  c.encode(q));
}

Bytes der(const Int &r, const Int &s)
{
    const auto integer = [](const Int &v) {
        return tagged(2, big_endian(v, bit_length(v) / 8 + 1));
    };
    return tagged(0x30, integer(r) + integer(s));
}

Result signature_to_der(const Curve &c, const Bytes &sig)
{
    const Point rs = halves(sig);
    return result(check_signature(c, rs.x, rs.y), der(rs.x, rs.y));
}

// OpenSSL parses, and the input is strict if it is the one encoding of what was parsed.
Result signature_from_der(const Curve &c, const Bytes &in)
{
    const uint8_t *cursor = in.data();
    const std::unique_ptr<ECDSA_SIG, decltype(&ECDSA_SIG_free)> parsed(
        in.size() < 130 ? d2i_ECDSA_SIG(nullptr, &cursor, static_cast<long>(in.size())) : nullptr,
        ECDSA_SIG_free);
    if (!parsed) {
        return {MCV_ERR_DER};
    }
    const Int r = from_openssl(ECDSA_SIG_get0_r(parsed.get()));
    const Int s = from_openssl(ECDSA_SIG_get0_s(parsed.get()));
    return result(der(r, s) == in ? check_signature(c, r, s) : MCV_ERR_DER,
                  c.scalar(r) + c.scalar(s));
}

} // namespace model
