/* The table is built by co-Z additions, and one inversion.
 *
 * Let D = 2P and T[i] = (2i + 1) P. Adding D to T[i] over a common Z[i] gives T[i + 1] and D over
 * Z[i + 1] = Z[i] H[i], where H[i] is the X of T[i] less the X of D. The table holds H[i] in place
 * of X, which is all that the way back needs: to make it affine, entry i is scaled by
 * 1 / Z[i] = H[i] / Z[i + 1], and then D's affine x is added. No H[i] is 0, since the order of P is
 * a large prime.
 */
#include "odd_multiples.h"

/* On the way up, D is the Jacobian sum. On the way back, these two lie on either side of the
 * inversion's space. */
enum { INVERSE_Z = MCV_PX, X_OF_D = MCV_U };

MCV_STATIC_ASSERT(mcv_table_leaves_room_to_invert,
                  MCV_INVERSION_BYTES(160) <= MCV_ELEMENTS(X_OF_D - INVERSE_Z, 160));

static void add_next_multiple(mcv_work *w)
{
    const mcv_count n = w->limbs;
    mcv_limb *d = mcv_sum(w);
    const mcv_limb *last = mcv_odd_multiple(w, MCV_WINDOW_ENTRIES - 2U - w->index);
    mcv_limb *next = (mcv_limb *)last + n + n;

    mcv_limbs_copy(next, last, n);
    mcv_fe_sub(next + n, last + n, d + n, w->field);
    mcv_point_add_co_z(d, next, w->field);
    mcv_fe_sub(next, next, d, w->field);
}

/* T[0] = (H[0], Y) is P over the Z of D. */
static const mcv_line first_multiple_formula[] MCV_FLASH(mcv_first_multiple_formula) = {
    FE_SQR(MCV_T, MCV_Z),
    FE_MUL(MCV_TABLE, MCV_PX, MCV_T),
    FE_SUB(MCV_TABLE, MCV_TABLE, MCV_X),
    FE_MUL(MCV_T, MCV_T, MCV_Z),
    FE_MUL(MCV_TABLE + 1, MCV_PY, MCV_T),
    FE_END,
};

void mcv_add_up_multiples(mcv_work *w)
{
    mcv_point_from_affine(mcv_sum(w), w->registers, w->field);
    mcv_point_double(mcv_sum(w), w);
    mcv_reg_evaluate(w, first_multiple_formula);
    mcv_loop(w, add_next_multiple, MCV_WINDOW_ENTRIES - 1U);
}

void mcv_invert_last_z(mcv_work *w)
{
    mcv_reg_copy(w, X_OF_D, MCV_X);
    mcv_reg_copy(w, INVERSE_Z, MCV_Z);
    mcv_reg_invert(w, INVERSE_Z);
}

static void scale_next_multiple(mcv_work *w)
{
    mcv_limb *entry = mcv_odd_multiple(w, w->index);
    mcv_limb *inverse_z = w->registers;

    mcv_point_scale(entry, inverse_z, mcv_sum(w), w->field);
    mcv_fe_add(entry, entry, mcv_register(w, X_OF_D), w->field);
    if (w->index != 0) {
        mcv_fe_mul(inverse_z, inverse_z, entry - mcv_affine_limbs(w), w->field);
    }
}

static const mcv_line affine_d_formula[] MCV_FLASH(mcv_affine_d_formula) = {
    FE_MUL(X_OF_D, X_OF_D, INVERSE_Z),
    FE_MUL(X_OF_D, X_OF_D, INVERSE_Z),
    FE_END,
};

void mcv_scale_down_multiples(mcv_work *w)
{
    mcv_reg_evaluate(w, affine_d_formula);
    mcv_loop(w, scale_next_multiple, MCV_WINDOW_ENTRIES);
}
