// What a generator of drbg.h must return and write.
#pragma once

#include <memory>

#include "model.h"

namespace model
{

// It follows SP 800-90A, and OpenSSL's HMAC-DRBG runs beside it and must agree. That one drops out
// where it cannot follow: it wants more than 32 bytes to start, and ignores a request for none.
class Drbg
{
public:
    mcv_status init(const Bytes &entropy, const Bytes &label);
    mcv_status reseed(const Bytes &entropy, const Bytes &extra);
    Result generate(size_t len, const Bytes &extra);

    bool openssl_follows() const { return openssl != nullptr; }

    Bytes key, v; // empty while it is dead
    uint64_t requests = 0;

private:
    class OpenSsl;

    void update(const Bytes &data);

    std::shared_ptr<OpenSsl> openssl;
};

} // namespace model
