#include "edwards_comb.h"

#include "../bignum/little_endian.h"
#include "../bignum/recode.h"
#include "../bignum/select.h"
#include "edwards_point.h"

#define FIRST_SIGN (MCV_COFACTOR_BITS - 1U) /* the sign of the lowest free bit */

/* The sum has the first registers, and its scratch the next, and a word more. */
enum { EDWARDS_T = MCV_EDWARDS_ELEMENTS, KEY_SIGNS = EDWARDS_T + 2 };

MCV_STATIC_ASSERT(mcv_edwards_block_is_half_the_digits,
                  2 * MCV_EDWARDS_ENTRIES == 1U << MCV_XCOMB_TEETH);
MCV_STATIC_ASSERT(mcv_edwards_comb_fits,
                  MCV_IS_SMALL ||
                      MCV_ELEMENTS(KEY_SIGNS, 32) + MCV_SCALARS(1, 32) <= MCV_XZ_BYTES(32));

/* The registers hold the sum so far times the sign of the last digit, since one coordinate negates
 * the sum where an entry would need three. In the end that gives k G or -k G, whose x is the same.
 */
static void add_edwards_digit(mcv_work *w)
{
    const mcv_xcurve *c = mcv_xcurve_of(w);
    const mcv_comb_place at = w->loop.comb;
    const unsigned first = FIRST_SIGN + at.column +
                           mcv_byte_product((uint8_t)(at.block * MCV_XCOMB_TEETH), c->comb_spacing);
    const unsigned rows = 3U * MCV_EDWARDS_ENTRIES;
    const mcv_limb *block =
        c->comb + w->limbs + w->limbs +
        mcv_limb_low_product(mcv_byte_product(at.block, rows), MCV_PADDED_LIMBS(w->limbs));
    mcv_mask negative;
    const mcv_limb index = mcv_recoded_digit(&negative, mcv_register(w, KEY_SIGNS), first,
                                             c->comb_spacing, MCV_XCOMB_TEETH);

    mcv_reg_negate_if(w, MCV_EDWARDS_E, w->negate ^ negative);
    w->negate = negative;
    w->loop.comb.block++;
    mcv_edwards_add(w->registers, block, index, w->field);
}

static void take_edwards_step(mcv_work *w)
{
    if (w->loop.comb.block != MCV_XCOMB_BLOCKS) {
        add_edwards_digit(w);
    } else if (w->index != 0) {
        w->loop.comb.column--;
        w->loop.comb.block = 0;
        mcv_edwards_double(w->registers, w->field);
    } else {
        /* The Montgomery curve's x is (1 + y) / (1 - y) = (F + H) / (F - H). */
        mcv_limb *f = mcv_register(w, MCV_EDWARDS_F);
        const mcv_limb *h = mcv_register(w, MCV_EDWARDS_H);
        mcv_fe_sub(mcv_register(w, MCV_XZ_Z), f, h, w->field);
        mcv_fe_add(mcv_register(w, MCV_XZ_X), f, h, w->field);
    }
}

/* The key is cut below its top bit, and recoded as an odd number: its bit 0 is never read. */
static void take_key_signs(const mcv_work *w, unsigned length)
{
    const unsigned top_bit = mcv_xcurve_of(w)->top_bit;
    mcv_limb *signs = mcv_register(w, KEY_SIGNS);

    mcv_limbs_from_little_endian(signs, w->call->a, w->limbs);
    mcv_limbs_zero(signs + w->limbs, MCV_WORD_LIMBS);
    signs[top_bit / MCV_LIMB_BITS] &= (mcv_limb)(((mcv_limb)1 << top_bit % MCV_LIMB_BITS) - 1U);
    signs[length / MCV_LIMB_BITS] |= (mcv_limb)((mcv_limb)1 << length % MCV_LIMB_BITS);
}

void mcv_edwards_comb(mcv_work *w)
{
    const mcv_xcurve *c = mcv_xcurve_of(w);

    take_key_signs(w, FIRST_SIGN +
                          mcv_byte_product(c->comb_spacing, MCV_XCOMB_TEETH * MCV_XCOMB_BLOCKS));
    mcv_reg_read(w, MCV_EDWARDS_E, c->comb);
    mcv_reg_read(w, MCV_EDWARDS_H, c->comb + w->limbs);
    mcv_reg_set(w, MCV_EDWARDS_F, 1);
    mcv_reg_set(w, MCV_EDWARDS_G, 1);
    w->negate = 0;
    w->loop.comb.column = (uint8_t)(c->comb_spacing - 1U);
    w->loop.comb.block = 0;
    mcv_loop(w, take_edwards_step, c->comb_spacing * (MCV_XCOMB_BLOCKS + 1U));
}
