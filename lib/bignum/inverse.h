/* Constant-time inversion modulo any odd prime. */
#ifndef MCV_INVERSE_H
#define MCV_INVERSE_H

#include "modulus.h"

/* r = 1 / r mod m, or 0 if r is 0. r < m, before and after. */
void mcv_mod_invert(mcv_limb *r, const mcv_modulus *m);

/* A modulus of 64 to 2,048 bits, described as in mcv_modulus, and space to invert in. */
typedef struct mcv_inversion {
    const mcv_limb *m;
    mcv_limb *space; /* MCV_INVERSION_LIMBS(limbs) long */
    mcv_limb inverse;
    uint16_t bits;
    uint8_t limbs;
} mcv_inversion;

/* The two rows of inverse.c. Each is about 2.31 times as long as m, and up to four limbs more. */
#define MCV_INVERSION_LIMBS(limbs) (5 * (limbs) + 4 + MCV_WORD_LIMBS)

/* mcv_mod_invert for such a modulus. It leaves secrets in the space, at whose start r may lie. */
void mcv_invert_in_space(mcv_limb *r, const mcv_inversion *job);

/* The same for an mcv_modulus. */
static inline void mcv_mod_invert_in(mcv_limb *r, const mcv_modulus *m, mcv_limb *space)
{
    mcv_inversion job;
    job.m = m->value;
    job.space = space;
    job.inverse = m->inverse;
    job.bits = m->bits;
    job.limbs = m->limbs;
    mcv_invert_in_space(r, &job);
}

/* Division steps in a batch. After k steps the entries of the matrix lie in (-2^k, 2^k], so those
 * of its negative fit k + 1 bits; and the sizes of the two in a row sum to at most 2^k. */
#define MCV_BATCH_STEPS (MCV_LIMB_BITS / 16 * 15)

/* Runs a batch of steps from f = (x / 2^from + 1) / 2, which is odd, and from g, which is the same
 * of y; both divisions round down. `ahead` is delta - 1/2, and its new value is returned.
 *
 * x and y are then multiplied by the negative of the batch's matrix, as integers of n limbs that
 * wrap around, and the sign of each is extended into a further limb. from / MCV_LIMB_BITS < n. */
mcv_limb mcv_inverse_batch(mcv_limb ahead, mcv_limb *x, mcv_limb *y, unsigned from, unsigned n);

#endif
