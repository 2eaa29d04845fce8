// GF(2^128) and GHASH against a bit-by-bit model, and GCM against OpenSSL.
#include "cipher_cases.h"
#include "gcm_calls.h"

namespace
{

constexpr std::array<size_t, 7> TAG_SIZES = {4, 8, 12, 13, 14, 15, 16};

// From the operands key, IV, associated data and plaintext.
AeadMessage message_of(const Run &run)
{
    const Bytes iv = run.bytes(1).empty() ? Bytes(1) : run.bytes(1);
    AeadMessage m = model::aes_gcm(key_of(run.bytes(0)), iv, text_of(run, 2), text_of(run, 3));
    const size_t tag_size = TAG_SIZES.at(run.aliasing() % TAG_SIZES.size());
    const bool is_too_long = tag_size == 4 && m.aad.size() + m.ct.size() > 1024; // see gcm_lengths
    m.tag.resize(is_too_long ? 8 : tag_size);
    return m;
}

// Chooses the IV whose hash starts the count just short of a carry, which often goes all the way.
void relate_counter(Case &c, Random &random)
{
    const Bytes h_inverse = model::gf128_inverse(model::aes(key_of(c.operands[0]), Bytes(16)));
    const Bytes counter =
        random.bytes(12) + big_endian(pow2(8 * (1 + random.below(4))) - 1 - random.below(3), 4);
    const Bytes before_lengths =
        model::gf128_add(model::gf128_mul(counter, h_inverse), big_endian(128, 16));
    c.operands[1] = model::gf128_mul(before_lengths, h_inverse);
}

void gf128_mul(Run &run)
{
    Int b = run.number(1, 16);
    const Int a = run.number(0, 16);
    const Int r = run.call_aliased("mcv_gf128_mul", 16, a, &b, {});
    run.expect("mcv_gf128_mul", little_endian(r, 16),
               model::gf128_mul(little_endian(a, 16), little_endian(b, 16)));
}

void ghash_blocks(Run &run)
{
    const Bytes sum = run.bytes(0, 16);
    const Bytes h = run.bytes(1, 16);
    const size_t offset = run.knob(0) % 4;
    const size_t blocks = 1 + run.knob(1) % 3;
    const Bytes rest = slice(run.bytes(3, 32), 0, 16 * (blocks - 1));
    const Bytes first = run.bytes(2, 16);
    Bytes state = sum + unwritten(run.target.probe("ghash_bytes") - sum.size());
    run.target.call("mcv_ghash_set_key", {scratch(state), in(Bytes(offset) + h, offset)});
    run.target.call("mcv_ghash_blocks",
                    {scratch(state), in(Bytes(offset) + first + rest, offset), blocks});
    run.expect("mcv_ghash_blocks", slice(state, 0, 16),
               model::ghash(h, model::gf128_add(sum, first) + rest));
}

void ghash(Run &run)
{
    const Bytes h = run.bytes(0, 16);
    run.expect("mcv_ghash_update", ghash_in_pieces(run.target, h, run.bytes(1), cuts_of(run)),
               model::ghash(h, run.bytes(1)));
}

void compare(Run &run)
{
    const Bytes &a = run.bytes(0);
    Bytes b = a;
    if (!b.empty() && run.aliasing() % 4 != 0) {
        b[run.knob(0) % b.size()] ^= 1U << run.knob(1) % 8;
    }
    require_status("mcv_compare",
                   run.target.call_for_status("mcv_compare", {in(a), in(b), a.size()}),
                   a.empty() ? MCV_ERR_LENGTH
                   : a == b  ? MCV_OK
                             : MCV_ERR_TAG_MISMATCH);
}

void aes_gcm(Run &run)
{
    check_one_shots(run, "gcm", message_of(run), Route::KEY_BYTES);
}

void gcm_stream(Run &run)
{
    const AeadMessage m = message_of(run);
    const AeadMessage forgery = forged(m, run);
    const bool in_place = run.aliasing() % 2 != 0;
    for (const Route route : CIPHER_ROUTES) {
        GcmStream stream(run.target, m.key, route);
        stream.init(m.iv);
        GcmStream(stream).check_sending(m, cuts_of(run), in_place);
        GcmStream(stream).check_receiving(m, true, cuts_of(run), in_place);
        stream.init(forgery.iv);
        stream.check_receiving(forgery, false, cuts_of(run), in_place);
    }
}

void gcm_overlap(Run &run)
{
    const AeadMessage m = message_of(run);
    check_one_shot_overlap(run, "gcm", m, Route::KEY_BYTES);

    GcmStream sender(run.target, m.key, any_of(run, CIPHER_ROUTES));
    sender.init(m.iv);
    sender.aad(m.aad);
    GcmStream receiver = sender;
    check_overlap(run, "mcv_gcm_encrypt", m.pt, m.ct, [&](const Arg &ct, const Arg &pt) {
        sender.step("encrypt", {ct, pt, m.pt.size()});
    });
    run.expect("its tag", sender.tag(m.tag.size()), m.tag);
    check_overlap(run, "mcv_gcm_decrypt", m.ct, m.pt, [&](const Arg &pt, const Arg &ct) {
        receiver.step("decrypt", {pt, ct, m.ct.size()});
    });
    receiver.verify(m.tag, MCV_OK);
}

void gcm_lengths(Run &run)
{
    using Place = OneShotPlace;
    const size_t size_bytes = run.target.probe("size_bytes");
    const auto refuse = [&](size_t tag_size, size_t place, size_t value) {
        refuse_one_shot(Keyed(run.target, {}, Route::KEY_BYTES), "gcm", 12, tag_size, place, value);
    };

    for (const size_t size : ILLEGAL_KEY_SIZES) {
        refuse(16, Place::KEY_SIZE, size);
        refuse(8, Place::KEY_SIZE, size);
    }
    for (const size_t size : {0, 4, 8, 11, 17, 256 + 16}) {
        refuse(16, Place::TAG_SIZE, size);
    }
    for (const size_t size : {0, 3, 5, 7, 9, 12, 16, 256 + 8}) {
        refuse(8, Place::TAG_SIZE, size);
    }
    refuse(16, Place::IV_SIZE, 0);
    refuse(4, Place::IV_SIZE, 0);
    for (const size_t place : {Place::AAD_SIZE, Place::TEXT_SIZE}) { // the other has one byte
        refuse(4, place, 1024);
        refuse(4, place, run.greatest_size());
        if (size_bytes > 2) {
            refuse(8, place, size_t{1} << 25);
        }
    }
    if (size_bytes == 8) {
        refuse(8, Place::TEXT_SIZE, size_t{1} << 32);
        refuse(16, Place::TEXT_SIZE, (size_t{1} << 36) - 31);
        refuse(16, Place::AAD_SIZE, size_t{1} << 61);
        refuse(16, Place::IV_SIZE, size_t{1} << 61);
    }
}

void gcm_order(Run &run)
{
    Bytes buffer = unwritten(16);
    const auto refuse = [](GcmStream &stream, const std::vector<std::string> &steps) {
        for (const std::string &step : steps) {
            const GcmStream before = stream;
            stream.refuse(step);
            require(stream == before,
                    "mcv_gcm_" + step + " is out of order, but changes the state");
        }
    };
    GcmStream sender(run.target, key_of(run.bytes(0)));
    sender.init({}, MCV_ERR_LENGTH);
    sender.init(Bytes(12));
    for (const char *step : {"tag", "verify"}) {
        sender.step(step, {in(buffer), 8}, MCV_ERR_LENGTH);
        sender.step(step, {in(buffer), 17}, MCV_ERR_LENGTH);
        sender.step(step + std::string("_short"), {in(buffer), 12}, MCV_ERR_LENGTH);
    }

    GcmStream receiver = sender;
    receiver.crypt("decrypt", {}, {}, false);
    refuse(receiver, {"aad", "encrypt", "tag", "tag_short"});
    sender.crypt("encrypt", {}, {}, false);
    refuse(sender, {"aad", "decrypt", "verify", "verify_short"});
    receiver.verify(sender.tag(16), MCV_OK);
    refuse(sender, {"aad", "encrypt", "decrypt", "tag", "verify"});
}

// A stream is told that it has come to one byte short of these lengths. Its tag is then that of a
// message of one byte and one, but for the block of lengths.
void reach(Run &run, const GcmStream &started, const AeadMessage &m, const Int &aad,
           const Int &text, size_t tag_size)
{
    GcmStream stream = started;
    stream.set_lengths(aad - 1, text - 1);
    stream.aad(m.aad);
    run.expect("mcv_gcm_encrypt", stream.crypt("encrypt", m.pt, {}, false), m.ct);

    const auto lengths = [](const Int &a, const Int &t) {
        return big_endian(8 * (a << 64 | t), 16);
    };
    const Bytes change = model::gf128_mul(model::gf128_add(lengths(1, 1), lengths(aad, text)),
                                          model::aes(m.key, Bytes(16)));
    run.expect("mcv_gcm_tag", stream.tag(tag_size),
               slice(model::gf128_add(m.tag, change), 0, tag_size));
}

void gcm_limits(Run &run)
{
    const Int aad_limit = pow2(61) - 1;
    const Int text_limit = pow2(36) - 32;
    const AeadMessage m = model::aes_gcm(key_of(run.bytes(0)), Bytes(12), {1}, {2});
    GcmStream stream(run.target, m.key);
    stream.init(m.iv);

    reach(run, stream, m, aad_limit, text_limit, 16);
    reach(run, stream, m, pow2(1 + run.knob(0) % 60), pow2(1 + run.knob(1) % 35), 16);
    reach(run, stream, m, 1000, 24, 4);
    reach(run, stream, m, 1, pow2(25) - 1, 8);

    const Bytes buffer = unwritten(8);
    const auto refuse_more = [&](size_t len) {
        stream.step("aad", {in(buffer), len}, MCV_ERR_LENGTH);
        stream.step("encrypt", {in(buffer), in(buffer), len}, MCV_ERR_LENGTH);
        stream.step("decrypt", {in(buffer), in(buffer), len}, MCV_ERR_LENGTH);
    };
    stream.set_lengths(aad_limit - 1, text_limit - 1);
    refuse_more(2);
    refuse_more(run.greatest_size());

    const auto refuse_tag = [&](const Int &aad, const Int &text, size_t size) {
        stream.set_lengths(aad, text);
        stream.step("tag_short", {in(buffer), size}, MCV_ERR_LENGTH);
        stream.step("verify_short", {in(buffer), size}, MCV_ERR_LENGTH);
    };
    refuse_tag(1000, 25, 4);
    refuse_tag(1025, 0, 4);
    refuse_tag(1, pow2(25), 8);
    refuse_tag(pow2(32), 0, 8);
}

const Rows<Operation> rows =
    over({Domain{"gcm", cipher_operand}},
         {
             {"gf128_mul", "field", "gg", gf128_mul},
             {"ghash_blocks", "field", "gggt", ghash_blocks},
             {"ghash", "api", "gt", ghash},
             {"compare", "api", "t", compare},
             {"aes_gcm", "api", "kitt", aes_gcm, relate_counter},
             {"aes_gcm_long", "api", "kill", aes_gcm},
             {"gcm_stream", "api", "kitt", gcm_stream, relate_counter},
             {"gcm_stream_long", "api", "kitl", gcm_stream, relate_counter},
             {"gcm_overlap", "api", "kitm", gcm_overlap},
             {"gcm_lengths", "api", "", gcm_lengths},
             {"gcm_order", "api", "k", gcm_order},
             {"gcm_limits", "api", "k", gcm_limits},
         });

} // namespace
