/* The sum u G + v q of a verification, on a curve with an endomorphism. */
#include "glv.h"
#include "public_sum.h"

#ifndef MCV_SMALL

/* The halves of v slide over one table, and the one whose digit stands higher goes first. */
void mcv_glv_public_sum_var(void *state, mcv_limb *table)
{
    mcv_public_sum *sum = state;
    const mcv_curve *c = sum->c;
    const unsigned sign_bit = c->order.n.bits / 2U + 1U;
    mcv_glv_halves halves;
    mcv_sliding_window windows[2];
    mcv_limb turned[MCV_AFFINE_LIMBS];

    mcv_glv_split(&halves, sum->v, c);
    mcv_odd_multiples(table, sum->point, c);
    sum->position = (int)sign_bit;
    for (mcv_count side = 0; side < 2; side++) {
        windows[side].k = halves.of[side];
        windows[side].next = (int)sign_bit;
        windows[side].above = (int)mcv_limbs_bit(halves.of[side], sign_bit);
        mcv_slide_var(&windows[side]);
    }
    for (;;) {
        mcv_sliding_window *w = windows[1].due > windows[0].due ? &windows[1] : &windows[0];
        mcv_public_sum_descend_var(sum, w->due);
        if (w->due < 0) {
            return;
        }
        const mcv_limb *entry = mcv_sliding_point_var(w, table, &c->field);
        if (w != windows) {
            mcv_limbs_copy(turned, entry, mcv_affine_limbs(&c->field));
            mcv_glv_turn(turned, 1, c);
            entry = turned;
        }
        mcv_public_sum_add_var(sum, entry, w->digit < 0);
        mcv_slide_var(w);
    }
}

#endif
