#include "target.h"

#include <algorithm>

#include "avr.h"
#include "cortex_m.h"
#include "host.h"
#include "msp430.h"
#include "powerpc.h"
#include "riscv.h"
#include "xtensa.h"

Arg in(const Bytes &buffer, size_t offset)
{
    Arg arg(offset);
    arg.buffer = const_cast<Bytes *>(&buffer); // Target::call checks that it is not written
    return arg;
}

Arg out(Bytes &buffer)
{
    Arg arg = in(buffer);
    arg.is_output = true;
    return arg;
}

Arg residues(Bytes &buffer, const Int &modulus, size_t size)
{
    Arg arg = out(buffer);
    arg.modulus = modulus;
    arg.result_size = size;
    return arg;
}

Arg scratch(Bytes &buffer)
{
    Arg arg = out(buffer);
    arg.is_scratch = true;
    return arg;
}

Arg secret(Arg arg, size_t public_start, size_t public_size)
{
    arg.public_start = public_start;
    arg.public_size = public_size;
    arg.is_secret = true;
    return arg;
}

Arg symbol(const std::string &name, size_t offset)
{
    Arg arg(offset);
    arg.symbol = name;
    return arg;
}

uint32_t Target::call(const std::string &function, const Args &args)
{
    std::map<const Bytes *, Bytes> inputs;
    for (const Arg &arg : args) {
        if (arg.buffer != nullptr) {
            inputs[arg.buffer] = *arg.buffer;
        }
    }
    for (const Arg &arg : args) {
        if (arg.is_output) {
            inputs.erase(arg.buffer);
        }
    }
    called.insert(function);
    const std::string wrapper = function + "_checked";
    const uint32_t result = invoke(has_symbol(wrapper) ? wrapper : function, args);
    for (const auto &[buffer, before] : inputs) {
        if (*buffer != before) {
            throw Failure(function + " wrote to an input");
        }
    }
    if (after_call) {
        after_call(function);
    }
    return result;
}

int Target::call_for_status(const std::string &function, const Args &args)
{
    return static_cast<int>(call(function, args) & 0xffff);
}

size_t Target::probe(const std::string &name)
{
    if (probes.count(name) == 0) {
        probes[name] = call("probe_" + name, {});
    }
    return probes[name];
}

const Bytes &Target::descriptor(const std::string &curve_symbol)
{
    Bytes &copy = descriptors[curve_symbol];
    if (copy.empty()) {
        const size_t longest_modulus = (call("mcv_field_bytes", {symbol(curve_symbol)}) & 0xff) + 4;
        copy.resize(probe("curve_bytes") + 2 * longest_modulus);
        call("probe_copy_curve", {out(copy), symbol(curve_symbol)});
    }
    return copy;
}

Arg Target::with_modulus(Arg arg, size_t modulus_at, size_t limbs_at)
{
    arg.link = {modulus_at, limbs_at, probe("pointer_bytes")};
    return arg;
}

Arg Target::opf_field(Bytes &memory, size_t u, size_t bits)
{
    memory.assign(probe("opf_field_bytes") + bits / 8, 0);
    call("probe_opf_field", {out(memory), u, bits});
    return with_modulus(in(memory), probe("p_offset"), probe("opf_field_bytes"));
}

std::unique_ptr<Target> open_target(const std::string &path)
{
    ElfImage image(path);
    if (image.machine == EM_AVR) {
        return open_avr(std::move(image));
    }
    if (image.machine == EM_ARM) {
        return open_cortex_m(std::move(image));
    }
    if (image.machine == EM_MSP430) {
        return open_msp430(std::move(image));
    }
    if (image.machine == EM_PPC) {
        return open_powerpc(std::move(image));
    }
    if (image.machine == EM_RISCV) {
        return open_riscv(std::move(image));
    }
    if (image.machine == EM_XTENSA) {
        return open_xtensa(std::move(image));
    }
    return open_host(path);
}
