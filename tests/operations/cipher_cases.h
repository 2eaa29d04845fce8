// What the operations of AES and its modes make of a case, and the checks that several share.
#pragma once

#include "cipher_calls.h"
#include "operation.h"

constexpr std::array<size_t, 9> ILLEGAL_KEY_SIZES = {0, 8, 15, 17, 20, 31, 33, 40, 256 + 16};

// k is a key, g a block, c a counter block that is about to carry, i an IV, and n a nonce of CCM.
// The rest are texts: t has a few blocks, l one or two of the longest runs, and m is either.
Bytes cipher_operand(char kind, Random &random);

// Whatever a mutation has done to an operand, these make something legal of it.
Bytes key_of(const Bytes &operand);
Bytes nonce_of(const Bytes &operand);

// A long text does not fit a case, so its operand is only its end.
Bytes text_of(const Run &run, size_t operand);

Cuts cuts_of(const Run &run);

// One of the choices, by all the knobs.
template <typename T, size_t N> T any_of(const Run &run, const std::array<T, N> &choices)
{
    return choices.at(Random(run.aliasing() << 16 | run.knob(0) << 8 | run.knob(1)).below(N));
}

// With one bit flipped, which the knobs choose.
Bytes flipped(Bytes bytes, const Run &run);
AeadMessage forged(AeadMessage m, const Run &run);

// For a call with secrets. Whether a tag is right becomes public, but not where it is wrong.
Bytes spoiled(Bytes tag, unsigned variant);

// `call` gets an output that starts up to 40 bytes before or after its input, in one buffer.
void check_overlap(const Run &run, const std::string &what, const Bytes &input, const Bytes &want,
                   const std::function<void(const Arg &output, const Arg &input)> &call);

// The mode is gcm or ccm. The first encrypts, decrypts, and tries a forgery.
void check_one_shots(const Run &run, const std::string &mode, const AeadMessage &m, Route route);
void check_one_shot_overlap(const Run &run, const std::string &mode, const AeadMessage &m,
                            Route route);

// A legal call but for the argument at `place` must be MCV_ERR_LENGTH in both directions.
void refuse_one_shot(Keyed key, const std::string &mode, size_t iv_size, size_t tag_size,
                     size_t place, size_t value);
