// An operation runs one routine of the library on a case and compares it with the reference. The
// tests, the fuzzer, the twin check and the carry coverage all draw on the one list of them.
#pragma once

#include <motecurve/base.h>

#include <functional>

#include "../harness/target.h"
#include "case.h"
#include "random.h"
#include "rows.h"

// What an operation works on: a curve, a field, or nothing in particular.
struct Domain {
    std::string name;
    std::function<Bytes(char kind, Random &)> operand; // makes one that is worth trying
};

// A function that takes a Run, or a kind of Run.
struct Check : std::function<void(Target &, const Case &)> {
    template <typename Kind>
    Check(void (*check)(Kind &))
        : function([check](Target &target, const Case &c) {
              Kind run(target, c);
              check(run);
          })
    {
    }
};

struct Operation {
    std::string name;
    std::string family; // field (and all else below the group), group or api
    std::string kinds;  // a letter for each operand, to which the domain gives meaning
    Check check;

    // Makes the operands fit each other in a way that chance would not. May be null.
    void (*relate)(Case &, Random &) = nullptr;

    std::vector<Domain> domains = {};
    const Domain &domain_named(const std::string &wanted) const;
};

// A constant `Rows<Operation> rows = over(domains, {...})` puts kernels and public functions into
// the differential tests, the twin check, the fuzzer and the carry coverage.
std::vector<Operation> over(const std::vector<Domain> &domains, std::vector<Operation> rows);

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

    unsigned aliasing() const { return input.knobs[1]; }
    unsigned knob(size_t i) const { return input.knobs.at(2 + i); }

    size_t greatest_size() const; // the target's SIZE_MAX
    size_t mask(bool value) const { return value ? all_ones : 0; }
    Int call_for_limb(const std::string &function, const Args &args) const;

    // Calls function(r, a, [b,] rest...) on integers of `size` bytes, with r, a and b the same
    // buffer as the case says. If a and b are one, b is set to a. Returns r.
    Int call_aliased(const std::string &function, size_t size, const Int &a, Int *b,
                     const Args &rest, Int *returned = nullptr) const;

    // The same for a kernel whose result may be any number congruent to the right one.
    Int call_modulo(const Int &modulus, const std::string &function, size_t size, const Int &a,
                    Int *b, const Args &rest) const;

    // Calls the function, which must give that status.
    void expect_status(const std::string &function, const Args &args, mcv_status want) const;

    void expect(const std::string &what, const Bytes &got, const Bytes &want) const;
    void expect(const std::string &what, const Int &got, const Int &want) const;

    Target &target;
    const size_t limb_size;
    const Case &input;

private:
    Int call_with_aliases(const std::string &function, size_t size, const Int &a, Int *b,
                          const Args &rest, Int *returned, const Int &modulus) const;

    const size_t all_ones;
};

// Bytes that stand for "not written".
inline Bytes unwritten(size_t size)
{
    return Bytes(size, 0xa5); // NOLINT(modernize-return-braced-init-list): that would be two bytes
}

// A buffer of at least `size` bytes that starts as the input does.
Bytes widened(const Bytes &input, size_t size);

// The buffer with the part written over it, from that place on.
Bytes overwritten(Bytes buffer, const Bytes &part, size_t place = 0);
