// Arithmetic modulo p and modulo n.
#include "../reference/model.h"
#include "curve_run.h"
#include "relations.h"

namespace
{

// A field's kernel by its own name, or now and then through the descriptor, which under MCV_SMALL
// has no halving.
std::string kernel(const CurveRun &run, const std::string &name)
{
    return (run.knob(0) % 4 == 3 && name != "half" ? "mcv_call" : run.curve.kernel_prefix()) + "_" +
           name;
}

template <typename Reference>
void binary(CurveRun &run, const std::string &name, Reference reference)
{
    const Int a = run.element(0);
    Int b = run.element(1);
    const Int r =
        run.call_modulo(run.curve.p, kernel(run, name), run.element_size, a, &b, {run.field()});
    run.expect(kernel(run, name), r % run.curve.p, mod(reference(a, b), run.curve.p));
}

void unary(CurveRun &run, const std::string &name, const Int &want)
{
    const Int r = run.call_modulo(run.curve.p, kernel(run, name), run.element_size, run.element(0),
                                  nullptr, {run.field()});
    run.expect(kernel(run, name), r % run.curve.p, want % run.curve.p);
}

// Registers that all hold that element.
CurveRun::Workspace filled(const CurveRun &run, const Int &element, size_t count)
{
    CurveRun::Workspace w;
    for (size_t i = 0; i < count; i++) {
        w.registers = w.registers + little_endian(element, run.element_size);
    }
    return w;
}

Int in_register(const CurveRun &run, const CurveRun::Workspace &w, size_t i)
{
    return from_little_endian(slice(w.registers, i * run.element_size, run.element_size));
}

void field_add(CurveRun &run)
{
    binary(run, "add", std::plus<Int>());
}

void field_sub(CurveRun &run)
{
    binary(run, "sub", std::minus<Int>());
}

void field_mul(CurveRun &run)
{
    binary(run, "mul", [&](const Int &a, const Int &b) { return run.value_of(a * b); });
}

void field_sqr(CurveRun &run)
{
    unary(run, "sqr", run.value_of(run.element(0) * run.element(0)));
}

void field_half(CurveRun &run)
{
    unary(run, "half", run.element(0) * inverse(2, run.curve.p));
}

void field_canonicalize(CurveRun &run)
{
    const Int want = run.element(0) % run.curve.p;
    Bytes r = little_endian(run.element(0), run.element_size);
    run.expect("mcv_fe_is_zero", run.call_for_limb("mcv_fe_is_zero", {out(r), run.field()}),
               run.mask(want == 0));
    run.expect("mcv_fe_canonicalize", from_little_endian(r), want);
}

void field_negate(CurveRun &run)
{
    const bool negate = run.knob(0) % 2 != 0;
    const Int a = run.element(0);
    Bytes r = little_endian(a, run.element_size);
    Bytes t = unwritten(run.element_size);
    run.target.call("mcv_fe_negate_if",
                    {residues(r, run.curve.p), run.mask(negate), scratch(t), run.field()});
    run.expect("mcv_fe_negate_if", from_little_endian(r) % run.curve.p,
               mod(negate ? Int(-a) : a, run.curve.p));
}

void field_invert(CurveRun &run)
{
    const Int a = run.element(0);
    const std::string method = run.knob(0) % 8 == 7 ? "invert_by_power" : "invert";
    CurveRun::Workspace w = filled(run, a, 5);
    run.run_method(method, w);
    run.expect("mcv_reg_" + method, run.value_of(in_register(run, w, 4)),
               inverse(run.value_of(a), run.curve.p));
}

void field_form(CurveRun &run)
{
    const Int a = run.element(0);
    CurveRun::Workspace w = filled(run, a, 3);
    run.run_method("forms", w);
    run.expect("mcv_reg_import", run.value_of(in_register(run, w, 0)), a % run.curve.p);
    run.expect("mcv_reg_export", in_register(run, w, 1), run.value_of(a));
    run.expect("mcv_reg_set_one", run.value_of(in_register(run, w, 2)), Int(1));
}

void field_sqrt(CurveRun &run)
{
    const Int &p = run.curve.p;
    const Int a = run.element(0) % p == 0 ? Int(1) : run.element(0);
    CurveRun::Workspace w = filled(run, a, 5);
    run.run_method("square_root", w);
    const Int root = in_register(run, w, 1);
    run.expect("whether mcv_square_root_var finds a root", Int(run.value_of(root * root) == a % p),
               Int(mpz_legendre(a.get_mpz_t(), p.get_mpz_t()) > 0));
    run.expect("what mcv_square_root_var keeps", in_register(run, w, 0) + in_register(run, w, 4),
               2 * a);
}

void scalar_add(CurveRun &run)
{
    Int b = run.scalar(1);
    const Int r =
        run.call_aliased("mcv_order_add", run.scalar_size, run.scalar(0), &b, {run.order()});
    run.expect("mcv_order_add", r, (run.scalar(0) + b) % run.curve.n);
}

void scalar_mul(CurveRun &run)
{
    CurveRun::Workspace w = {run.scalar(1), run.scalar(0), {}};
    run.run_method("scale", w);
    run.expect("mcv_scale_scalar", w.k, run.scalar(0) * run.scalar(1) % run.curve.n);
}

void scalar_invert(CurveRun &run)
{
    const Int a = run.scalar(0);
    CurveRun::Workspace w = {0, 0, little_endian(a, run.scalar_size)};
    run.run_method("invert_scalar", w);
    run.expect("mcv_reg_invert_modulo", from_little_endian(w.registers), inverse(a, run.curve.n));
}

void scalar_from_bytes(CurveRun &run)
{
    const Bytes bytes = run.bytes(0, run.curve.scalar_bytes());
    const Int value = from_big_endian(bytes);
    Bytes r = unwritten(run.scalar_size);
    run.expect("the range in mcv_mod_from_bytes",
               run.call_for_limb("mcv_mod_from_bytes", {out(r), in(bytes), run.order()}),
               run.mask(value < run.curve.n));
    run.expect("mcv_mod_from_bytes", from_little_endian(r), value);
    run.expect("mcv_order_has_unit", run.call_for_limb("mcv_order_has_unit", {in(r), run.order()}),
               run.mask(value > 0 && value < run.curve.n));

    const Bytes &digest = run.bytes(1);
    run.target.call("mcv_order_take_leftmost", {out(r), in(digest), digest.size(), run.order()});
    run.expect("mcv_order_take_leftmost", from_little_endian(r),
               model::leftmost_bits(run.curve, digest));
}

const Rows<Operation> rows =
    over(weierstrass_curves(), {
                                   {"field_add", "field", "ee", field_add, aim_sum},
                                   {"field_sub", "field", "ee", field_sub, aim_sum},
                                   {"field_mul", "field", "ee", field_mul, aim_product},
                                   {"field_sqr", "field", "e", field_sqr, aim_square},
                                   {"field_half", "field", "e", field_half},
                                   {"field_canonicalize", "field", "e", field_canonicalize},
                                   {"field_negate", "field", "e", field_negate},
                                   {"field_form", "field", "e", field_form},
                                   {"scalar_add", "field", "ss", scalar_add},
                                   {"scalar_mul", "field", "ss", scalar_mul},
                                   {"scalar_from_bytes", "field", "sd", scalar_from_bytes},
                                   {"field_invert", "group", "e", field_invert},
                                   {"field_sqrt", "group", "e", field_sqrt},
                                   {"scalar_invert", "group", "s", scalar_invert},
                               });

} // namespace
