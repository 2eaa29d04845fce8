// SHA-512's compression function, against OpenSSL.
#define OPENSSL_SUPPRESS_DEPRECATED // its bare compression function has no successor
#include <openssl/sha.h>

#include <algorithm>
#include <cstring>

#include "mutator.h"

namespace
{

// The library has the high half of each word first, and OpenSSL the low one.
Bytes with_halves_swapped(Bytes chain)
{
    for (auto word = chain.begin(); word != chain.end(); word += 8) {
        std::rotate(word, word + 4, word + 8);
    }
    return chain;
}

void sha512_compress(Run &run)
{
    Bytes chain = run.bytes(0, 32) + run.bytes(1, 32);
    Bytes block = run.bytes(2, 32) + run.bytes(3, 32) + run.bytes(4, 32) + run.bytes(5, 32);
    Bytes words = with_halves_swapped(chain);
    SHA512_CTX reference{};
    std::memcpy(reference.h, words.data(), words.size());
    SHA512_Transform(&reference, block.data());
    std::memcpy(words.data(), reference.h, words.size());

    run.target.call("mcv_sha512_compress", {out(chain), scratch(block)});
    run.expect("mcv_sha512_compress", chain, with_halves_swapped(words));
}

const Rows<Operation> rows =
    over({any_bytes()}, {{"sha512_compress", "field", "nnnnnn", sha512_compress}});

} // namespace
