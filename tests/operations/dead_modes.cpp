// CCM, CMAC and CTR with keys and contexts that are dead, and every mode over a cipher that fails.
#include "../reference/modes_model.h"
#include "cipher_cases.h"
#include "gcm_calls.h"
#include "modes_calls.h"

namespace
{

// From the operands key, nonce, associated data and plaintext.
AeadMessage ccm_message(const Run &run)
{
    return model::aes_ccm(key_of(run.bytes(0)), nonce_of(run.bytes(1)), text_of(run, 2),
                          text_of(run, 3), 8);
}

void seal(Keyed &key, const AeadMessage &m, mcv_status want)
{
    Bytes ct = unwritten(m.pt.size());
    Bytes tag = unwritten(m.tag.size());
    call_one_shot(key, "ccm", "encrypt", tag.size(), one_shot_arguments(m, out(ct), out(tag), m.pt),
                  want);
}

void unseal(Keyed &key, const AeadMessage &m, mcv_status want)
{
    Bytes text = m.ct;
    call_one_shot(key, "ccm", "decrypt", m.tag.size(),
                  one_shot_arguments(m, out(text), in(m.tag), text), want);
}

// In place, and on one byte more, since an empty text needs no block.
void star(Keyed &key, AeadMessage m, mcv_status want)
{
    m.pt.push_back(1);
    call_ccm_star(key, m, out(m.pt), in(m.pt), want);
}

void dead_ccm(Run &run)
{
    const AeadMessage m = ccm_message(run);
    for (const Route route : CIPHER_ROUTES) {
        for (const char *death : {"wipe_key", "forget_cipher"}) {
            Keyed key(run.target, m.key, route);
            key.call_probe(death);
            seal(key, m, MCV_ERR_STATE);
            unseal(key, m, MCV_ERR_STATE);
            star(key, m, MCV_ERR_STATE);
        }
    }
}

// The key is wiped before the init, after it, and in the middle of a block.
void refuse_dead_streams(Stream stream, const Args &init, const std::function<void(Stream &)> &feed,
                         const std::vector<std::string> &steps)
{
    stream.start(init);
    Stream erased = stream;
    erased.call_probe("erase_context");
    Stream no_cipher = stream;
    no_cipher.call_probe("forget_cipher");
    no_cipher.start(init, MCV_ERR_STATE);
    Stream started = stream;
    started.call_probe("wipe_key");
    Stream no_key = started;
    no_key.start(init, MCV_ERR_STATE);
    feed(stream);
    stream.call_probe("wipe_key");

    for (const std::string &step : steps) {
        for (Stream dead : {erased, no_cipher, no_key, started, stream}) {
            dead.refuse(step);
            dead.require_wiped();
        }
    }
}

void dead_cmac(Run &run)
{
    const std::vector<std::string> steps = {"update", "final", "verify"};
    const Bytes data(1 + run.knob(0) % 7);
    Stream stream(run.target, "cmac", key_of(run.bytes(0)));
    refuse_dead_streams(stream, {}, [&](Stream &s) { s.absorb("update", data); }, steps);

    Bytes tag(16);
    stream.start();
    stream.finish("final", {out(tag)});
    for (const std::string &step : steps) {
        stream.refuse(step);
    }
}

void dead_ctr(Run &run)
{
    const Bytes counter(16);
    const Bytes text(1 + run.knob(0) % 7);
    refuse_dead_streams(Stream(run.target, "ctr", key_of(run.bytes(0))), {in(counter)},
                        [&](Stream &s) { s.crypt("crypt", text, {}, false); }, {"crypt"});
}

// Runs the calls once to count their blocks, and again with one of those failing. Keyed::call
// judges each.
template <typename Key, typename Calls> void fail_once(const Run &run, Key key, const Calls &calls)
{
    Key counted = key;
    calls(counted);
    key.fail_at(1 + (run.aliasing() + run.knob(1)) % counted.blocks_taken());
    calls(key);
    require(key.has_failed(), "the cipher takes fewer blocks the second time");
}

void dead_block_in_ccm(Run &run)
{
    const AeadMessage m = ccm_message(run);
    const Keyed key(run.target, m.key, Route::CALLERS_AES);
    fail_once(run, key, [&](Keyed &k) { seal(k, m, MCV_OK); });
    fail_once(run, key, [&](Keyed &k) { unseal(k, m, MCV_OK); });
    fail_once(run, key, [&](Keyed &k) { star(k, m, MCV_OK); });
}

void dead_block_in_streams(Run &run)
{
    const AeadMessage m = model::aes_gcm(key_of(run.bytes(0)), nonce_of(run.bytes(1)), {},
                                         text_of(run, 2) + Bytes(1));
    const Cuts cuts = cuts_of(run);
    const bool sends = run.aliasing() % 2 != 0;
    fail_once(run, GcmStream(run.target, m.key, Route::CALLERS_AES), [&](GcmStream &s) {
        s.init(m.iv);
        s.crypt(sends ? "encrypt" : "decrypt", sends ? m.pt : m.ct, cuts, true);
        if (sends) {
            s.tag(16);
        } else {
            s.verify(m.tag, MCV_OK);
        }
    });
    fail_once(run, Stream(run.target, "cmac", m.key, Route::CALLERS_AES), [&](Stream &s) {
        Bytes tag = model::aes_cmac(m.key, m.pt);
        s.start();
        s.absorb("update", m.pt, cuts);
        s.finish(sends ? "final" : "verify", sends ? Args{out(tag)} : Args{in(tag), tag.size()});
    });
    fail_once(run, Stream(run.target, "ctr", m.key, Route::CALLERS_AES), [&](Stream &s) {
        s.start({in(m.tag)});
        s.crypt("crypt", m.pt, cuts, true);
    });
}

const Rows<Operation> rows =
    over({Domain{"modes", cipher_operand}},
         {
             {"dead_ccm", "api", "kntt", dead_ccm},
             {"dead_cmac", "api", "k", dead_cmac},
             {"dead_ctr", "api", "k", dead_ctr},
             {"dead_block_in_ccm", "api", "kntt", dead_block_in_ccm},
             {"dead_block_in_streams", "api", "knt", dead_block_in_streams},
         });

} // namespace
