/* The kernels of CURVE's field, with any modulus of its size, so that one run serves every Optimal
 * Prime Field of that size. Those that a descriptor lacks are HALVE, MUL_SMALL and MUL_A24, each of
 * which is null if the field has none. */
#include "aliasings.h"
#include "field/field_opf.h"
#include "montgomery/xcurve.h"
#include "weierstrass/curve.h"

#define ELEMENT_LIMBS MCV_LIMBS(8 * FIELD_BYTES)

static void run_unary(mcv_unary_kernel *kernel, const mcv_field *f)
{
    if (kernel != NULL) {
        EACH_UNARY(ELEMENT_LIMBS, kernel(r, a, f));
    }
}

static void run_binary(mcv_binary_kernel *kernel, const mcv_field *f)
{
    EACH_BINARY(ELEMENT_LIMBS, kernel(r, a, b, f));
}

static void run_small(mcv_small_kernel *kernel, const mcv_field *f)
{
    uint16_t k;

    ANY(k);
    if (kernel != NULL) {
        EACH_UNARY(ELEMENT_LIMBS, kernel(r, a, k, f));
    }
}

int main(void)
{
    mcv_field field = CURVE.group.field;
    const mcv_field *f = &field;
    mcv_limb p[ELEMENT_LIMBS];
    mcv_limb x[ELEMENT_LIMBS];

    ANY(p);
    ANY(field.top);
    ANY(field.p.inverse);
    field.p.value = p;
    must_hold(f->p.limbs == ELEMENT_LIMBS);
    run_binary(f->add, f);
    run_binary(f->sub, f);
    run_binary(f->mul, f);
    run_unary(f->sqr, f);
    run_unary(HALVE, f);
    run_unary(MUL_A24, f);
    run_small(MUL_SMALL, f);
    ANY(x);
    mcv_fe_canonicalize(x, f);
    MARK();
}
