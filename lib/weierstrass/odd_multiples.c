/* The table of a variable base, built by co-Z additions.
 *
 * Let D = 2q and T[i] = (2i + 1) q. Adding D to T[i] over a common Z[i] gives T[i + 1] and D over
 * Z[i + 1] = Z[i] H[i], where H[i] is the X of T[i] less the X of D. The table holds H[i] in place
 * of X, which is all that the way back needs: to make it affine, entry i is scaled by
 * 1 / Z[i] = H[i] / Z[i + 1], and then D's X is added. No H[i] is 0, since the order of q is a
 * large prime.
 */
#include "window.h"

#ifndef MCV_SMALL

/* Fills the table with (H[i], Y[i]), and turns d from q into D over the last Z. Returns the last
 * entry. */
static mcv_limb *add_up(mcv_limb *entry, mcv_limb *d, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    const mcv_count size = mcv_affine_limbs(f);

    mcv_limbs_copy(entry, d, size);
    mcv_point_double(d, c);
    mcv_point_scale(entry, entry, entry + f->p.limbs, f);
    for (mcv_count left = MCV_WINDOW_ENTRIES;;) {
        mcv_fe_sub(entry, entry, d, f);
        if (--left == 0) {
            return entry;
        }
        mcv_limbs_copy(entry + size, entry, size);
        entry += size;
        mcv_fe_sub(entry + f->p.limbs, entry + f->p.limbs, d + f->p.limbs, f);
        mcv_point_add_co_z(d, entry, f);
        mcv_limbs_swap_if(entry, d, size, MCV_ALL_ONES);
    }
}

/* The way back. d holds D over the last Z, then the inverse of that Z. */
static void scale_down(const mcv_limb *table, mcv_limb *entry, mcv_limb *d, const mcv_field *f)
{
    const mcv_count size = mcv_affine_limbs(f);
    mcv_limb *factor = d + size;

    mcv_point_scale(d, d, factor, f);
    for (;;) {
        mcv_point_scale(entry, entry, factor, f);
        mcv_fe_add(entry, entry, d, f);
        if (entry == table) {
            return;
        }
        entry -= size;
        mcv_fe_mul(factor, factor, entry, f);
        MCV_YIELD();
    }
}

void mcv_odd_multiples(mcv_limb *table, mcv_limb *q, const mcv_curve *c)
{
    const mcv_field *f = &c->field;
    mcv_limb *last = add_up(table, q, c);

    mcv_fe_invert(q + mcv_affine_limbs(f), f);
    scale_down(table, last, q, f);
}

#endif
