// CCM, CCM* with no tag, CMAC and CTR against OpenSSL, over each kind of cipher.
#include "../reference/modes_model.h"
#include "cipher_cases.h"
#include "modes_calls.h"

namespace
{

// From the operands key, nonce, associated data and plaintext.
AeadMessage message_of(const Run &run)
{
    return model::aes_ccm(key_of(run.bytes(0)), nonce_of(run.bytes(1)), text_of(run, 2),
                          text_of(run, 3), 4 + 2 * (run.aliasing() % 7));
}

// A long message takes one route, to save time.
std::vector<Route> routes_of(const Run &run)
{
    if (run.input.operation->kinds.find('l') != std::string::npos) {
        return {any_of(run, AES_ROUTES)};
    }
    return {AES_ROUTES.begin(), AES_ROUTES.end()};
}

// Without a tag, the ciphertext is the same.
void check_ccm(Run &run, const AeadMessage &m, Route route)
{
    check_one_shots(run, "ccm", m, route);
    Keyed key(run.target, m.key, route);
    Bytes text = unwritten(m.pt.size());
    call_ccm_star(key, m, out(text), secret_in(m.pt));
    run.expect("CCM* with no tag", text, m.ct);
}

void ccm(Run &run)
{
    const AeadMessage m = message_of(run);
    for (const Route route : routes_of(run)) {
        check_ccm(run, m, route);
    }
}

void ccm_overlap(Run &run)
{
    const AeadMessage m = message_of(run);
    const Route route = any_of(run, AES_ROUTES);
    check_one_shot_overlap(run, "ccm", m, route);
    Keyed key(run.target, m.key, route);
    check_overlap(run, "CCM* with no tag", m.ct, m.pt,
                  [&](const Arg &pt, const Arg &ct) { call_ccm_star(key, m, pt, ct); });
}

void refuse_ccm_star(Keyed key, size_t key_size, size_t nonce_size, size_t size)
{
    const Bytes input(16);
    Bytes output = unwritten(16);
    key.call_whole("ccm_star",
                   {out(output), in(input), key_size, in(input), nonce_size, in(input), size}, 1,
                   MCV_ERR_LENGTH);
}

void refuse_ccm_lengths(const Keyed &key, size_t size_bytes)
{
    using Place = OneShotPlace;
    for (const size_t size : {0, 1, 2, 3, 5, 7, 9, 11, 13, 15, 17, 18, 256 + 16}) {
        refuse_one_shot(key, "ccm", 13, 16, Place::TAG_SIZE, size);
    }
    for (const size_t size : {0, 1, 6, 14, 15, 16, 256 + 13}) {
        refuse_one_shot(key, "ccm", 13, 16, Place::IV_SIZE, size);
        refuse_ccm_star(key, 16, size, 1);
    }
    for (size_t nonce_size = 7; nonce_size <= 13; nonce_size++) {
        const size_t length_bytes = std::min<size_t>(15 - nonce_size, 4);
        if (length_bytes < size_bytes) {
            for (const size_t bits : {8 * length_bytes, 8 * size_bytes - 1}) {
                refuse_one_shot(key, "ccm", nonce_size, 16, Place::TEXT_SIZE, size_t{1} << bits);
                refuse_ccm_star(key, 16, nonce_size, size_t{1} << bits);
            }
        }
    }
    if (size_bytes == 8) {
        refuse_one_shot(key, "ccm", 13, 16, Place::AAD_SIZE, size_t{1} << 32);
    }
}

// Associated data on both sides of where its length takes six bytes, and texts whose count and
// length carry, up to the longest that a nonce of 13 bytes allows. Only the host has the memory,
// and since each takes thousands of blocks, only one case in eight comes here.
void check_large_ccm(Run &run)
{
    struct Sizes {
        size_t nonce, aad, text;
    };
    constexpr std::array<Sizes, 6> LARGE = {{{13, 0xfeff, 1},
                                             {13, 0xff00, 1},
                                             {7, 0x10203, 0},
                                             {13, 1, 0x1011},
                                             {13, 0, 0xffff},
                                             {12, 0, 0x10102}}};
    const Sizes sizes = LARGE.at(run.knob(0) / 8 % LARGE.size());
    Random random(run.knob(1));
    const Bytes nonce = random.bytes(sizes.nonce);
    const Bytes aad = random.bytes(sizes.aad);
    check_ccm(run, model::aes_ccm(run.bytes(0, 16), nonce, aad, random.bytes(sizes.text), 16),
              any_of(run, AES_ROUTES));
}

void ccm_lengths(Run &run)
{
    const size_t size_bytes = run.target.probe("size_bytes");
    const Keyed bytes(run.target, {}, Route::KEY_BYTES);
    for (const size_t size : ILLEGAL_KEY_SIZES) {
        refuse_one_shot(bytes, "ccm", 13, 16, OneShotPlace::KEY_SIZE, size);
        refuse_ccm_star(bytes, size, 13, 1);
    }
    refuse_ccm_lengths(bytes, size_bytes);

    Keyed key(run.target, run.bytes(0, 16), any_of(run, CIPHER_ROUTES));
    if (run.aliasing() % 2 != 0) { // the length comes first
        key.call_probe("wipe_key");
    }
    refuse_ccm_lengths(key, size_bytes);
    if (size_bytes == 8 && run.knob(0) % 8 == 0) {
        check_large_ccm(run);
    }
}

// The last block is whole more often than by chance.
void cmac(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    Bytes data = text_of(run, 1);
    data.resize(run.aliasing() % 4 == 0 ? data.size() / 16 * 16 : data.size());
    const Bytes want = model::aes_cmac(key, data);
    const Bytes tag = slice(want, 0, 4 + run.aliasing() % 13);
    for (const Route route : routes_of(run)) {
        run.expect("the CMAC", cmac_of(run.target, route, key, data, cuts_of(run)), want);
        verify_cmac(run.target, route, key, data, cuts_of(run), tag, MCV_OK);
        verify_cmac(run.target, route, key, data, {}, flipped(tag, run), MCV_ERR_TAG_MISMATCH);
    }
}

// The tag goes over the start of the data, or of the key.
void cmac_overlap(Run &run)
{
    Bytes key = key_of(run.bytes(0));
    Bytes data = run.bytes(1) + Bytes(16);
    Bytes &shared = run.aliasing() % 2 != 0 ? key : data;
    const Bytes want = model::aes_cmac(key, data) + slice(shared, 16, shared.size() - 16);
    Keyed(run.target, key, Route::KEY_BYTES)
        .call("mcv_aes_cmac", {out(shared), in(key), key.size(), in(data), data.size()});
    run.expect("the overlapping tag of mcv_aes_cmac", shared, want);
}

void cmac_lengths(Run &run)
{
    const Bytes key = run.bytes(0, 16);
    Bytes tag = unwritten(16);
    Keyed bytes(run.target, {}, Route::KEY_BYTES);
    for (const size_t size : ILLEGAL_KEY_SIZES) {
        bytes.call("mcv_aes_cmac", {out(tag), in(key), size, in(key), 1}, MCV_ERR_LENGTH);
        bytes.call("mcv_aes_cmac_verify", {in(tag), 16, in(key), size, in(key), 1}, MCV_ERR_LENGTH);
    }
    const std::array<size_t, 5> tag_sizes = {0, 1, 3, 17, 256 + 16};
    for (const size_t size : tag_sizes) {
        bytes.call("mcv_aes_cmac_verify", {in(tag), size, in(key), 16, in(key), 1}, MCV_ERR_LENGTH);
    }
    Stream stream(run.target, "cmac", key);
    stream.start();
    for (const size_t size : tag_sizes) {
        stream.step("verify", {in(tag), size}, MCV_ERR_LENGTH);
    }
    stream.finish("verify", {in(model::aes_cmac(key, {})), 16});
}

void ctr(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    const Bytes counter = run.bytes(1, 16);
    const Bytes text = text_of(run, 2);
    for (const Route route : routes_of(run)) {
        run.expect(
            "the text of CTR",
            ctr_of(run.target, route, key, counter, text, cuts_of(run), run.aliasing() % 2 != 0),
            model::aes_ctr(key, counter, text));
    }
}

// The stream is in the middle of a block.
void ctr_overlap(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    const Bytes counter = run.bytes(1, 16);
    const Bytes text = text_of(run, 2);
    Keyed bytes(run.target, key, Route::KEY_BYTES);
    check_overlap(run, "mcv_aes_ctr", text, model::aes_ctr(key, counter, text),
                  [&](const Arg &output, const Arg &input) {
                      bytes.call("mcv_aes_ctr",
                                 {output, in(key), key.size(), in(counter), input, text.size()});
                  });

    const Bytes first(run.knob(1) % 16);
    Stream stream(run.target, "ctr", key, any_of(run, CIPHER_ROUTES));
    stream.start({in(counter)});
    stream.crypt("crypt", first, {}, false);
    check_overlap(run, "mcv_ctr_crypt", text,
                  slice(model::aes_ctr(key, counter, first + text), first.size(), text.size()),
                  [&](const Arg &output, const Arg &input) {
                      stream.step("crypt", {output, input, text.size()});
                  });
}

void ctr_lengths(Run &run)
{
    const Bytes block(16);
    Bytes output = unwritten(16);
    for (const size_t size : ILLEGAL_KEY_SIZES) {
        Keyed(run.target, {}, Route::KEY_BYTES)
            .call("mcv_aes_ctr", {out(output), in(block), size, in(block), in(block), 16},
                  MCV_ERR_LENGTH);
    }
}

const Rows<Operation> rows =
    over({Domain{"modes", cipher_operand}}, {
                                                {"ccm", "api", "kntt", ccm},
                                                {"ccm_long", "api", "knml", ccm},
                                                {"ccm_overlap", "api", "kntm", ccm_overlap},
                                                {"ccm_lengths", "api", "k", ccm_lengths},
                                                {"cmac", "api", "kt", cmac},
                                                {"cmac_long", "api", "kl", cmac},
                                                {"cmac_overlap", "api", "kt", cmac_overlap},
                                                {"cmac_lengths", "api", "k", cmac_lengths},
                                                {"ctr", "api", "kct", ctr},
                                                {"ctr_long", "api", "kcl", ctr},
                                                {"ctr_overlap", "api", "kcm", ctr_overlap},
                                                {"ctr_lengths", "api", "", ctr_lengths},
                                            });

} // namespace
