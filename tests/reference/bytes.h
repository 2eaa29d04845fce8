// Bytes, integers and hexadecimal text.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>
#include <vector>

using Bytes = std::vector<uint8_t>;
using Int = mpz_class;

Int pow2(size_t exponent);
Int mod(const Int &a, const Int &m);     // never negative
Int inverse(const Int &a, const Int &m); // 0 if there is none
size_t bit_length(const Int &a);

// Writing takes the value modulo 2^(8 size), so a negative one comes out in two's complement.
Bytes big_endian(const Int &value, size_t size);
Bytes little_endian(const Int &value, size_t size);
Int from_big_endian(const Bytes &bytes);
Int from_little_endian(const Bytes &bytes);

Bytes operator+(Bytes a, const Bytes &b);
Bytes slice(const Bytes &bytes, size_t start, size_t size);

std::string to_hex(const Bytes &bytes);
Bytes from_hex(const std::string &text); // throws if the text is not whole hexadecimal bytes
