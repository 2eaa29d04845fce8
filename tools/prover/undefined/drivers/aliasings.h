/* Each way for a kernel's operands to be the same array. */
#ifndef ALIASINGS_H
#define ALIASINGS_H

#include "driver.h"
#include "port/port.h"

enum { ALL_APART, R_IS_A, R_IS_B, A_IS_B, ALL_THE_SAME };

/* These run `call` on any elements of that many limbs. It names them r, a and b. */
#define EACH_UNARY(limbs, call)  EACH_ALIASING(limbs, call, R_IS_A)
#define EACH_BINARY(limbs, call) EACH_ALIASING(limbs, call, ALL_THE_SAME)

#define EACH_ALIASING(limbs, call, last_way)                                                       \
    for (int way = ALL_APART; way <= (last_way); way++) {                                          \
        mcv_limb a[limbs];                                                                         \
        mcv_limb second[limbs];                                                                    \
        mcv_limb output[limbs];                                                                    \
        mcv_limb *b = way >= A_IS_B ? a : second;                                                  \
        mcv_limb *r = way == ALL_APART || way == A_IS_B ? output : (way == R_IS_A ? a : b);        \
        ANY(a);                                                                                    \
        ANY(second);                                                                               \
        (call);                                                                                    \
        must_be_set(r, sizeof output);                                                             \
    }

#endif
