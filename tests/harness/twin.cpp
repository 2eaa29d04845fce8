#include "../reference/curve.h"
#include "target.h"

namespace
{

// Kernels may choose different members of a residue class.
Bytes reduced(const Bytes &buffer, const Arg &arg)
{
    const Int &modulus = arg.modulus;
    if (modulus == 0) {
        return buffer;
    }
    const size_t size = (bit_length(modulus) + 31) / 32 * 4;
    Bytes result;
    for (size_t at = 0; at < std::min(buffer.size(), arg.result_size); at += size) {
        result =
            result + little_endian(from_little_endian(slice(buffer, at, size)) % modulus, size);
    }
    return result;
}

class Twins : public Target
{
public:
    Twins(std::unique_ptr<Target> first, std::unique_ptr<Target> twin)
        : first(std::move(first)), twin(std::move(twin))
    {
    }

    void set_placement(uint8_t offset) override
    {
        first->set_placement(offset);
        states.clear();
    }

    bool has_symbol(const std::string &name) const override { return first->has_symbol(name); }

private:
    // A descriptor holds addresses, so the twin needs its own.
    Bytes for_twin(const Bytes &buffer)
    {
        for (const Curve &curve : curves()) {
            if (buffer == first->descriptor(curve.symbol())) {
                return twin->descriptor(curve.symbol());
            }
        }
        return buffer;
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        std::map<const Bytes *, Bytes> copies;
        Args twin_args = args;
        for (const Arg &arg : args) {
            if (const auto state = arg.is_scratch ? states.find(*arg.buffer) : states.end();
                state != states.end()) {
                copies[arg.buffer] = state->second;
            }
        }
        for (Arg &arg : twin_args) {
            if (arg.buffer != nullptr) {
                arg.buffer = &copies.try_emplace(arg.buffer, for_twin(*arg.buffer)).first->second;
            }
        }
        twin->call(function, twin_args);
        const uint32_t result = first->call(function, args);
        for (const Arg &arg : args) {
            if (arg.is_scratch) {
                states[*arg.buffer] = copies[arg.buffer];
            } else if (arg.is_output &&
                       reduced(for_twin(*arg.buffer), arg) != reduced(copies[arg.buffer], arg)) {
                throw Failure(function + " differs from its twin\n  assembly " +
                              to_hex(*arg.buffer) + "\n  C        " + to_hex(copies[arg.buffer]));
            }
        }
        return result;
    }

    std::unique_ptr<Target> first;
    std::unique_ptr<Target> twin;

    // A scratch buffer may carry a private state to the next call, in a form of each build's own.
    // This gives the twin's for each of the first's.
    std::map<Bytes, Bytes> states;
};

} // namespace

std::unique_ptr<Target> pair_with_twin(std::unique_ptr<Target> first, std::unique_ptr<Target> twin)
{
    return std::make_unique<Twins>(std::move(first), std::move(twin));
}
