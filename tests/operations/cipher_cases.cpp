#include "cipher_cases.h"

#include <algorithm>

Bytes cipher_operand(char kind, Random &random)
{
    switch (kind) {
    case 'k':
        return random.awkward_bytes(16 + 8 * random.below(3));
    case 'g':
        return random.awkward_bytes(16);
    case 'c': {
        const size_t carrying = 1 + random.below(random.one_in(2) ? 4 : 16);
        const Int to_go = 1 + random.below(random.one_in(2) ? 3 : 40);
        return random.bytes(16 - carrying) + big_endian(-to_go, carrying);
    }
    case 'i':
        return random.awkward_bytes(random.one_in(2) ? 12 : 1 + random.below(33));
    case 'n':
        return random.awkward_bytes(7 + random.below(7));
    default:
        return random.awkward_bytes(random.below(50));
    }
}

Bytes key_of(const Bytes &operand)
{
    return big_endian(from_big_endian(operand), std::clamp<size_t>(operand.size() / 8, 2, 4) * 8);
}

Bytes nonce_of(const Bytes &operand)
{
    return big_endian(from_big_endian(operand), std::clamp<size_t>(operand.size(), 7, 13));
}

Bytes text_of(const Run &run, size_t operand)
{
    const char kind = run.input.operation->kinds.at(operand);
    const Bytes &end = run.bytes(operand);
    Random random(run.number(operand, 4).get_ui() + run.knob(0));
    if (kind == 'l' || (kind == 'm' && random.one_in(4))) {
        return random.bytes(random.one_in(4) ? 512 : 240) + end;
    }
    return end;
}

Cuts cuts_of(const Run &run)
{
    const size_t first = run.knob(0) % 40;
    return {first, first + run.knob(1) % 40};
}

Bytes flipped(Bytes bytes, const Run &run)
{
    bytes.at(run.knob(1) / 8 % bytes.size()) ^= 1U << run.knob(1) % 8;
    return bytes;
}

// A hash key of zeros would hide the change from GHASH, but no AES key is known to give one.
AeadMessage forged(AeadMessage m, const Run &run)
{
    Bytes *part = std::array{&m.tag, &m.ct, &m.aad, &m.iv}.at(run.knob(0) % 4);
    part = part->empty() ? &m.tag : part;
    *part = flipped(*part, run);
    return m;
}

Bytes spoiled(Bytes tag, unsigned variant)
{
    tag.at((tag.size() - 1) * variant % tag.size()) ^= 1U << variant % 8;
    return tag;
}

void check_overlap(const Run &run, const std::string &what, const Bytes &input, const Bytes &want,
                   const std::function<void(const Arg &output, const Arg &input)> &call)
{
    constexpr size_t REACH = 40;
    const size_t offset = run.knob(0) % (2 * REACH + 1);
    const Bytes before = unwritten(REACH) + input + unwritten(REACH);
    Bytes buffer = before;
    Arg output = out(buffer);
    output.value = offset;
    call(output, in(buffer, REACH));
    run.expect("the overlapping text of " + what, buffer,
               slice(before, 0, offset) + want +
                   slice(before, offset + want.size(), 2 * REACH - offset));
}

void check_one_shots(const Run &run, const std::string &mode, const AeadMessage &m, Route route)
{
    const bool in_place = run.aliasing() % 2 != 0;
    const Keyed key(run.target, m.key, route);
    check_one_shot_encryption(key, mode, m, in_place);
    check_one_shot_decryption(key, mode, m, true, in_place);
    check_one_shot_decryption(key, mode, forged(m, run), false, in_place);
}

void check_one_shot_overlap(const Run &run, const std::string &mode, const AeadMessage &m,
                            Route route)
{
    Keyed key(run.target, m.key, route);
    Bytes tag = unwritten(m.tag.size());
    for (const bool encrypts : {true, false}) {
        const auto call = [&](const Arg &output, const Arg &input) {
            Args args = one_shot_arguments(m, output, encrypts ? out(tag) : in(tag), m.pt);
            args.at(OneShotPlace::TEXT) = input;
            call_one_shot(key, mode, encrypts ? "encrypt" : "decrypt", tag.size(), args);
        };
        check_overlap(run, mode, encrypts ? m.pt : m.ct, encrypts ? m.ct : m.pt, call);
        run.expect("its tag", tag, m.tag);
    }
}

void refuse_one_shot(Keyed key, const std::string &mode, size_t iv_size, size_t tag_size,
                     size_t place, size_t value)
{
    AeadMessage m = {Bytes(16), Bytes(iv_size), Bytes(1),
                     Bytes(1),  unwritten(1),   unwritten(tag_size)};
    Args args = one_shot_arguments(m, out(m.ct), out(m.tag), m.pt);
    args.at(place) = value;
    call_one_shot(key, mode, "encrypt", tag_size, args, MCV_ERR_LENGTH);
    call_one_shot(key, mode, "decrypt", tag_size, args, MCV_ERR_LENGTH);
}
