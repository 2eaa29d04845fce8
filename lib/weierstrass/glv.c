/* Constant-time multiplication of one point on a curve with an endomorphism. */
#include "glv.h"

#include "../bignum/select.h"
#include "../port/wipe.h"

#ifndef MCV_SMALL

MCV_NOINLINE void mcv_glv_turn(mcv_limb *q, mcv_limb power, const mcv_curve *c)
{
    mcv_limb root[MCV_MAX_LIMBS];

    mcv_flash_select(root, c->glv_roots, MCV_PADDED_LIMBS(c->field.p.limbs), 3, power);
    mcv_fe_mul(q, q, root, &c->field);
}

/* Each entry is w q - w^2 times the one before it. A co-Z addition gives that, and w q again, over
 * a Z that has grown by a factor; the way back scales each entry by the factors that came after it.
 * None is 0, since the order of q is a large prime. */
MCV_NOINLINE void mcv_glv_table(mcv_limb *table, mcv_limb *q, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count n = f->p.limbs;
    const mcv_count size = mcv_affine_limbs(f);
    mcv_limb factors[MCV_GLV_ENTRIES - 1][MCV_MAX_LIMBS];
    mcv_count i = 0;

    mcv_limbs_copy(table, q, size);
    mcv_glv_turn(q, 1, c);
    do {
        mcv_limbs_copy(table + size, table, size);
        table += size;
        mcv_glv_turn(table, 2, c);
        mcv_fe_sub(table, table, q, f);
        mcv_fe_add(table + n, table + n, q + n, f);
        mcv_fe_sub(table + n, f->p.value, table + n, f);
        mcv_limbs_copy(factors[i], table, n);
        mcv_point_add_co_z(q, table, f);
        mcv_limbs_swap_if(table, q, size, MCV_ALL_ONES);
    } while (++i != MCV_GLV_ENTRIES - 1);
    for (i--;; i--) {
        table -= size;
        mcv_point_scale(table, table, factors[i], f);
        MCV_YIELD();
        if (i == 0) {
            return;
        }
        mcv_fe_mul(factors[i - 1], factors[i - 1], factors[i], f);
    }
}

void mcv_glv_point(mcv_limb *r, const mcv_limb *table, uint8_t digit, const mcv_curve *c)
{
    const mcv_field *f = &c->field;

    mcv_select(r, table, mcv_affine_limbs(f), MCV_GLV_ENTRIES, digit & MCV_GLV_FIELD_MASK);
    mcv_glv_turn(r, digit >> MCV_GLV_POWER_SHIFT & MCV_GLV_FIELD_MASK, c);
    mcv_fe_negate_if(r + f->p.limbs, mcv_mask_odd(digit >> MCV_GLV_SIGN_SHIFT), f);
}

typedef struct glv_call {
    mcv_limb *q;
    const mcv_limb *k;
    const mcv_curve *c;
} glv_call;

/* Before an addition the sum is 4m q. It fails only if 4m, with the digit added or taken away, is
 * in the lattice. That number is odd, so it is not 0, and up to the last digit it is too short to
 * be any other lattice vector. So just the last addition is complete. */
static mcv_status multiply_by_digits(void *arguments)
{
    const glv_call *call = arguments;
    mcv_limb *q = call->q;
    const mcv_curve *c = call->c;
    const mcv_field *f = &c->field;
    mcv_count i = mcv_glv_top(c);
    uint8_t digits[MCV_GLV_MAX_DIGITS];
    mcv_limb table[MCV_GLV_ENTRIES * MCV_AFFINE_LIMBS];
    mcv_limb table_z[MCV_MAX_LIMBS];
    mcv_limb sum[MCV_JACOBIAN_LIMBS];
    mcv_limb *z = sum + mcv_affine_limbs(f);

    mcv_glv_recode(digits, call->k, c);
    mcv_point_from_affine(sum, q, f);
    mcv_glv_table(table, sum, c);
    mcv_limbs_copy(table_z, z, f->p.limbs);
    mcv_glv_point(sum, table, digits[i], c);
    mcv_fe_set_one(z, f);
    do {
        mcv_point_double(sum, c);
        mcv_point_double(sum, c);
        mcv_glv_point(q, table, digits[--i], c);
        (i != 0 ? mcv_point_add : mcv_point_add_complete)(sum, q, c);
    } while (i != 0);
    mcv_fe_mul(z, z, table_z, f);
    mcv_point_to_affine(q, sum, f);
    return MCV_OK;
}

static MCV_STACK_WIPE(wipe_glv_stack, MCV_DEPTH(848, 960, 1088, 4096) + MCV_DEEPER_FRAMES);

void mcv_glv_multiply(mcv_limb *q, const mcv_limb *k, const mcv_curve *c)
{
    glv_call call = {q, k, c};
    mcv_run_secret(multiply_by_digits, &call, wipe_glv_stack);
}

#endif
