/* The affine x that both multiplications end with. */
#include "xcurve.h"

/* MCV_SMALL inverts by Fermat's power Z^(p - 2). That makes a multiplication a sixth slower, and
 * saves a quarter of its flash. */
enum { FIRST_Z = MCV_XZ_Z + 1, EXPONENT };

static void take_power_step(mcv_work *w)
{
    const mcv_field *f = w->field;
    mcv_limb *z = mcv_register(w, MCV_XZ_Z);

    CALL_SQR(z, z);
    if (mcv_limbs_bit(mcv_register(w, EXPONENT), w->index) != 0) {
        CALL_MUL(z, z, mcv_register(w, FIRST_Z));
    }
}

static void start_power(mcv_work *w)
{
    mcv_limb *exponent = mcv_register(w, EXPONENT);

    mcv_reg_copy(w, FIRST_Z, MCV_XZ_Z); /* which stands for the top bit */
    mcv_reg_set(w, EXPONENT, 2);
    mcv_limbs_sub(exponent, w->field->p.value, exponent, w->limbs, MCV_ALL_ONES);
    mcv_loop(w, take_power_step, w->field->p.bits - 1U);
}

void mcv_xz_invert(mcv_work *w)
{
    if (MCV_IS_SMALL) {
        start_power(w);
    } else {
        mcv_reg_invert(w, MCV_XZ_Z);
    }
}

void mcv_xz_divide(mcv_work *w)
{
    const mcv_field *f = w->field;

    CALL_MUL(w->registers, mcv_register(w, MCV_XZ_X), mcv_register(w, MCV_XZ_Z));
    mcv_reg_export(w, MCV_XZ_U);
}
