#include "operation.h"

#include "../harness/require.h"

namespace
{

Failure mismatch(const std::string &what, const std::string &got, const std::string &want)
{
    return Failure{"mismatch in " + what + "\n  library   " + got + "\n  reference " + want};
}

} // namespace

const Domain &Operation::domain_named(const std::string &wanted) const
{
    for (const Domain &domain : domains) {
        if (domain.name == wanted || domain.name == "any") {
            return domain;
        }
    }
    throw std::runtime_error(name + " has no curve or domain named '" + wanted + "'");
}

std::vector<Operation> over(const std::vector<Domain> &domains, std::vector<Operation> rows)
{
    for (Operation &operation : rows) {
        operation.domains = domains;
    }
    return rows;
}

const std::vector<Operation> &operations()
{
    return Rows<Operation>::all();
}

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
        c.operation->check(target, c);
    } catch (const Failure &failure) {
        throw Failure(std::string(failure.what()) + "\n  case      " + c.text());
    }
}

Run::Run(Target &target, const Case &c)
    : target(target), limb_size(target.probe("limb_bytes")), input(c),
      all_ones((size_t{1} << 8 * limb_size) - 1)
{
}

size_t Run::greatest_size() const
{
    return SIZE_MAX >> 8 * (sizeof(size_t) - target.probe("size_bytes"));
}

Int Run::call_for_limb(const std::string &function, const Args &args) const
{
    return target.call(function, args) & all_ones;
}

Int Run::call_aliased(const std::string &function, size_t size, const Int &a, Int *b,
                      const Args &rest, Int *returned) const
{
    return call_with_aliases(function, size, a, b, rest, returned, 0);
}

Int Run::call_modulo(const Int &modulus, const std::string &function, size_t size, const Int &a,
                     Int *b, const Args &rest) const
{
    return call_with_aliases(function, size, a, b, rest, nullptr, modulus);
}

Int Run::call_with_aliases(const std::string &function, size_t size, const Int &a, Int *b,
                           const Args &rest, Int *returned, const Int &modulus) const
{
    const bool b_is_a = b != nullptr && aliasing() % 16 >= 14;
    if (b_is_a) {
        *b = a;
    }
    std::array buffers = {unwritten(size), little_endian(a, size),
                          little_endian(b != nullptr ? *b : a, size)};
    Bytes &r = buffers.at(aliasing() % 3);
    Args args = {residues(r, modulus), in(buffers[1])};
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

void Run::expect_status(const std::string &function, const Args &args, mcv_status want) const
{
    const int got = target.call_for_status(function, args);
    require(got == want, "mismatch in the status of " + function + ": " + std::to_string(got) +
                             ", not " + std::to_string(want));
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

Bytes widened(const Bytes &input, size_t size)
{
    return input + unwritten(size - std::min(size, input.size()));
}

Bytes overwritten(Bytes buffer, const Bytes &part, size_t place)
{
    std::copy(part.begin(), part.end(), buffer.begin() + static_cast<ptrdiff_t>(place));
    return buffer;
}
