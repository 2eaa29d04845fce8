// Arithmetic modulo p and modulo n.
#include "../reference/model.h"
#include "checks.h"

namespace
{

// A field's kernel by its own name, or now and then through the descriptor.
std::string kernel(const Run &run, const std::string &name)
{
    return (run.knob(0) % 4 == 3 ? "mcv_fe" : run.curve.symbol()) + "_" + name;
}

template <typename Reference> void binary(Run &run, const std::string &name, Reference reference)
{
    const Int a = run.element(0);
    Int b = run.element(1);
    const Int r = run.call_aliased(kernel(run, name), run.element_size, a, &b, {run.field()});
    run.expect(kernel(run, name), r % run.curve.p, mod(reference(a, b), run.curve.p));
}

void unary(Run &run, const std::string &name, const Int &want)
{
    const Int r = run.call_aliased(kernel(run, name), run.element_size, run.element(0), nullptr,
                                   {run.field()});
    run.expect(kernel(run, name), r % run.curve.p, want % run.curve.p);
}

// Calls function(r, rest...) with r = value, and returns r.
Int in_place(Run &run, const std::string &function, const Int &value, size_t size, Args rest)
{
    Bytes r = little_endian(value, size);
    rest.insert(rest.begin(), out(r));
    run.target.call(function, rest);
    return from_little_endian(r);
}

template <typename Reference> void modulo_n(Run &run, const std::string &name, Reference reference)
{
    Int b = run.scalar(1);
    const Int r = run.call_aliased(name, run.scalar_size, run.scalar(0), &b, {run.order()});
    run.expect(name, r, reference(run.scalar(0), b) % run.curve.n);
}

} // namespace

void check::field_add(Run &run)
{
    binary(run, "add", std::plus<Int>());
}

void check::field_sub(Run &run)
{
    binary(run, "sub", std::minus<Int>());
}

void check::field_mul(Run &run)
{
    binary(run, "mul", std::multiplies<Int>());
}

void check::field_sqr(Run &run)
{
    unary(run, "sqr", run.element(0) * run.element(0));
}

void check::field_half(Run &run)
{
    unary(run, "half", run.element(0) * inverse(2, run.curve.p));
}

void check::field_canonicalize(Run &run)
{
    const Int want = run.element(0) % run.curve.p;
    Bytes r = little_endian(run.element(0), run.element_size);
    run.expect("mcv_fe_is_zero", run.call_for_limb("mcv_fe_is_zero", {out(r), run.field()}),
               run.mask(want == 0));
    run.expect("mcv_fe_canonicalize", from_little_endian(r), want);
}

void check::field_negate(Run &run)
{
    const bool negate = run.knob(0) % 2 != 0;
    const Int a = run.element(0);
    const Int r =
        in_place(run, "mcv_fe_negate_if", a, run.element_size, {run.mask(negate), run.field()});
    run.expect("mcv_fe_negate_if", r % run.curve.p, mod(negate ? Int(-a) : a, run.curve.p));
}

void check::field_invert(Run &run)
{
    const Int a = run.element(0);
    run.expect("mcv_fe_invert", in_place(run, "mcv_fe_invert", a, run.element_size, {run.field()}),
               inverse(a, run.curve.p));
}

void check::field_sqrt(Run &run)
{
    const Int &p = run.curve.p;
    const Int a = run.element(0);
    const bool is_square = mpz_legendre(a.get_mpz_t(), p.get_mpz_t()) >= 0;
    Bytes r = unwritten(run.element_size);
    const Int found = run.call_for_limb(
        "mcv_fe_sqrt", {out(r), in(little_endian(a, run.element_size)), run.field()});
    run.expect("whether mcv_fe_sqrt finds a root", found, run.mask(is_square));
    if (is_square) {
        run.expect("the square of mcv_fe_sqrt", from_little_endian(r) * from_little_endian(r) % p,
                   a % p);
    }
}

void check::scalar_add(Run &run)
{
    modulo_n(run, "mcv_scalar_add", std::plus<Int>());
}

void check::scalar_mul(Run &run)
{
    modulo_n(run, "mcv_scalar_mul", std::multiplies<Int>());
}

void check::scalar_invert(Run &run)
{
    const Int a = run.scalar(0);
    run.expect("mcv_mod_invert", in_place(run, "mcv_mod_invert", a, run.scalar_size, {run.order()}),
               inverse(a, run.curve.n));
}

void check::scalar_from_bytes(Run &run)
{
    const Bytes bytes = run.bytes(0, run.curve.scalar_bytes());
    const Int value = from_big_endian(bytes);
    Bytes r = unwritten(run.scalar_size);
    run.expect("the range in mcv_scalar_from_bytes",
               run.call_for_limb("mcv_scalar_from_bytes", {out(r), in(bytes), run.order()}),
               run.mask(value > 0 && value < run.curve.n));
    run.expect("mcv_scalar_from_bytes", from_little_endian(r), value);

    const Bytes &digest = run.bytes(1);
    run.target.call("mcv_scalar_from_leftmost_bits",
                    {out(r), in(digest), digest.size(), run.order()});
    run.expect("mcv_scalar_from_leftmost_bits", from_little_endian(r),
               model::leftmost_bits(run.curve, digest));
}
