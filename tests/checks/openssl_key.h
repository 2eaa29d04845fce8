// OpenSSL's keys, for the checks that pass them to and from the library.
#pragma once

#include <openssl/evp.h>

#include <memory>

#include "../harness/require.h"

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;

template <typename... Parameter> Key new_key(const char *type, Parameter... parameter)
{
    Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, type, parameter...), EVP_PKEY_free);
    require(key != nullptr, std::string("OpenSSL cannot make a key of ") + type);
    return key;
}

// These two are for X25519 and Ed25519. They take OpenSSL's function for the public or the private
// part.
inline Key from_raw(decltype(EVP_PKEY_new_raw_public_key) make, int type, const Bytes &bytes)
{
    Key key(make(type, nullptr, bytes.data(), bytes.size()), EVP_PKEY_free);
    require(key != nullptr, "OpenSSL refuses the key " + to_hex(bytes));
    return key;
}

inline Bytes raw(decltype(EVP_PKEY_get_raw_public_key) get, const Key &key)
{
    Bytes bytes(32);
    size_t size = bytes.size();
    require(get(key.get(), bytes.data(), &size) == 1, "OpenSSL cannot export a key");
    return bytes;
}
