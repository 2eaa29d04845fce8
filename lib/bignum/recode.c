#include "recode.h"

#ifndef MCV_SMALL

void mcv_recode(mcv_recoding *r, const mcv_limb *k, unsigned length, const mcv_order *order)
{
    const mcv_modulus *n = &order->n;

    r->negative = mcv_not(mcv_mask_odd(k[0]));
    r->bits = n->bits;
    r->length = length;
    mcv_limbs_sub(r->odd, k, n->value, n->limbs, r->negative);
}

/* A value whose lowest bit is that bit of k. Bytes spare AVR the longer of its loops of shifts. */
static inline uint8_t bits_from(const mcv_limb *k, uint8_t bit)
{
    const mcv_limb limb = k[bit / (unsigned)MCV_LIMB_BITS];

    if (MCV_LIMB_BITS != 16) {
        return (uint8_t)(limb >> bit % (unsigned)MCV_LIMB_BITS);
    }
    return (uint8_t)((uint8_t)((bit & 8U) != 0 ? limb >> 8 : limb) >> bit % 8U);
}

mcv_limb mcv_recoded_digit(mcv_mask *negative, const mcv_recoding *k, unsigned first,
                           mcv_count step, mcv_count count)
{
    mcv_count signs = 0;
    mcv_count weight = 1;
    mcv_mask positive = 0;

    for (unsigned bit = first + 1U; count != 0; count--, bit += step) {
        positive = mcv_mask_odd(bit < k->bits ? bits_from(k->odd, (uint8_t)bit)
                                              : (mcv_limb)(k->negative ^ (bit == k->length)));
        signs |= (mcv_count)(positive & weight);
        weight = (mcv_count)(weight << 1);
    }
    *negative = mcv_not(positive);
    return (mcv_limb)(mcv_count)((signs ^ mcv_not(positive)) & (weight / 2U - 1U));
}

#endif
