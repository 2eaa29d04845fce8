#include "inversion.h"

#include "../bignum/binary_inverse.h"

/* With the reduction that ends it, that keeps a stage within its bound. */
#define BATCHES_PER_STAGE 7

MCV_STATIC_ASSERT(mcv_inversion_bytes_suffice,
                  MCV_INVERSION_BYTES(32) ==
                      (MCV_IS_SMALL ? MCV_ELEMENTS(4, 32)
                                    : MCV_INVERSION_LIMBS(MCV_LIMBS(32)) * sizeof(mcv_limb)));

static void run_batches(mcv_work *w)
{
    mcv_count left = (mcv_count)mcv_barrier(BATCHES_PER_STAGE); /* or clang unrolls this */

    while (mcv_inversion_step(&w->loop.inversion)) {
        if (--left == 0) {
            w->index = 1;
            return;
        }
    }
}

static void run_rounds(mcv_work *w)
{
    mcv_binary_inversion_step(w->loop.inversion.space, w->loop.inversion.m);
}

void mcv_reg_invert_modulo(mcv_work *w, mcv_count r, const mcv_modulus *m)
{
    mcv_limb *space = mcv_register(w, r);

    if (MCV_IS_SMALL) {
        w->loop.inversion.m = m;
        w->loop.inversion.space = space;
        mcv_loop(w, run_rounds, m->bytes);
        mcv_binary_inversion_start(space, m);
    } else {
        mcv_loop(w, run_batches, 1);
        mcv_inversion_start(&w->loop.inversion, space, m);
    }
}

/* The two registers after r hold the element and the exponent. */
static void take_power_step(mcv_work *w)
{
    const mcv_field *f = mcv_field_of(w);
    mcv_limb *power = w->loop.inversion.space;
    const mcv_limb *base = power + w->limbs;

    mcv_fe_sqr(power, power, f);
    if (mcv_limbs_bit(base + w->limbs, w->index) != 0) {
        mcv_fe_mul(power, power, base, f);
    }
}

void mcv_reg_invert_by_power(mcv_work *w, mcv_count r)
{
    const mcv_modulus *p = &mcv_field_of(w)->p;
    const mcv_count n = w->limbs;
    mcv_limb *power = mcv_register(w, r); /* which already stands for the exponent's top bit */
    mcv_limb *exponent = power + n + n;

    w->loop.inversion.space = power;
    mcv_loop(w, take_power_step, p->bits - 1U);
    mcv_limbs_copy(power + n, power, n);
    mcv_limbs_set(exponent, 2, n);
    mcv_limbs_sub(exponent, p->value, exponent, n, MCV_ALL_ONES);
}

/* Of the two small ways, the power is the faster where limbs have 32 bits. */
void mcv_reg_invert(mcv_work *w, mcv_count r)
{
    if (MCV_IS_SMALL && MCV_LIMB_BITS == 32) {
        mcv_reg_invert_by_power(w, r);
        return;
    }
    /* In Montgomery form, x R becomes x / R, whose inverse as an integer is the element 1 / x. */
    mcv_reg_export(w, r);
    mcv_reg_export(w, r);
    mcv_reg_invert_modulo(w, r, &mcv_field_of(w)->p);
}
