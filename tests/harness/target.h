// One build of the library whose functions can be called by name: a shared object on the host, or
// a firmware image in a simulator. Every check is written once against this.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>

#include "../reference/bytes.h"

// Thrown when the library does something wrong, as opposed to the test being unable to run.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Arg {
    Arg(size_t value = 0) : value(value) {}

    size_t value;            // an integer, or the offset into a buffer or a symbol
    Bytes *buffer = nullptr; // passing one buffer twice passes one address twice
    std::string symbol;
    bool is_output = false;
    bool is_secret = false;
    bool is_scratch = false; // may be overwritten with anything
    size_t public_start = 0; // a part of a secret buffer that is not secret
    size_t public_size = 0;

    // If its size is not 0, the call sees a pointer at one offset in the buffer to another.
    struct {
        size_t at = 0, to = 0, size = 0;
    } link;

    Int modulus; // if not 0, the buffer holds numbers that matter only modulo this
    size_t result_size = SIZE_MAX; // and only that many bytes matter at all
};

// The call must leave an input as it was, unless it is passed as an output too.
Arg in(const Bytes &buffer, size_t offset = 0);
Arg out(Bytes &buffer);
// An output of numbers that need not be reduced, and after that many bytes of scratch.
Arg residues(Bytes &buffer, const Int &modulus, size_t size = SIZE_MAX);
Arg scratch(Bytes &buffer);
Arg secret(Arg arg, size_t public_start = 0, size_t public_size = 0);
Arg symbol(const std::string &name, size_t offset = 0);

using Args = std::vector<Arg>;

class Target
{
public:
    virtual ~Target() = default;

    // Bits of the result beyond the function's return type are arbitrary. In a checked build, a
    // kernel is called through the wrapper that asserts its contract.
    uint32_t call(const std::string &function, const Args &args);
    int call_for_status(const std::string &function, const Args &args);

    // The value of a function of tests/image/probe.c, such as limb_bytes.
    size_t probe(const std::string &name);

    // The copy in RAM of a curve object, in the target's own layout.
    const Bytes &descriptor(const std::string &curve_symbol);

    // The argument, with the mcv_modulus at one offset in its buffer pointing to limbs at another.
    Arg with_modulus(Arg arg, size_t modulus_at, size_t limbs_at);

    // An mcv_field for p = u 2^(bits - 16) + 1, which `memory` must outlast.
    Arg opf_field(Bytes &memory, size_t u, size_t bits);

    const std::set<std::string> &functions_called() const { return called; }

    // Moves the buffers and the stack, where that is possible, so that pointer arithmetic carries.
    virtual void set_placement(uint8_t /*offset*/) {}

    // If so, only the public functions can be checked: see powerpc.h.
    virtual bool is_big_endian() const { return false; }

    // The value of a size_t that the library wrote.
    size_t read_size(const Bytes &bytes) const
    {
        return (is_big_endian() ? from_big_endian(bytes) : from_little_endian(bytes)).get_ui();
    }

    // After watch_stack, dead_stack gives the stack that the last call used, as it left it.
    virtual void watch_stack() {}
    virtual Bytes dead_stack() const { return {}; }

    virtual bool has_symbol(const std::string & /*name*/) const { return false; }

    // If set, this runs after each call.
    std::function<void(const std::string &function)> after_call;

private:
    virtual uint32_t invoke(const std::string &function, const Args &args) = 0;

    std::set<std::string> called;
    std::map<std::string, size_t> probes;
    std::map<std::string, Bytes> descriptors;
};

// Opens an image by the processor that its header names.
std::unique_ptr<Target> open_target(const std::string &path);

// Sends each call to both, and fails unless the outputs are the same.
std::unique_ptr<Target> pair_with_twin(std::unique_ptr<Target> first, std::unique_ptr<Target> twin);
