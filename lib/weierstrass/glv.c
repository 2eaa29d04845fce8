/* Multiplication by the digits of glv.h.
 *
 * The table. Its entries are Jacobian points that share one Z, and are used as if that were 1,
 * which saves an inversion. They then lie on a curve with another b, which no formula reads, and a
 * sum comes back by one product with that Z.
 *
 * Failures. Before an addition the sum is 4m P. The addition fails only if 4m, with the digit added
 * or taken away, is 0 mod n: that is, in the lattice. That number is odd, so it is not 0 itself,
 * and up to the last digit it is too short to be any other lattice vector. So just the last
 * addition may have to double instead.
 */
#include "glv.h"

#include "multiply.h"
#include "point.h"

#define GLV_ENTRIES 4U

/* The registers. The first entry is P, in place. The digits take the place of the two scalars. */
enum {
    GLV_SUM = 2 * GLV_ENTRIES,
    GLV_Z = GLV_SUM + 2,
    GLV_T,
    ADDEND, /* a doubling's scratch reaches into this */
    TABLE_Z = ADDEND + 2,
    GLV_REGISTERS,

    FACTORS = ADDEND /* three of them, while the table is made */
};

MCV_STATIC_ASSERT(mcv_glv_fits, MCV_ELEMENTS(GLV_REGISTERS, 32) == MCV_GLV_BYTES(32));

void mcv_glv_apply_lambda(const mcv_work *w, mcv_limb *x, mcv_count power, mcv_limb *t)
{
    mcv_limbs_read(t, mcv_glv_constant(w, power), w->limbs);
    mcv_fe_mul(x, x, t, w->field);
}

/* Each entry is lambda P - lambda^2 times the one before it. A co-Z addition gives that, and
 * lambda P again in GLV_SUM, over a Z that has grown by a factor. None is 0, since the order of P
 * is a large prime. */
static void add_next_entry(mcv_work *w)
{
    const mcv_field *f = w->field;
    const mcv_count i = (mcv_count)(GLV_ENTRIES - 2U - w->index);
    mcv_limb *q = mcv_register(w, GLV_SUM);
    mcv_limb *x = mcv_register(w, (mcv_count)(2U * i + 2U));
    mcv_limb *y = x + w->limbs;

    mcv_limbs_copy(x, x - mcv_affine_limbs(w), mcv_affine_limbs(w));
    mcv_glv_apply_lambda(w, x, 2, mcv_register(w, GLV_T));
    mcv_fe_sub(x, x, q, f);
    mcv_fe_add(y, y, q + w->limbs, f);
    mcv_fe_sub(y, f->p.value, y, f);
    mcv_limbs_copy(mcv_register(w, (mcv_count)(FACTORS + i)), x, w->limbs);
    mcv_point_add_co_z(q, x, f);
}

static void start_entries(mcv_work *w)
{
    mcv_limb *q = mcv_register(w, GLV_SUM);

    mcv_point_from_affine(q, w->registers, w->field);
    mcv_glv_apply_lambda(w, q, 1, mcv_register(w, GLV_T));
    mcv_loop(w, add_next_entry, GLV_ENTRIES - 1U);
}

/* The way back scales each entry by the factors that came after it. */
static void scale_next_entry(mcv_work *w)
{
    mcv_limb *factor = mcv_register(w, (mcv_count)(FACTORS + w->index));

    mcv_point_scale(mcv_register(w, (mcv_count)(2U * w->index)), factor, mcv_register(w, GLV_T),
                    w->field);
    if (w->index != 0) {
        mcv_fe_mul(factor - w->limbs, factor - w->limbs, factor, w->field);
    }
}

static void scale_entries(mcv_work *w)
{
    mcv_loop(w, scale_next_entry, GLV_ENTRIES - 1U);
}

/* Sets ADDEND to digit i times P, and returns it. */
static mcv_limb *take_glv_digit(const mcv_work *w, unsigned i)
{
    const uint8_t digit = ((const uint8_t *)mcv_l(w))[i];
    mcv_limb *t = mcv_register(w, GLV_T);
    mcv_limb *x = t + w->limbs;

    /* This comes first, since its padding may reach into x. */
    mcv_flash_select(t, mcv_curve_of(w)->glv.constants, MCV_PADDED_LIMBS(w->limbs), 3,
                     digit >> MCV_GLV_POWER_SHIFT & MCV_GLV_FIELD_MASK);
    mcv_select(x, w->registers, mcv_affine_limbs(w), GLV_ENTRIES, digit & MCV_GLV_FIELD_MASK);
    mcv_fe_mul(x, x, t, w->field);
    mcv_fe_negate_if(x + w->limbs, mcv_mask_odd(digit >> MCV_GLV_SIGN_SHIFT), t, w->field);
    return x;
}

/* Doublings and additions take turns, and doublings come last. */
static void take_glv_step(mcv_work *w)
{
    mcv_limb *sum = mcv_register(w, GLV_SUM);

    if (w->index % 2 == 0) {
        mcv_point_double(sum, w);
        mcv_point_double(sum, w);
    } else {
        mcv_point_add_mixed(sum, take_glv_digit(w, w->index / 2 + 1), w);
    }
}

static void start_digits(mcv_work *w)
{
    const unsigned top = mcv_glv_top(w);

    mcv_reg_copy(w, TABLE_Z, GLV_Z);
    mcv_point_from_affine(mcv_register(w, GLV_SUM), take_glv_digit(w, top), w->field);
    mcv_loop(w, take_glv_step, 2 * top - 1);
}

/* Twice the last addend takes the place of the table. */
static void double_last_digit(mcv_work *w)
{
    mcv_point_from_affine(w->registers, take_glv_digit(w, 0), w->field);
    mcv_point_double(w->registers, w);
}

static void add_last_digit(mcv_work *w)
{
    mcv_limb *sum = mcv_register(w, GLV_SUM);

    mcv_point_add_or_double(sum, mcv_register(w, ADDEND), w->registers, w);
    mcv_limbs_copy(mcv_sum(w), sum, mcv_affine_limbs(w));
    mcv_fe_mul(mcv_register(w, MCV_Z), mcv_register(w, GLV_Z), mcv_register(w, TABLE_Z), w->field);
}

static mcv_plan glv_plan[] MCV_FLASH(mcv_glv_plan) = {
    start_entries,  scale_entries, start_digits,    double_last_digit,
    add_last_digit, mcv_invert_z,  mcv_divide_by_z, NULL,
};

void mcv_glv_digits(mcv_work *w)
{
    mcv_limb *halves = mcv_sum(w);

    mcv_glv_split(w, halves, mcv_register(w, GLV_SUM));
    mcv_glv_recode((uint8_t *)mcv_l(w), halves, w);
    mcv_enter(w, glv_plan);
}
