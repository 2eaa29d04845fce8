// An operation runs one routine of the library on a case and compares it with the reference. The
// tests, the fuzzer, the twin check and the carry coverage all draw on the one list of them.
#pragma once

#include "../harness/target.h"
#include "case.h"
#include "random.h"

class Run;

struct Operation {
    std::string name;
    std::string family; // field (and all else below the group), group or api

    // A letter for each operand, which tells the mutator what is worth trying:
    // e element, s scalar, n limbs, b bytes, d digest, r seed, P public key, S signature,
    // C point with a prefix, D signature in DER.
    std::string kinds;

    void (*check)(Run &);

    // Makes the operands fit each other in a way that chance would not. May be null.
    void (*relate)(Case &, Random &) = nullptr;
};

const std::vector<Operation> &operations();
const Operation &operation_named(const std::string &name);

// Throws Failure with the case, and with both results if they differ.
void run_case(Target &target, const Case &c);

// What a check has to work with.
class Run
{
public:
    Run(Target &target, const Case &c);

    // Operand i: as it stands, cut or zero-extended on the left to a size, or as an integer of it.
    const Bytes &bytes(size_t i) const { return input.operands.at(i); }
    Bytes bytes(size_t i, size_t size) const { return big_endian(from_big_endian(bytes(i)), size); }
    Int number(size_t i, size_t size) const { return from_big_endian(bytes(i, size)); }
    Int element(size_t i) const { return number(i, element_size); }
    Int scalar(size_t i) const { return number(i, scalar_size) % curve.n; }

    unsigned aliasing() const { return input.knobs[1]; }
    unsigned knob(size_t i) const { return input.knobs.at(2 + i); }

    // The parts of the curve's descriptor. A field starts with its modulus, and so does an order.
    Arg descriptor() const;
    Arg field() const { return descriptor(); }
    Arg order() const;

    size_t mask(bool value) const { return value ? all_ones : 0; }
    Int call_for_limb(const std::string &function, const Args &args) const;

    // Calls function(r, a, [b,] rest...) on integers of `size` bytes, with r, a and b the same
    // buffer as the case says. If a and b are one, b is set to a. Returns r.
    Int call_aliased(const std::string &function, size_t size, const Int &a, Int *b,
                     const Args &rest, Int *returned = nullptr) const;

    void expect(const std::string &what, const Bytes &got, const Bytes &want) const;
    void expect(const std::string &what, const Int &got, const Int &want) const;

    Target &target;
    const Curve &curve;
    const size_t limb_size;
    const size_t element_size; // bytes in the arrays, which are whole words
    const size_t scalar_size;

private:
    const Case &input;
    const size_t all_ones;
};

// Bytes that stand for "not written".
inline Bytes unwritten(size_t size)
{
    return Bytes(size, 0xa5); // NOLINT(modernize-return-braced-init-list): that would be two bytes
}
