/* Splitting a scalar, and its digits as an Eisenstein integer. */
#include "glv.h"

#ifndef MCV_SMALL

/* The lattice vector that is taken from (k, 0) has its coefficients rounded down. The basis vectors
 * are a third of a turn apart, so what is left is as short with their sum taken too, and that sum
 * is odd. tools/generators/curves/glv.py bounds the result. */
MCV_NOINLINE void mcv_glv_split(mcv_glv_halves *r, const mcv_limb *k, const mcv_curve *c)
{
    const mcv_count n = c->order.n.limbs;
    const mcv_count half = MCV_GLV_HALF_LIMBS(n);
    const mcv_limb *next = c->glv_lattice;
    mcv_limb constant[MCV_GLV_HALF_LIMBS(MCV_MAX_LIMBS)];
    mcv_limb product[MCV_MAX_LIMBS + MCV_GLV_HALF_LIMBS(MCV_MAX_LIMBS)];
    const mcv_limb *coefficient = product + n;

    mcv_limbs_copy(r->of[0], k, half);
    mcv_limbs_zero(r->of[1], half);
    for (mcv_count vector = 0; vector < 2; vector++) {
        mcv_limbs_read(constant, next, half);
        next += half;
        mcv_limbs_zero(product, n);
        for (mcv_count i = 0; i < half; i++) {
            product[n + i] = mcv_limbs_add_product(product + i, k, constant[i], n);
        }
        for (mcv_glv_half *side = r->of; side != r->of + 2; side++, next += half) {
            mcv_limbs_read(constant, next, half);
            mcv_limbs_zero(product, half);
            for (mcv_count i = 0; i < half; i++) {
                mcv_limbs_add_product(product + i, coefficient, constant[i], (mcv_count)(half - i));
            }
            mcv_limbs_sub(*side, *side, product, half, MCV_ALL_ONES);
        }
        MCV_YIELD();
    }
    const mcv_mask is_even = mcv_not(mcv_mask_odd(r->of[0][0] | r->of[1][0]));
    for (mcv_glv_half *side = r->of; side != r->of + 2; side++, next += half) {
        mcv_limbs_read(constant, next, half);
        mcv_limbs_sub(*side, *side, constant, half, is_even);
    }
}

/* a + b w, in two's complement. */
typedef struct eisenstein {
    mcv_limb a, b;
} eisenstein;

/* z = w z where the mask is true. Without the barrier, GCC finds a - 2b as sum - 3b, with a
 * multiply instruction. */
static inline void turn_if(eisenstein *z, mcv_mask mask)
{
    const mcv_limb sum = (mcv_limb)(z->a + z->b);
    const mcv_limb step = (mcv_limb)(z->a - mcv_barrier((mcv_limb)(z->b << 1)));

    z->a = (mcv_limb)(z->a - (sum & mask));
    z->b = (mcv_limb)(z->b + (step & mask));
}

/* Replaces an odd z, which is known mod 8, by a digit d = z mod 4, and returns that digit's fields.
 * Where the mask is true, (z - d) / 4 is odd; elsewhere d is the shorter choice. */
static uint8_t take_digit(eisenstein *z, mcv_mask more_follow)
{
    /* Divide by the unit that makes z 1 or 1 + 2w mod 4. */
    const mcv_mask is_turned = mcv_mask_odd(z->b);
    const mcv_mask is_turned_twice = is_turned & mcv_mask_odd(z->a);
    turn_if(z, is_turned);
    turn_if(z, is_turned ^ is_turned_twice);
    const mcv_mask negative = mcv_mask_odd(z->a >> 1);
    const mcv_mask has_w = mcv_mask_odd(z->b >> 1);
    const mcv_limb fours = mcv_negate_if(z->a, negative) | mcv_negate_if(z->b, negative);

    /* If that holds mod 8 too, take -3 or 1 - 2w instead. */
    const mcv_mask is_long = more_follow & mcv_not(mcv_mask_odd(fours >> 2));
    z->a = mcv_negate_if((mcv_limb)(1U - (4U & is_long & mcv_not(has_w))), negative);
    z->b = mcv_negate_if((mcv_limb)((2U - (4U & is_long)) & has_w), negative);
    turn_if(z, is_turned);
    turn_if(z, is_turned_twice);

    const unsigned index = (1U & has_w) ^ (3U & is_long);
    const unsigned power = (1U & is_turned) + (1U & is_turned_twice);
    const unsigned sign = 1U & (negative ^ (has_w & is_long));
    return (uint8_t)(index | power << MCV_GLV_POWER_SHIFT | sign << MCV_GLV_SIGN_SHIFT);
}

static mcv_limb two_bits(const mcv_limb *half, unsigned at)
{
    return (half[at / MCV_LIMB_BITS] >> at % MCV_LIMB_BITS) & 3U;
}

/* x / 4, for a multiple of 4 from -8 up. */
static mcv_limb quarter(mcv_limb x)
{
    return (mcv_limb)(((mcv_limb)(x + 8U) >> 2) - 2U);
}

MCV_NOINLINE void mcv_glv_recode(uint8_t *digits, const mcv_limb *k, const mcv_curve *c)
{
    const uint8_t *top = digits + mcv_glv_top(c);
    mcv_glv_halves halves;
    eisenstein low; /* two bits of each half, and the carry from the digits below them */

    mcv_glv_split(&halves, k, c);
    low.a = two_bits(halves.of[0], 0);
    low.b = two_bits(halves.of[1], 0);
    for (unsigned at = 2; digits <= top; digits++, at += 2) {
        const mcv_limb next_a = two_bits(halves.of[0], at);
        const mcv_limb next_b = two_bits(halves.of[1], at);
        eisenstein digit;

        digit.a = (mcv_limb)(low.a + (next_a << 2));
        digit.b = (mcv_limb)(low.b + (next_b << 2));
        *digits = take_digit(&digit, digits != top ? MCV_ALL_ONES : 0);
        low.a = (mcv_limb)(next_a + quarter((mcv_limb)(low.a - digit.a)));
        low.b = (mcv_limb)(next_b + quarter((mcv_limb)(low.b - digit.b)));
    }
}

#endif
