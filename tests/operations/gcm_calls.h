// GHASH and GCM in pieces on a target, for vectors and random cases alike.
#pragma once

#include "cipher_calls.h"

Bytes ghash_in_pieces(Target &target, const Bytes &h, const Bytes &data, const Cuts &cuts);

class GcmStream : public Stream
{
public:
    GcmStream(Target &target, const Bytes &key, Route route = Route::EXPANDED_KEY)
        : Stream(target, "gcm", key, route)
    {
    }

    void init(const Bytes &iv, mcv_status want = MCV_OK);
    void set_lengths(const Int &aad, const Int &text);
    void aad(const Bytes &data, const Cuts &cuts = {}) { absorb("aad", data, cuts); }

    // These end the message.
    Bytes tag(size_t size);
    void verify(const Bytes &tag, mcv_status want);

    // These take a stream that has had its IV through the rest of the message.
    void check_sending(const AeadMessage &m, const Cuts &cuts, bool in_place);
    void check_receiving(const AeadMessage &m, bool is_valid, const Cuts &cuts, bool in_place);
};
