/* Splits a scalar into quarter turns.
 *
 * A sign is -1, plus 1 + psi if its lower bit is set, plus 1 - psi if its upper bit is. So to add h
 * to the first word of each half is to add 2h to what the words spell. From the middle of their
 * range a suitable h leads to k, but is far too large. Subtracting the nearest lattice vector
 * (Babai's rounding) brings each word back in range, as tools/generators/curves/ted127.py proves,
 * so it is enough to work modulo the size of a word.
 */
#include "../port/flash.h"
#include "ted127_comb.h"

#define SCALAR   MCV_TED_SCALAR_LIMBS
#define HALF     (SCALAR / 2)
#define POINT_AT MCV_LIMBS(288) /* the binary point of a share */
#define GUARD    2              /* limbs of a product that are formed below the point */

/* Subtracts from the words, of `width` limbs each, the multiple of one basis vector that h asks
 * for. The limb products that it leaves out make h share less than 2^-11 too small. */
static void reduce_by(mcv_limb *words, mcv_count width, const mcv_limb *h, const mcv_limb *in_flash)
{
    mcv_limb negated[SCALAR];
    mcv_limb product[GUARD + HALF];
    const mcv_limb *multiple = product + GUARD;

    mcv_limbs_read(negated, in_flash + SCALAR, SCALAR);
    mcv_limbs_zero(product, GUARD + HALF);
    product[GUARD - 1] = (mcv_limb)((mcv_limb)1 << (MCV_LIMB_BITS - 1));
    for (mcv_count i = 0; i < SCALAR; i++) {
        mcv_limbs_add_product(product, h + (POINT_AT - GUARD - i), mcv_flash_limb(in_flash + i),
                              (mcv_count)(GUARD + width));
    }
    for (mcv_count i = 0; i < SCALAR; i++) {
        const mcv_count place = (mcv_count)(i & (width - 1));
        mcv_limbs_add_product(words + i, negated + (i - place), multiple[place],
                              (mcv_count)(width - place));
    }
    MCV_YIELD();
}

MCV_NOINLINE void mcv_ted_split(mcv_limb *k, const mcv_limb *lattice, mcv_count words)
{
    const mcv_count width = words == 2 ? HALF : HALF / 2;
    mcv_limb h[POINT_AT + HALF]; /* with zeros, as far as a product reads */
    mcv_limb for_odd[SCALAR];

    mcv_limbs_zero(h, POINT_AT + HALF);
    mcv_limbs_read(h, lattice, SCALAR);
    mcv_limbs_read(for_odd, lattice + SCALAR, SCALAR);
    mcv_limbs_copy_if(h, for_odd, SCALAR, mcv_mask_odd(k[0]));
    mcv_limbs_halve(k, SCALAR, 0);
    mcv_limbs_add(h, h, k, SCALAR, MCV_ALL_ONES);

    mcv_limbs_read(k, lattice + (size_t)2 * SCALAR, SCALAR);
    mcv_limbs_add(k, k, h, width, MCV_ALL_ONES);
    mcv_limbs_add(k + HALF, k + HALF, h, width, MCV_ALL_ONES);
    for (lattice += (size_t)3 * SCALAR; words != 0; words--) {
        reduce_by(k, width, h, lattice);
        lattice += (size_t)2 * SCALAR;
    }
    if (width == HALF) { /* two words fit so tightly that the rounding may leave bit 126 set */
        mcv_limbs_read(h, lattice, SCALAR);
        mcv_limbs_sub(k, k, h, SCALAR, mcv_mask_negative((mcv_limb)(k[HALF - 1] << 1)));
    }
}
