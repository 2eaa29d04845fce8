#include "field.h"

#include "../bignum/inverse.h"

/* Out of line, because a direct call takes less flash than one through the descriptor. */
void mcv_fe_add(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)
{
    f->add(r, a, b, f);
}

void mcv_fe_sub(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)
{
    f->sub(r, a, b, f);
}

void mcv_fe_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)
{
    f->mul(r, a, b, f);
}

void mcv_fe_sqr(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    f->sqr(r, a, f);
}

#ifndef MCV_SMALL
void mcv_fe_half(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    f->half(r, a, f);
}
#endif

/* A sum is below twice the array's size, which is below 2p: two subtractions of p make it fit. */
void mcv_generic_add(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;
    mcv_mask overflow = mcv_limbs_add(r, a, b, n, MCV_ALL_ONES);
    overflow ^= mcv_limbs_sub(r, r, f->p.value, n, overflow);
    mcv_limbs_sub(r, r, f->p.value, n, overflow);
}

void mcv_generic_sub(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;
    mcv_mask negative = mcv_limbs_sub(r, a, b, n, MCV_ALL_ONES);
    negative ^= mcv_limbs_add(r, r, f->p.value, n, negative);
    mcv_limbs_add(r, r, f->p.value, n, negative);
}

void mcv_generic_half(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    const mcv_count n = f->p.limbs;
    mcv_limbs_halve(r, n, mcv_limbs_add(r, a, f->p.value, n, mcv_mask_odd(a[0])));
}

void mcv_montgomery_form(mcv_limb *r, const mcv_field *f, mcv_count is_import)
{
    mcv_limb factor[MCV_MAX_LIMBS];

    if (is_import) {
        mcv_limbs_read(factor, f->r_squared, f->p.limbs);
    } else {
        mcv_limbs_set(factor, 1, f->p.limbs);
    }
    mcv_fe_mul(r, r, factor, f);
}

void mcv_fe_import(mcv_limb *r, const mcv_field *f)
{
    if (f->change_form != NULL) {
        f->change_form(r, f, 1);
    }
}

void mcv_fe_export(mcv_limb *r, const mcv_field *f)
{
    if (f->change_form != NULL) {
        f->change_form(r, f, 0);
    }
    mcv_fe_canonicalize(r, f);
}

void mcv_fe_set_one(mcv_limb *r, const mcv_field *f)
{
    mcv_limbs_set(r, 1, f->p.limbs);
    mcv_fe_import(r, f);
}

void mcv_fe_canonicalize(mcv_limb *r, const mcv_field *f)
{
    mcv_mod_reduce_once(r, 0, &f->p);
}

mcv_mask mcv_fe_is_zero(mcv_limb *r, const mcv_field *f)
{
    mcv_fe_canonicalize(r, f);
    return mcv_limbs_is_zero(r, f->p.limbs);
}

void mcv_fe_negate_if(mcv_limb *r, mcv_mask mask, const mcv_field *f)
{
    mcv_limb negated[MCV_MAX_LIMBS];
    mcv_fe_sub(negated, f->p.value, r, f);
    mcv_limbs_copy_if(r, negated, f->p.limbs, mask);
}

void mcv_fe_invert(mcv_limb *r, const mcv_field *f)
{
    mcv_fe_export(r, f);
    mcv_mod_invert(r, &f->p);
    mcv_fe_import(r, f);
}

int mcv_fe_sqrt_var(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    mcv_limb t[MCV_MAX_LIMBS];

    if (f->root_var != NULL) {
        return f->root_var(r, a, f);
    }
    /* r = a^((p + 1) / 4) */
    mcv_limbs_set(t, 1, f->p.limbs);
    mcv_limbs_add(t, t, f->p.value, f->p.limbs, MCV_ALL_ONES);
    mcv_fe_set_one(r, f);
    for (unsigned bit = f->p.bits - 1U; bit >= 2; bit--) {
        mcv_fe_sqr(r, r, f);
        if (mcv_limbs_bit(t, bit) != 0) {
            mcv_fe_mul(r, r, a, f);
        }
        MCV_YIELD();
    }
    mcv_fe_sqr(t, r, f);
    mcv_fe_sub(t, t, a, f);
    return mcv_fe_is_zero(t, f) != 0;
}
