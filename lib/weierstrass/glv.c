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

#include "formulas.h"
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
};

MCV_STATIC_ASSERT(mcv_glv_fits, MCV_ELEMENTS(GLV_REGISTERS, 32) == MCV_GLV_BYTES(32));

MCV_NOINLINE void mcv_glv_apply_lambda(const mcv_work *w, mcv_limb *x, mcv_count power, mcv_limb *t)
{
    MCV_REQUIRE(power < 3);
    mcv_limbs_read(t, mcv_glv_constant(w, power), w->limbs);
    mcv_fe_mul(x, x, t, mcv_field_of(w));
}

/* Each entry is lambda P - lambda^2 times the one before it. A co-Z addition gives that, and
 * lambda P again in GLV_SUM, over a Z that has grown by a factor. None is 0, since the order of P
 * is a large prime. The three factors wait in the registers from ADDEND on. */
static void add_next_entry(mcv_work *w)
{
    const mcv_field *f = mcv_field_of(w);
    const mcv_count i = (mcv_count)(GLV_ENTRIES - 2U - w->index);
    const mcv_count entry = (mcv_count)(2U * i + 2U);
    mcv_limb *h = mcv_register(w, entry);
    mcv_limb *r = h + w->limbs;
    mcv_limb *x = mcv_register(w, GLV_SUM);
    mcv_limb *y = x + w->limbs;
    mcv_limb *z = y + w->limbs;
    mcv_limb *t = z + w->limbs;

    mcv_reg_copy_point(w, entry, (mcv_count)(entry - 2U));
    mcv_glv_apply_lambda(w, h, 2, t);
    CALL_SUB(h, h, x);
    CALL_ADD(r, r, y);
    mcv_reg_copy(w, (mcv_count)(ADDEND + i), entry);
    MCV_ADD_CO_Z(CALL_SUB, CALL_MUL, CALL_SQR, x, y, z, h, r, t);
    CALL_ADD(h, h, x);
}

static void start_entries(mcv_work *w)
{
    mcv_loop(w, add_next_entry, GLV_ENTRIES - 1U);
    mcv_make_jacobian(w, GLV_SUM, MCV_PX);
    mcv_glv_apply_lambda(w, mcv_register(w, GLV_SUM), 1, mcv_register(w, GLV_T));
}

/* clang-format off */

/* The way back scales each entry by the factors that came after it. */
static const mcv_line third_entry_formula[] MCV_FLASH(mcv_third_entry_formula) = {
    MCV_SCALE(FE_MUL, FE_SQR, 4, 5, ADDEND + 2, GLV_T),
    FE_MUL(ADDEND + 1, ADDEND + 1, ADDEND + 2),
    FE_MUL(ADDEND, ADDEND, ADDEND + 1),
    FE_END,
};

static const mcv_line first_entries_formula[] MCV_FLASH(mcv_first_entries_formula) = {
    MCV_SCALE(FE_MUL, FE_SQR, 2, 3, ADDEND + 1, GLV_T),
    MCV_SCALE(FE_MUL, FE_SQR, 0, 1, ADDEND, GLV_T),
    FE_END,
};

/* clang-format on */

static void scale_third_entry(mcv_work *w)
{
    mcv_evaluate(w, third_entry_formula);
}

/* Sets ADDEND to digit i times P, and returns it. */
static MCV_NOINLINE mcv_limb *take_glv_digit(const mcv_work *w, unsigned i)
{
    const uint8_t digit = ((const uint8_t *)w->l)[i];
    mcv_limb *t = mcv_register(w, GLV_T);
    mcv_limb *x = t + w->limbs;

    /* This comes first, since its padding may reach into x. */
    mcv_flash_select(t, mcv_curve_of(w)->glv.constants, MCV_PADDED_LIMBS(w->limbs), 3,
                     digit >> MCV_GLV_POWER_SHIFT & MCV_GLV_FIELD_MASK);
    mcv_select(x, w->registers, mcv_affine_limbs(w), GLV_ENTRIES, digit & MCV_GLV_FIELD_MASK);
    mcv_fe_mul(x, x, t, mcv_field_of(w));
    mcv_fe_negate_if(x + w->limbs, mcv_mask_odd(digit >> MCV_GLV_SIGN_SHIFT), t, mcv_field_of(w));
    return x;
}

/* Doublings and additions take turns, and doublings come last. */
static void take_glv_step(mcv_work *w)
{
    const mcv_curve *c = mcv_curve_of(w);
    mcv_limb *sum = mcv_register(w, GLV_SUM);

    MCV_REQUIRE(mcv_has_room(w, sum, (size_t)5 * w->limbs));
    if (w->index % 2 == 0) {
        c->point_double(sum, &c->group.field);
        c->point_double(sum, &c->group.field);
    } else {
        c->point_add(sum, take_glv_digit(w, w->index / 2 + 1), &c->group.field);
    }
}

static void start_digits(mcv_work *w)
{
    const unsigned top = mcv_glv_top(w);

    mcv_loop(w, take_glv_step, 2 * top - 1);
    mcv_evaluate(w, first_entries_formula);
    mcv_reg_copy(w, TABLE_Z, GLV_Z);
    take_glv_digit(w, top);
    mcv_make_jacobian(w, GLV_SUM, ADDEND);
}

/* Twice the last addend takes the place of the table. */
static void double_last_digit(mcv_work *w)
{
    take_glv_digit(w, 0);
    mcv_double_addend(w, MCV_PX, ADDEND);
}

static const mcv_line true_z_formula[] MCV_FLASH(mcv_true_z_formula) = {
    FE_MUL(MCV_Z, GLV_Z, TABLE_Z),
    FE_END,
};

static void add_last_digit(mcv_work *w)
{
    mcv_add_or_double(w, GLV_SUM, ADDEND, MCV_PX);
    mcv_reg_copy_point(w, MCV_X, GLV_SUM);
    mcv_evaluate(w, true_z_formula);
}

static mcv_plan glv_plan[] MCV_FLASH(mcv_glv_plan) = {
    start_entries,  scale_third_entry, start_digits,    double_last_digit,
    add_last_digit, mcv_invert_z,      mcv_divide_by_z, NULL,
};

void mcv_glv_digits(mcv_work *w)
{
    mcv_limb *halves = w->sum;

    mcv_glv_split(w, halves, mcv_register(w, GLV_SUM));
    mcv_glv_recode((uint8_t *)w->l, halves, w);
    mcv_enter(w, glv_plan);
}
