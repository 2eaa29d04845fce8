#include "scalar.h"

MCV_NOINLINE void mcv_scalar_add(mcv_limb *r, const mcv_limb *a, const mcv_limb *b,
                                 const mcv_order *order)
{
    mcv_mod_reduce_once(r, mcv_limbs_add(r, a, b, order->n.limbs, MCV_ALL_ONES), &order->n);
}

#ifdef MCV_SMALL

/* By doubling and adding, which is a few percent of a signature under this option. */
void mcv_scalar_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_order *order)
{
    const mcv_count n = order->n.limbs;
    mcv_limb sum[MCV_MAX_LIMBS];

    mcv_limbs_zero(sum, n);
    for (unsigned bit = order->n.bits; bit-- != 0;) {
        const mcv_mask is_set = mcv_mask_odd(mcv_limbs_bit(b, bit));
        mcv_scalar_add(sum, sum, sum, order);
        mcv_mod_reduce_once(sum, mcv_limbs_add(sum, sum, a, n, is_set), &order->n);
        MCV_YIELD();
    }
    mcv_limbs_copy(r, sum, n);
}

#else

/* Two products by Montgomery's method: a b / R, and that times R^2. */
MCV_NOINLINE void mcv_scalar_mul(mcv_limb *r, const mcv_limb *a, const mcv_limb *b,
                                 const mcv_order *order)
{
    const mcv_modulus *m = &order->n;
    const mcv_count n = m->limbs;
    mcv_limb t[2 * MCV_MAX_LIMBS];
    mcv_limb r_squared[MCV_MAX_LIMBS];

    mcv_limbs_read(r_squared, order->r_squared, n);
    for (mcv_count left = 2; left != 0; left--, a = r, b = r_squared) {
        /* Each row clears one low limb, whose place then holds the row's carry until the end. */
        mcv_limbs_mul(t, a, b, n);
        for (mcv_limb *row = t; row != t + n; row++) {
            const mcv_limb multiple = mcv_limb_low_product(*row, (mcv_limb)(0U - m->inverse));
            *row = mcv_limbs_add_product(row, m->value, multiple, n);
        }
        mcv_scalar_add(r, t, t + n, order);
        MCV_YIELD();
    }
}

#endif

mcv_mask mcv_scalar_in_range(const mcv_limb *a, const mcv_order *order)
{
    const mcv_count n = order->n.limbs;
    return mcv_limbs_less(a, order->n.value, n) & mcv_not(mcv_limbs_is_zero(a, n));
}

mcv_mask mcv_scalar_from_bytes(mcv_limb *r, const uint8_t *in, const mcv_order *order)
{
    mcv_limbs_from_bytes(r, order->n.limbs, in, order->n.bytes);
    return mcv_scalar_in_range(r, order);
}

void mcv_scalar_from_leftmost_bits(mcv_limb *r, const uint8_t *in, mcv_count len,
                                   const mcv_order *order)
{
    const mcv_modulus *n = &order->n;
    if (len > n->bytes) {
        len = n->bytes;
    }
    mcv_limbs_from_bytes(r, n->limbs, in, len);
    for (unsigned bits = 8U * len; bits > n->bits; bits--) {
        mcv_limbs_halve(r, n->limbs, 0);
    }
}
