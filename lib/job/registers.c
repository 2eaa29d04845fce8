#include "registers.h"

/* With the reduction that ends it, that keeps a stage within its bound. */
#define BATCHES_PER_STAGE 7

MCV_STATIC_ASSERT(mcv_inversion_bytes_suffice,
                  MCV_INVERSION_BYTES(32) == MCV_INVERSION_LIMBS(MCV_LIMBS(32)) * sizeof(mcv_limb));

MCV_NOINLINE mcv_limb *mcv_register(const mcv_work *w, mcv_count r)
{
    mcv_limb *start = w->registers + mcv_byte_product((uint8_t)r, w->limbs);

    MCV_REQUIRE((const uint8_t *)(start + w->limbs) <= (const uint8_t *)w + w->size);
    return start;
}

void mcv_reg_copy(const mcv_work *w, mcv_count r, mcv_count a)
{
    mcv_limbs_copy(mcv_register(w, r), mcv_register(w, a), w->limbs);
}

MCV_NOINLINE void mcv_reg_set(const mcv_work *w, mcv_count r, mcv_limb value)
{
    mcv_limbs_set(mcv_register(w, r), value, w->limbs);
}

MCV_NOINLINE void mcv_reg_read(const mcv_work *w, mcv_count r, const mcv_limb *in_flash)
{
    mcv_limbs_read(mcv_register(w, r), in_flash, w->limbs);
}

/* In Montgomery form a product divides by R. So this multiplies r by R if the factor is R^2, and
 * divides it by R if the factor is null, which stands for 1. */
static MCV_NOINLINE void change_form(const mcv_work *w, mcv_count r, const mcv_limb *factor)
{
    if (w->field->r_squared != NULL) {
        if (factor != NULL) {
            mcv_reg_read(w, MCV_SCRATCH, factor);
        } else {
            mcv_reg_set(w, MCV_SCRATCH, 1);
        }
        mcv_limb *x = mcv_register(w, r);
        w->field->mul(x, x, mcv_register(w, MCV_SCRATCH), w->field);
    }
}

void mcv_reg_import(const mcv_work *w, mcv_count r)
{
    change_form(w, r, w->field->r_squared);
}

void mcv_reg_export(const mcv_work *w, mcv_count r)
{
    change_form(w, r, NULL);
    mcv_fe_canonicalize(mcv_register(w, r), w->field);
}

mcv_mask mcv_reg_is_zero(const mcv_work *w, mcv_count r)
{
    return mcv_fe_is_zero(mcv_register(w, r), w->field);
}

void mcv_reg_negate_if(const mcv_work *w, mcv_count r, mcv_mask mask)
{
    mcv_fe_negate_if(mcv_register(w, r), mask, mcv_register(w, MCV_SCRATCH), w->field);
}

void mcv_reg_evaluate(const mcv_work *w, const mcv_line *formula)
{
    mcv_evaluate(w->registers, formula, w->field);
}

static void run_batches(mcv_work *w)
{
    for (mcv_count left = BATCHES_PER_STAGE; mcv_inversion_step(&w->loop.inversion);) {
        if (--left == 0) {
            w->index = 1;
            return;
        }
    }
}

void mcv_reg_invert_modulo(mcv_work *w, mcv_count r, const mcv_modulus *m)
{
    mcv_loop(w, run_batches, 1);
    mcv_inversion_start(&w->loop.inversion, mcv_register(w, r), m);
}

/* In Montgomery form, x R becomes x / R, whose inverse as an integer is the element 1 / x. */
void mcv_reg_invert(mcv_work *w, mcv_count r)
{
    change_form(w, r, NULL);
    mcv_reg_export(w, r);
    mcv_reg_invert_modulo(w, r, &w->field->p);
}
