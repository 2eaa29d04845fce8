#include "cipher_calls.h"

#include "operation.h"

void require_status(const std::string &function, int got, mcv_status want)
{
    require(got == want,
            function + " gave status " + std::to_string(got) + ", not " + std::to_string(want));
}

mcv_status verdict(bool is_valid)
{
    return is_valid ? MCV_OK : MCV_ERR_TAG_MISMATCH;
}

Arg secret_in(const Bytes &buffer)
{
    return buffer.empty() ? Arg() : secret(in(buffer));
}

std::vector<Bytes> pieces(const Bytes &whole, Cuts cuts)
{
    std::vector<Bytes> result;
    size_t start = 0;
    cuts.push_back(whole.size());
    for (const size_t cut : cuts) {
        const size_t end = std::min(cut, whole.size());
        result.push_back(slice(whole, start, end - start));
        start = end;
    }
    return result;
}

Keyed::Keyed(Target &target, const Bytes &key, Route route) : target(target), route(route)
{
    if (route == Route::KEY_BYTES) {
        return;
    }
    memory = unwritten(target.probe("keyed_bytes"));
    const Arg aes = at(target.probe("aes_offset"));
    call("mcv_aes_init", {aes, secret_in(key), key.size()});
    if (route == Route::EXPANDED_KEY) {
        target.call("mcv_aes_cipher", {cipher(), aes});
    } else {
        call_probe(route == Route::HARDWARE ? "use_hardware" : "use_callers_aes");
    }
}

Arg Keyed::at(size_t offset)
{
    Arg arg = scratch(memory);
    arg.value = offset;
    return arg;
}

void Keyed::call(const std::string &function, Args args, mcv_status want)
{
    const bool is_refused = want == MCV_ERR_LENGTH && function != "mcv_gcm_init";
    const Bytes before = memory;
    for (Arg &arg : args) {
        arg.is_output &= arg.is_scratch || !is_refused;
    }
    const int status = target.call_for_status(function, args);
    want = has_failed() ? MCV_ERR_STATE : want;
    require_status(function, status, want);
    require(!is_refused || memory == before, function + " refuses, but changes the state");
    for (const Arg &arg : args) {
        if (want != MCV_OK && arg.is_output && !arg.is_scratch) {
            require(*arg.buffer == Bytes(arg.buffer->size()),
                    function + " fails, but leaves its output");
        }
    }
}

void Keyed::call_whole(const std::string &name, Args args, size_t key_place, mcv_status want)
{
    if (route == Route::KEY_BYTES) {
        call("mcv_aes_" + name, args, want);
        return;
    }
    const auto key = args.begin() + static_cast<ptrdiff_t>(key_place);
    args.erase(key, key + 2);
    args.insert(args.begin(), cipher());
    call("mcv_" + name, args, want);
}

size_t Keyed::call_probe(const std::string &name, Args args)
{
    args.insert(args.begin(), at(0));
    return target.call("probe_" + name, args);
}

void Keyed::fail_at(size_t block)
{
    call_probe("fail_at", {block});
    failing_block = block;
}

Stream::Stream(Target &target, std::string mode, const Bytes &key, Route route)
    : Keyed(target, key, route), mode(std::move(mode))
{
}

void Stream::step(const std::string &name, Args args, mcv_status want)
{
    args.insert(args.begin(), at(0));
    call("mcv_" + mode + "_" + name, args, want);
    if (has_failed()) {
        require_wiped();
    }
}

void Stream::start(Args args, mcv_status want)
{
    args.insert(args.begin(), cipher());
    step("init", args, want);
    if (want != MCV_OK) {
        require_wiped();
    }
}

void Stream::refuse(const std::string &name)
{
    const bool is_text = name.find("crypt") != name.npos; // 8 bytes stay in a block under way
    const bool writes = is_text || name == "final" || name.rfind("tag", 0) == 0;
    Bytes buffer = unwritten(is_text || name.find("_short") != name.npos ? 8 : 16);
    Args args = {writes ? out(buffer) : in(buffer)};
    if (is_text) {
        args.push_back(in(buffer));
    }
    if (name != "final") {
        args.emplace_back(buffer.size());
    }
    step(name, args, MCV_ERR_STATE);
}

void Stream::absorb(const std::string &name, const Bytes &data, const Cuts &cuts)
{
    for (const Bytes &piece : pieces(data, cuts)) {
        step(name, {secret_in(piece), piece.size()});
    }
}

Bytes Stream::crypt(const std::string &name, const Bytes &text, const Cuts &cuts, bool in_place)
{
    Bytes result;
    for (const Bytes &piece : pieces(text, cuts)) {
        Bytes output = in_place ? piece : unwritten(piece.size());
        step(name, {out(output), secret_in(in_place ? output : piece), piece.size()});
        result = result + output;
    }
    return result;
}

void Stream::finish(const std::string &name, const Args &args, mcv_status want)
{
    step(name, args, want);
    require_wiped();
}

void Stream::require_wiped() const
{
    const size_t size = target.probe(mode + "_bytes");
    require_equal("the state after its message", slice(memory, 0, size), Bytes(size));
}

std::string with_tag_suffix(const std::string &function, size_t tag_size)
{
    return tag_size < 12 ? function + "_short" : function;
}

Args one_shot_arguments(const AeadMessage &m, const Arg &output, const Arg &tag, const Bytes &input)
{
    return {output,          tag,         m.tag.size(),     secret_in(m.key), m.key.size(),
            secret_in(m.iv), m.iv.size(), secret_in(m.aad), m.aad.size(),     secret_in(input),
            input.size()};
}

void call_one_shot(Keyed &key, const std::string &mode, const std::string &step, size_t tag_size,
                   const Args &args, mcv_status want)
{
    const std::string name = mode + "_" + step;
    key.call_whole(mode == "gcm" ? with_tag_suffix(name, tag_size) : name, args, OneShotPlace::KEY,
                   want);
}

void check_one_shot_encryption(Keyed key, const std::string &mode, const AeadMessage &m,
                               bool in_place)
{
    Bytes ct = in_place ? m.pt : unwritten(m.pt.size());
    Bytes tag = unwritten(m.tag.size());
    call_one_shot(key, mode, "encrypt", tag.size(),
                  one_shot_arguments(m, out(ct), out(tag), in_place ? ct : m.pt));
    require_equal("the ciphertext of " + mode, ct, m.ct);
    require_equal("the tag of " + mode, tag, m.tag);
}

void check_one_shot_decryption(Keyed key, const std::string &mode, const AeadMessage &m,
                               bool is_valid, bool in_place)
{
    Bytes pt = in_place ? m.ct : unwritten(m.ct.size());
    call_one_shot(key, mode, "decrypt", m.tag.size(),
                  one_shot_arguments(m, out(pt), secret_in(m.tag), in_place ? pt : m.ct),
                  verdict(is_valid));
    if (is_valid) {
        require_equal("the plaintext of " + mode, pt, m.pt);
    }
}
