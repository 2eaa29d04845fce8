/* SPDX-License-Identifier: MIT */
/* By Euler, u is on y^2 = f(u) just if f^((p - 1) / 2) = 1. Both sides are multiplied by f^10 here,
 * which makes Curve25519's exponent 2^254, and leaves those of the other curves sparse. If f is 0
 * the point has order 2, and either answer serves.
 *
 * That curve has p + 1 - t points and its twist p + 1 + t, for a trace t = 4h + 2. A quarter of
 * those is (p - 1) / 4 - h and (p - 1) / 4 - (-h - 1), where -h - 1 is the complement of h.
 */
#include "point_order.h"

enum { F = MCV_XZ_U, EULER_POWER, EXPONENT, PART };

MCV_STATIC_ASSERT(mcv_power_follows_its_base, F == 0 && EULER_POWER == 1 && EXPONENT == 2);

#define EXTRA_POWER 10U

/* clang-format off */

/* From F = u, EULER_POWER = 1 and PART = u (A + 2) / 4. */
static const mcv_line cubic_formula[] MCV_FLASH(mcv_cubic_formula) = {
    FE_ADD(PART, PART, PART),
    FE_ADD(PART, PART, PART),
    FE_SUB(EXPONENT, F, EULER_POWER),
    FE_SQR(EXPONENT, EXPONENT),
    FE_ADD(PART, PART, EXPONENT),     /* u^2 + A u + 1 */
    FE_MUL(F, F, PART),
    FE_END,
};

static const mcv_line euler_formula[] MCV_FLASH(mcv_euler_formula) = {
    FE_SQR(PART, F),
    FE_SQR(PART, PART),
    FE_MUL(PART, PART, F),
    FE_SQR(PART, PART),               /* f^10          */
    FE_SUB(PART, PART, EULER_POWER),
    FE_END,
};

/* clang-format on */

/* mcv_reg_raise with less of the driver: no job runs this, so a stage takes a whole limb. */
static inline void raise_by_limb(mcv_work *w)
{
    const mcv_field *f = mcv_field_of(w);
    mcv_limb *power = w->registers + w->limbs;
    mcv_limb bits = power[w->limbs + w->index];

    for (mcv_count left = MCV_LIMB_BITS; left != 0; left--) {
        mcv_fe_sqr(power, power, f);
        if (MCV_SHIFT_DOWN(bits, MCV_LIMB_BITS - 1) != 0) {
            mcv_fe_mul(power, power, w->registers, f);
        }
        bits = (mcv_limb)(bits << 1);
        MCV_YIELD();
    }
}

void mcv_start_point_order(mcv_work *w)
{
    const mcv_field *f = mcv_field_of(w);
    mcv_limb *exponent = mcv_register(w, EXPONENT);

    mcv_reg_import(w, F);
    mcv_reg_set_one(w, EULER_POWER);
    mcv_xcurve_of(w)->mul_a24(mcv_register(w, PART), mcv_register(w, F), f);
    mcv_evaluate_by_kernels(w, cubic_formula);
    mcv_reg_set(w, EXPONENT, 2 * EXTRA_POWER - 1);
    mcv_limbs_halve(exponent, w->limbs,
                    mcv_limbs_add(exponent, exponent, f->p.value, w->limbs, MCV_ALL_ONES));
    if (MCV_IS_SMALL) {
        mcv_reg_raise(w, EULER_POWER, F, EXPONENT);
    } else {
        mcv_loop(w, raise_by_limb, w->limbs);
    }
}

/* r = h, or its complement where the mask is true. */
static void read_trace(const mcv_work *w, mcv_limb *r, mcv_mask complement)
{
    const mcv_limb *h = ((const mcv_xcurve *)w->call->curve)->trace;
    mcv_limb limb = 0;

    for (mcv_count i = 0; i < w->limbs; i++) {
        limb = i < MCV_TRACE_LIMBS ? mcv_flash_limb(h + i) : mcv_mask_negative(limb);
        r[i] = limb ^ complement;
    }
}

/* An odd number is its own inverse modulo 8, and each of Newton's steps doubles the bits. */
static mcv_limb invert_limb(mcv_limb odd)
{
    mcv_limb x = odd;

    for (mcv_count bits = 3; bits < MCV_LIMB_BITS; bits = (mcv_count)(2U * bits)) {
        x = mcv_limb_low_product(x, (mcv_limb)(2U - mcv_limb_low_product(x, odd)));
    }
    return x;
}

void mcv_finish_point_order(const mcv_work *w, mcv_modulus *n, mcv_limb *value)
{
    const mcv_modulus *p = &mcv_field_of(w)->p;
    mcv_limb *t = w->registers;

    /* These public members come first. Beside the secret inverse, GCC would store one of them in
     * the same word, and the proof of constant time could not tell the two apart. */
    n->value = value;
    n->bits = (uint16_t)(p->bits - 2U);
    n->bytes = p->bytes;
    n->limbs = p->limbs;

    mcv_evaluate_by_kernels(w, euler_formula);
    read_trace(w, t, mcv_not(mcv_reg_is_zero(w, PART)));
    mcv_limbs_copy(value, p->value, w->limbs);
    mcv_limbs_halve(value, w->limbs, 0);
    mcv_limbs_halve(value, w->limbs, 0);
    mcv_limbs_sub(value, value, t, w->limbs, MCV_ALL_ONES);

    mcv_limbs_copy(t, value, w->limbs);
    mcv_limbs_halve(t, w->limbs, 0);
    mcv_limbs_copy_if(value, t, w->limbs, mcv_not(mcv_mask_odd(*value)));
    n->inverse = invert_limb(*value);
}
