/* Scalars as sums of signed bits, for constant-time multiplication.
 *
 * An odd k between -2^length and 2^length is the sum of s[i] 2^i for i < length, with every s[i]
 * either 1 or -1: the top sign is that of k, and below it s[i] is 1 just where bit i + 1 of k's
 * two's complement is set. An even k is written as k - n. Any group of such signs is a nonzero
 * digit, so every step of a multiplication adds a real point, and a table needs only the half of
 * the digits whose top sign is 1.
 */
#ifndef MCV_RECODE_H
#define MCV_RECODE_H

#include "scalar.h"

typedef struct mcv_recoding {
    mcv_limb odd[MCV_MAX_LIMBS];
    mcv_mask negative;
    unsigned bits;   /* of `odd` that are read; those above are the sign */
    unsigned length; /* the number of signs */
} mcv_recoding;

/* Recodes k < n into `length` signs, at least as many as n has bits. */
void mcv_recode(mcv_recoding *r, const mcv_limb *k, unsigned length, const mcv_order *order);

/* Gathers `count` signs, at most 7, from position `first` upward and `step` apart. Sets *negative
 * if the highest is -1. Returns the table index, whose bit j is set if sign j equals the highest.
 */
mcv_limb mcv_recoded_digit(mcv_mask *negative, const mcv_recoding *k, unsigned first,
                           mcv_count step, mcv_count count);

#endif
