#include "bytes.h"

#include <algorithm>
#include <stdexcept>

Int pow2(size_t exponent)
{
    return Int(1) << exponent;
}

Int mod(const Int &a, const Int &m)
{
    Int r;
    mpz_mod(r.get_mpz_t(), a.get_mpz_t(), m.get_mpz_t());
    return r;
}

Int inverse(const Int &a, const Int &m)
{
    Int r;
    return mpz_invert(r.get_mpz_t(), a.get_mpz_t(), m.get_mpz_t()) != 0 ? r : Int(0);
}

size_t bit_length(const Int &a)
{
    return a == 0 ? 0 : mpz_sizeinbase(a.get_mpz_t(), 2);
}

Bytes little_endian(const Int &value, size_t size)
{
    Bytes bytes(size);
    mpz_export(bytes.data(), nullptr, -1, 1, 0, 0, mod(value, pow2(8 * size)).get_mpz_t());
    return bytes;
}

Bytes big_endian(const Int &value, size_t size)
{
    Bytes bytes = little_endian(value, size);
    std::reverse(bytes.begin(), bytes.end());
    return bytes;
}

Int from_big_endian(const Bytes &bytes)
{
    Int value;
    mpz_import(value.get_mpz_t(), bytes.size(), 1, 1, 0, 0, bytes.data());
    return value;
}

Int from_little_endian(const Bytes &bytes)
{
    return from_big_endian(Bytes(bytes.rbegin(), bytes.rend()));
}

Bytes operator+(Bytes a, const Bytes &b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Bytes slice(const Bytes &bytes, size_t start, size_t size)
{
    if (start + size > bytes.size()) {
        throw std::out_of_range("slice past the end");
    }
    return {bytes.data() + start, bytes.data() + start + size};
}

std::string to_hex(const Bytes &bytes)
{
    return Int(from_big_endian(bytes) + pow2(8 * bytes.size())).get_str(16).substr(1);
}

Bytes from_hex(const std::string &text)
{
    if (text.size() % 2 != 0 || text.find_first_not_of("0123456789abcdefABCDEF") != text.npos) {
        throw std::runtime_error("not whole hexadecimal bytes: '" + text + "'");
    }
    return big_endian(Int("0" + text, 16), text.size() / 2);
}
