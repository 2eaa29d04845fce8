#include "gcm_calls.h"

#include "operation.h"

Bytes ghash_in_pieces(Target &target, const Bytes &h, const Bytes &data, const Cuts &cuts)
{
    Bytes state = unwritten(target.probe("ghash_bytes"));
    target.call("mcv_ghash_init", {scratch(state), in(h)});
    for (const Bytes &piece : pieces(data, cuts)) {
        target.call("mcv_ghash_update", {scratch(state), secret_in(piece), piece.size()});
    }
    Bytes sum = unwritten(16);
    target.call("mcv_ghash_final", {scratch(state), out(sum)});
    require_equal("the state after mcv_ghash_final", state, Bytes(state.size()));
    return sum;
}

void GcmStream::init(const Bytes &iv, mcv_status want)
{
    start({secret_in(iv), iv.size()}, want);
}

void GcmStream::set_lengths(const Int &aad, const Int &text)
{
    call_probe("gcm_set_lengths", {in(big_endian(aad, 8)), in(big_endian(text, 8))});
}

Bytes GcmStream::tag(size_t size)
{
    Bytes result = unwritten(size);
    finish(with_tag_suffix("tag", size), {out(result), size});
    return result;
}

void GcmStream::verify(const Bytes &tag, mcv_status want)
{
    finish(with_tag_suffix("verify", tag.size()), {secret_in(tag), tag.size()}, want);
}

void GcmStream::check_sending(const AeadMessage &m, const Cuts &cuts, bool in_place)
{
    aad(m.aad, cuts);
    require_equal("the streamed ciphertext", crypt("encrypt", m.pt, cuts, in_place), m.ct);
    require_equal("the streamed tag", tag(m.tag.size()), m.tag);
}

void GcmStream::check_receiving(const AeadMessage &m, bool is_valid, const Cuts &cuts,
                                bool in_place)
{
    aad(m.aad, cuts);
    const Bytes pt = crypt("decrypt", m.ct, cuts, in_place);
    if (is_valid) {
        require_equal("the streamed plaintext", pt, m.pt);
    }
    verify(m.tag, verdict(is_valid));
}
