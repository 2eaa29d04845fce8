// How the modes of AES are called on a target, and the checks that vectors and random cases share.
#pragma once

#include <motecurve/base.h>

#include <array>

#include "../harness/require.h"
#include "../reference/gcm_model.h"

using model::AeadMessage;

void require_status(const std::string &function, int got, mcv_status want);
mcv_status verdict(bool is_valid);

// An empty buffer goes as a null pointer.
Arg secret_in(const Bytes &buffer);

// The offsets at which to cut a buffer, in rising order. One past its end counts as the end.
using Cuts = std::vector<size_t>;
std::vector<Bytes> pieces(const Bytes &whole, Cuts cuts);

// How a mode comes by its cipher.
enum class Route : uint8_t {
    KEY_BYTES,    // the mcv_aes_ calls on a whole message
    EXPANDED_KEY, // mcv_aes_cipher
    CALLERS_AES,  // a function of the caller's, which counts its blocks and can fail
    HARDWARE,     // another, which is not AES, and like a peripheral takes almost no stack
};

// Those that give AES: all, and those that a stream can take.
constexpr std::array<Route, 3> AES_ROUTES = {Route::KEY_BYTES, Route::EXPANDED_KEY,
                                             Route::CALLERS_AES};
constexpr std::array<Route, 2> CIPHER_ROUTES = {Route::EXPANDED_KEY, Route::CALLERS_AES};

// A key on a target, with a cipher over it and room for a mode's context. A copy goes on from
// where the original was. All that the library derives from the key counts as secret. The memory
// points into itself, so on the host no call without it may come between those with it.
class Keyed
{
public:
    Keyed(Target &target, const Bytes &key, Route route);

    // The call must give the status, or MCV_ERR_STATE once the caller's cipher has failed. After
    // MCV_ERR_LENGTH it must have written nothing, and after another failure zeros.
    void call(const std::string &function, Args args, mcv_status want = MCV_OK);

    // Takes the arguments of mcv_aes_<name>, whose key and its length are at `key_place`. Over a
    // cipher, calls mcv_<name> in its stead.
    void call_whole(const std::string &name, Args args, size_t key_place, mcv_status want = MCV_OK);

    // Calls probe_<name>(memory, args...) of tests/image/probes/probe_ciphers.c.
    size_t call_probe(const std::string &name, Args args = {});

    // The caller's cipher gives zeros for that block alone, counting from 1.
    void fail_at(size_t block);
    size_t blocks_taken() { return call_probe("blocks_taken") & 0xffff; }
    bool has_failed() { return failing_block != 0 && blocks_taken() >= failing_block; }

    bool operator==(const Keyed &other) const { return memory == other.memory; }

protected:
    Arg at(size_t offset);
    Arg cipher() { return at(target.probe("cipher_offset")); }

    Target &target;
    Bytes memory;

private:
    Route route;
    size_t failing_block = 0;
};

// A message in pieces. The mode is gcm, cmac or ctr.
class Stream : public Keyed
{
public:
    Stream(Target &target, std::string mode, const Bytes &key, Route route = Route::EXPANDED_KEY);

    // Calls mcv_<mode>_<name>(context, args...).
    void step(const std::string &name, Args args, mcv_status want = MCV_OK);

    // Calls mcv_<mode>_init(context, cipher, args...). If that fails, it must wipe the context.
    void start(Args args = {}, mcv_status want = MCV_OK);

    // The step must give MCV_ERR_STATE, and zero its output.
    void refuse(const std::string &name);

    void absorb(const std::string &name, const Bytes &data, const Cuts &cuts = {});
    Bytes crypt(const std::string &name, const Bytes &text, const Cuts &cuts, bool in_place);

    // A step that ends the message, which must wipe the context.
    void finish(const std::string &name, const Args &args, mcv_status want = MCV_OK);
    void require_wiped() const;

private:
    std::string mode;
};

// GCM's tags of under 12 bytes go to the calls of hazmat.h.
std::string with_tag_suffix(const std::string &function, size_t tag_size);

// The arguments of mcv_aes_gcm_encrypt, mcv_aes_ccm_decrypt and their like, all secret.
Args one_shot_arguments(const AeadMessage &m, const Arg &output, const Arg &tag,
                        const Bytes &input);
struct OneShotPlace {
    enum : uint8_t { TAG_SIZE = 2, KEY, KEY_SIZE, IV_SIZE = 6, AAD_SIZE = 8, TEXT, TEXT_SIZE };
};

// Calls the step, encrypt or decrypt, of the mode, gcm or ccm, with such arguments.
void call_one_shot(Keyed &key, const std::string &mode, const std::string &step, size_t tag_size,
                   const Args &args, mcv_status want = MCV_OK);

void check_one_shot_encryption(Keyed key, const std::string &mode, const AeadMessage &m,
                               bool in_place);
void check_one_shot_decryption(Keyed key, const std::string &mode, const AeadMessage &m,
                               bool is_valid, bool in_place);
