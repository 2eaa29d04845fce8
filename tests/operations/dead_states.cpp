// Contexts and keys that are zeroed, wiped, finished or refused, which must give no output.
#include "gcm_calls.h"
#include "mutator.h"

namespace
{

// `key` is the rest of the arguments of its init.
void refuse_dead_hash(Run &run, const std::string &hash, const Args &key, const Bytes &dead_output)
{
    const std::string prefix = "mcv_" + hash;
    const Bytes &data = run.bytes(1);
    Bytes zeroed(run.target.probe(hash + "_bytes"));
    Bytes erased(zeroed.size(), 0xff);
    Bytes finished = zeroed;
    Bytes output = unwritten(dead_output.size());
    Args args = key;
    args.insert(args.begin(), scratch(finished));
    run.target.call(prefix + "_init", args);
    run.expect_status(prefix + "_update", {scratch(finished), in(data), data.size()}, MCV_OK);
    run.expect_status(prefix + "_final", {scratch(finished), out(output)}, MCV_OK);

    for (const Bytes &state : {zeroed, erased, finished}) {
        output = unwritten(output.size());
        run.expect_status(prefix + "_update", {in(state), in(data), data.size()}, MCV_ERR_STATE);
        run.expect_status(prefix + "_final", {in(state), out(output)}, MCV_ERR_STATE);
        run.expect("the output of a dead " + hash, output, dead_output);
        if (hash == "hmac_sha256") {
            run.expect_status(prefix + "_verify", {in(state), in(output), 32}, MCV_ERR_STATE);
        }
    }
}

void dead_hashes(Run &run)
{
    const Bytes key = run.bytes(0, 16);
    refuse_dead_hash(run, "sha256", {}, Bytes(32, 0xff));
    refuse_dead_hash(run, "hmac_sha256", {in(key), key.size()}, Bytes(32));
    refuse_dead_hash(run, "ghash", {in(key)}, Bytes(16));
}

void dead_aes(Run &run)
{
    const Bytes key = run.bytes(0, 16);
    Bytes refused = unwritten(run.target.probe("aes_bytes"));
    run.expect_status("mcv_aes_init", {scratch(refused), in(key), 16}, MCV_OK);
    run.expect_status("mcv_aes_init", {out(refused), in(key), 15}, MCV_ERR_LENGTH);
    run.expect("a refused key", refused, Bytes(refused.size()));

    for (const Bytes &aes : {refused, Bytes(refused.size(), 0xff)}) {
        Bytes block = run.bytes(1, 16);
        run.expect_status("mcv_aes_encrypt", {in(aes), out(block), in(block)}, MCV_ERR_STATE);
        run.expect("a block under a dead key", block, Bytes(16));
    }
}

const std::vector<std::string> STEPS = {"aad",    "encrypt",   "decrypt",     "tag",
                                        "verify", "tag_short", "verify_short"};

// The key is wiped before the init, after it, and in the middle of a block.
void dead_gcm(Run &run)
{
    const Bytes key = run.bytes(0, 16);
    const Bytes iv(12);
    GcmStream stream(run.target, key);
    stream.init(iv);
    GcmStream refused = stream;
    refused.init({}, MCV_ERR_LENGTH);
    GcmStream no_cipher = stream;
    no_cipher.call_probe("forget_cipher");
    no_cipher.init(iv, MCV_ERR_STATE);
    GcmStream started = stream;
    started.call_probe("wipe_key");
    GcmStream no_key = started;
    no_key.init(iv, MCV_ERR_STATE);
    stream.crypt("encrypt", Bytes(1 + run.knob(0) % 7), {}, false);
    stream.call_probe("wipe_key");

    for (const std::string &step : STEPS) {
        for (GcmStream dead : {refused, no_cipher, started, no_key, stream}) {
            dead.refuse(step);
        }
    }
    stream.refuse("encrypt");
    stream.require_wiped();
}

// A cipher of the caller's can only say so by giving zeros, as one built on mcv_aes_encrypt does.
void dead_cipher(Run &run)
{
    GcmStream stream(run.target, run.bytes(0, 16), Route::CALLERS_AES);
    stream.init(Bytes(12));
    stream.call_probe("wipe_key");
    for (const std::string &step : STEPS) {
        if (step != "aad") { // which needs no cipher
            GcmStream dead = stream;
            dead.refuse(step);
            dead.require_wiped();
        }
    }
    stream.init(Bytes(12), MCV_ERR_STATE);
}

const Rows<Operation> rows = over({any_bytes()}, {
                                                     {"dead_hashes", "api", "nb", dead_hashes},
                                                     {"dead_aes", "api", "nn", dead_aes},
                                                     {"dead_gcm", "api", "n", dead_gcm},
                                                     {"dead_cipher", "api", "n", dead_cipher},
                                                 });

} // namespace
