/* The descriptor of a curve y^2 = x^3 + a x + b of prime order.
 *
 * A curve object lives in flash. A public function copies it to the stack with mcv_curve_load, and
 * everything below takes that copy. What only some curves need is reached through it, so that a
 * program links just what its own curves name.
 */
#ifndef MCV_CURVE_H
#define MCV_CURVE_H

#include <motecurve/curves.h>

#include "../bignum/scalar.h"
#include "../field/field.h"
#include "ladder.h"

/* What goes with the fixed-base table, which comb.h describes. */
typedef struct mcv_comb {
    const mcv_limb *doubled; /* in flash: the point for the one addition that can fail */
    uint8_t teeth;
    uint8_t spacing;
    uint8_t blocks;      /* at least 2 */
    uint8_t entries;     /* of a block; all blocks together have under 256 */
    uint8_t block_signs; /* teeth times spacing */
} mcv_comb;

/* A multiplication by windows takes this many bits at a time, with a table on the stack. */
#define MCV_WINDOW_BITS    4
#define MCV_WINDOW_ENTRIES (1U << (MCV_WINDOW_BITS - 1))

/* The steps of the group law that a curve chooses, as point.h describes them. */
typedef void mcv_doubling(mcv_limb *p, const mcv_field *f);
typedef void mcv_addition(mcv_limb *p, mcv_limb *q, const mcv_field *f);

/* Affine q = s (v q + addend), for s > 0 and v > 0, where only s is secret. Returns whether that is
 * finite; if not, q is arbitrary. q has room for a Jacobian point, and v is overwritten. Wiping is
 * as for mcv_mul_variable_base. */
typedef int mcv_joint_multiplication(mcv_limb *q, mcv_limb *v, const mcv_limb *addend,
                                     const mcv_limb *s, const mcv_curve *c);

/* Work that needs room for MCV_WINDOW_ENTRIES affine points. */
typedef void mcv_table_job(void *state, mcv_limb *table);

/* Defines `name(job, state)`, which runs the job with a table for a field of that many bits. This
 * is the largest array of all, and a short curve must not pay for a long one's. */
#define MCV_WITH_TABLE(name, bits)                                                                 \
    static void name(mcv_table_job *job, void *state)                                              \
    {                                                                                              \
        mcv_limb table[MCV_WINDOW_ENTRIES * 2 * MCV_LIMBS(bits)];                                  \
        job(state, table);                                                                         \
    }

struct mcv_curve {
    mcv_field field;
    mcv_order order;
    const mcv_limb *b;    /* in flash, as an element of the field */
    const mcv_limb *base; /* in flash: the comb table, or under MCV_SMALL the affine point G */
    uint8_t minus_a;
#ifndef MCV_SMALL
    mcv_comb comb;
    mcv_doubling *point_double;
    mcv_addition *point_add;
#if MCV_Z_FREE_LADDER
    mcv_z_free_kernel *ladder_step; /* null unless a = -3 */
#endif
    void (*with_table)(mcv_table_job *job, void *state);

    /* Null unless the curve has an endomorphism: see glv.h. */
    const mcv_limb *glv_lattice;
    const mcv_limb *glv_roots;
    void (*glv_multiply)(mcv_limb *q, const mcv_limb *k, const mcv_curve *c);
    mcv_joint_multiplication *glv_multiply_jointly;
    mcv_table_job *glv_public_sum_var;
#endif
};

void mcv_curve_load(mcv_curve *r, const mcv_curve *in_flash);

/* r = x^3 + a x + b, where `b` is room for that constant. None of the three overlap. */
void mcv_curve_y_squared(mcv_limb *r, const mcv_limb *x, mcv_limb *b, const mcv_curve *c);

/* Turns a coordinate into its integer mod n. x has room for a scalar. */
void mcv_coordinate_to_scalar(mcv_limb *x, const mcv_curve *c);

#endif
