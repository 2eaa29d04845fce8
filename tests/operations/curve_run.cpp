#include "curve_run.h"

namespace
{

size_t array_bytes(const Int &modulus)
{
    return (bit_length(modulus) + 31) / 32 * 4;
}

} // namespace

CurveRun::CurveRun(Target &target, const Case &c)
    : Run(target, c), curve(curve_of(c)), element_size(array_bytes(curve.p)),
      scalar_size(array_bytes(curve.n))
{
}

Arg CurveRun::field() const
{
    return target.with_modulus(in(target.descriptor(curve.symbol())), target.probe("p_offset"),
                               target.probe("curve_bytes"));
}

Arg CurveRun::order() const
{
    const size_t offset = target.probe("order_offset");
    return target.with_modulus(in(target.descriptor(curve.symbol()), offset), offset,
                               target.probe("curve_bytes") + element_size);
}

int CurveRun::run_method(const std::string &name, Workspace &w)
{
    const size_t size = element_size + 4;
    Bytes memory = little_endian(w.l, size) + little_endian(w.k, size) + w.registers;
    const int status = target.call_for_status(
        "probe_" + name, {symbol(curve.symbol()), residues(memory, 1, 0), memory.size()});
    w = {from_little_endian(slice(memory, 0, size)), from_little_endian(slice(memory, size, size)),
         slice(memory, 2 * size, w.registers.size())};
    return status;
}
