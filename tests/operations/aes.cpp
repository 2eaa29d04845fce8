// AES and its kernels against OpenSSL. Which kernels a build has depends on its limbs and assembly.
#include <algorithm>

#include "../reference/modes_model.h"
#include "cipher_cases.h"

namespace
{

Bytes substituted(Bytes bytes)
{
    std::transform(bytes.begin(), bytes.end(), bytes.begin(), model::aes_sbox);
    return bytes;
}

// Limb i holds bit i of each byte.
Bytes planes_of(const Bytes &bytes)
{
    Bytes planes(bytes.size());
    for (size_t bit = 0; bit < 8; bit++) {
        for (size_t i = 0; i < bytes.size(); i++) {
            planes[(bit * bytes.size() + i) / 8] |= (bytes[i] >> bit & 1) << i % 8;
        }
    }
    return planes;
}

void aes_sbox(Run &run)
{
    Bytes word = run.bytes(0, 4);
    run.target.call("mcv_aes_sub_word", {out(word)});
    run.expect("mcv_aes_sub_word", word, substituted(run.bytes(0, 4)));

    if (run.target.probe("aes_has_planes") != 0) {
        const Bytes bytes =
            model::gf128_add(Random(run.knob(0)).bytes(8 * run.limb_size), run.bytes(0, 16));
        const Bytes constant(bytes.size(), 0x63); // which the round keys hold
        Bytes planes = planes_of(bytes);
        run.target.call("mcv_aes_sub_planes", {out(planes)});
        run.expect("mcv_aes_sub_planes", planes,
                   planes_of(model::gf128_add(substituted(bytes), constant)));
    }
}

Bytes expanded_key(Run &run, const Bytes &key)
{
    Bytes aes = unwritten(run.target.probe("aes_bytes"));
    require_status("mcv_aes_init",
                   run.target.call_for_status("mcv_aes_init", {scratch(aes), in(key), key.size()}),
                   MCV_OK);
    return aes;
}

// Under the key of the first operand, encrypts the second.
void encrypt_block(Run &run, const std::string &function, Bytes aes)
{
    const Bytes block = run.bytes(1, 16);
    const Bytes expanded = aes;
    const bool in_place = run.aliasing() % 2 != 0;
    Bytes result = in_place ? block : unwritten(16);
    run.target.call(function, {scratch(aes), out(result), in(in_place ? result : block)});
    run.expect(function, result, model::aes(key_of(run.bytes(0)), block));
    run.expect("the key after " + function, aes, expanded);
}

Bytes columns_in_turn(const Bytes &first, const Bytes &second)
{
    Bytes columns;
    for (size_t at = 0; at < 16; at += 4) {
        columns = columns + slice(first, at, 4) + slice(second, at, 4);
    }
    return columns;
}

// One block, and where limbs have 32 bits also two side by side.
void aes_rounds(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    Bytes aes = expanded_key(run, key);
    encrypt_block(run, "mcv_aes_rounds", aes);
    if (run.limb_size == 2) {
        return;
    }
    const Bytes expanded = aes;
    Bytes columns = columns_in_turn(run.bytes(1, 16), run.bytes(2, 16));
    Arg round_keys = scratch(aes);
    round_keys.value = run.target.probe("aes_keys_offset");
    run.target.call("mcv_aes_pair", {out(columns), round_keys, key.size() / 4 + 6});
    run.expect(
        "mcv_aes_pair", columns,
        columns_in_turn(model::aes(key, run.bytes(1, 16)), model::aes(key, run.bytes(2, 16))));
    run.expect("the key after mcv_aes_pair", aes, expanded);
}

// The schedule, over what a key of another length has left.
void aes_expand(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    Bytes aes = expanded_key(run, Bytes(key.size() == 16 ? 32 : 16));
    run.target.call("mcv_aes_expand", {scratch(aes), in(key), key.size()});
    encrypt_block(run, "mcv_aes_encrypt", aes);
}

// The reference's round keys take the place of another key's, as plain bytes.
void aes_round_keys(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    const Bytes round_keys = model::aes_round_keys(key);
    Bytes aes = expanded_key(run, flipped(key, run));
    run.target.call("probe_set_round_keys", {scratch(aes), in(round_keys), round_keys.size()});
    const bool encodes = run.target.probe("aes_encodes_keys") != 0;
    run.target.call(encodes ? "mcv_aes_encode_round_keys" : "probe_encode_round_keys",
                    {scratch(aes)});
    encrypt_block(run, "mcv_aes_encrypt", aes);
}

struct Moves {
    bool counts, chains, opens, is_public;

    size_t bits(Target &t) const
    {
        return (counts ? t.probe("move_count") : 0) | (chains ? t.probe("move_chain") : 0) |
               (opens ? t.probe("move_open") : 0) | (is_public ? t.probe("move_public") : 0);
    }
};

constexpr std::array<Moves, 7> EVERY_MOVE = {{
    {false, true, false, false},
    {true, false, false, false},
    {true, false, false, true},
    {true, true, false, false},
    {true, true, false, true},
    {true, true, true, false},
    {true, true, true, true},
}};

// What lib/cipher/run.h says. Returns the output.
Bytes modelled_run(const Bytes &key, Bytes &counter, Bytes &chain, const Bytes &text, Moves moves)
{
    Bytes result;
    for (size_t at = 0; at < text.size(); at += 16) {
        const Bytes input = slice(text, at, 16);
        const Bytes output = model::gf128_add(input, model::aes(key, counter));
        counter = slice(counter, 0, 12) + big_endian(from_big_endian(counter) + 1, 4);
        chain = model::gf128_add(model::aes(key, chain), moves.opens ? output : input);
        result = result + output;
    }
    return result;
}

// The output is apart from the input, is the input, or starts up to 20 bytes before it.
void aes_run(Run &run)
{
    const Bytes key = key_of(run.bytes(0));
    const Moves moves = any_of(run, EVERY_MOVE);
    const size_t blocks = 1 + run.knob(0) % (run.knob(0) < 192 ? 4 : 16);
    const Bytes text = slice(run.bytes(3, 48) + Random(run.knob(1)).bytes(208), 0, 16 * blocks);
    Bytes counter = run.bytes(1, 16);
    Bytes chain = run.bytes(2, 16);
    const auto state_now = [&] {
        return (moves.counts ? counter : Bytes()) + (moves.chains ? chain : Bytes());
    };
    Bytes state = state_now();
    const Bytes want = modelled_run(key, counter, chain, text, moves);

    const bool overlaps = moves.counts && run.aliasing() % 3 != 0;
    const size_t lead = run.aliasing() % 3 == 1 ? 0 : 1 + run.knob(1) % 20;
    const Bytes input = unwritten(lead) + text;
    const Bytes before = overlaps ? input : unwritten(input.size());
    Bytes output = before;
    Bytes aes = expanded_key(run, key);
    const Bytes expanded = aes;
    const Arg source = in(overlaps ? output : input, lead);
    run.target.call("mcv_aes_run", {scratch(aes), out(state), moves.counts ? out(output) : source,
                                    source, blocks, moves.bits(run.target)});
    if (moves.counts) {
        run.expect("mcv_aes_run", output, want + slice(before, want.size(), lead));
    }
    run.expect("the state after mcv_aes_run", state, state_now());
    run.expect("the key after mcv_aes_run", aes, expanded);
}

void aes(Run &run)
{
    encrypt_block(run, "mcv_aes_encrypt", expanded_key(run, key_of(run.bytes(0))));
    for (const size_t size : ILLEGAL_KEY_SIZES) {
        Bytes refused = unwritten(run.target.probe("aes_bytes"));
        require_status(
            "mcv_aes_init",
            run.target.call_for_status("mcv_aes_init", {out(refused), in(Bytes(size)), size}),
            MCV_ERR_LENGTH);
    }
}

const Rows<Operation> rows =
    over({Domain{"aes", cipher_operand}}, {
                                              {"aes_sbox", "field", "g", aes_sbox},
                                              {"aes_rounds", "field", "kgg", aes_rounds},
                                              {"aes_expand", "field", "kg", aes_expand},
                                              {"aes_round_keys", "field", "kg", aes_round_keys},
                                              {"aes_run", "field", "kcgt", aes_run},
                                              {"aes", "api", "kg", aes},
                                          });

} // namespace
