#include "operation.h"

namespace
{

size_t array_bytes(const Int &modulus)
{
    return (bit_length(modulus) + 31) / 32 * 4;
}

Failure mismatch(const std::string &what, const std::string &got, const std::string &want)
{
    return Failure{"mismatch in " + what + "\n  library   " + got + "\n  reference " + want};
}

} // namespace

const Operation &operation_named(const std::string &name)
{
    for (const Operation &operation : operations()) {
        if (operation.name == name) {
            return operation;
        }
    }
    throw std::runtime_error("no operation is named '" + name + "'");
}

void run_case(Target &target, const Case &c)
{
    try {
        target.set_placement(c.knobs[0]);
        Run run(target, c);
        c.operation->check(run);
    } catch (const Failure &failure) {
        throw Failure(std::string(failure.what()) + "\n  case      " + c.text());
    }
}

Run::Run(Target &target, const Case &c)
    : target(target), curve(*c.curve), limb_size(target.probe("limb_bytes")),
      element_size(array_bytes(curve.p)), scalar_size(array_bytes(curve.n)), input(c),
      all_ones((size_t{1} << 8 * limb_size) - 1)
{
}

Arg Run::descriptor() const
{
    return in(target.descriptor(curve.symbol()));
}

Arg Run::order() const
{
    return in(target.descriptor(curve.symbol()), target.probe("order_offset"));
}

Int Run::call_for_limb(const std::string &function, const Args &args) const
{
    return target.call(function, args) & all_ones;
}

Int Run::call_aliased(const std::string &function, size_t size, const Int &a, Int *b,
                      const Args &rest, Int *returned) const
{
    const bool b_is_a = b != nullptr && aliasing() % 16 >= 14;
    if (b_is_a) {
        *b = a;
    }
    std::array buffers = {unwritten(size), little_endian(a, size),
                          little_endian(b != nullptr ? *b : a, size)};
    Bytes &r = buffers.at(aliasing() % 3);
    Args args = {out(r), in(buffers[1])};
    if (b != nullptr) {
        args.push_back(in(buffers[b_is_a ? 1 : 2]));
    }
    args.insert(args.end(), rest.begin(), rest.end());
    const Int limb = call_for_limb(function, args);
    if (returned != nullptr) {
        *returned = limb;
    }
    return from_little_endian(r);
}

void Run::expect(const std::string &what, const Bytes &got, const Bytes &want) const
{
    if (got != want) {
        throw mismatch(what, to_hex(got), to_hex(want));
    }
}

void Run::expect(const std::string &what, const Int &got, const Int &want) const
{
    if (got != want) {
        throw mismatch(what, got.get_str(16), want.get_str(16));
    }
}
