/* Gives each ladder step in assembly a twin in the images that lack it. */
#include "../../../lib/montgomery/xcurve.h"
#include "../../../lib/port/flash.h"

#if !defined(MCV_ASM_CURVE25519_STEP) || !defined(MCV_ASM_OPF_STEPS)
static MCV_NOINLINE void step_in_c(mcv_limb *pair, const mcv_limb *u, mcv_mask double_q,
                                   const mcv_xcurve *in_flash)
{
    mcv_xcurve c;
    mcv_limb p[MCV_LIMBS(8 * MCV_XDH_MAX_BYTES)];

    mcv_flash_read(&c, in_flash, sizeof c);
    mcv_limbs_read(p, c.group.field.p.value, c.group.field.p.limbs);
    c.group.field.p.value = p;
    mcv_xz_step(pair, u, double_q, &c);
}
#endif

#define TWIN(step, curve)                                                                          \
    void step(mcv_limb *pair, const mcv_limb *u, mcv_mask double_q, const mcv_xcurve *c)           \
    {                                                                                              \
        (void)c;                                                                                   \
        step_in_c(pair, u, double_q, &(curve));                                                    \
    }

#ifndef MCV_ASM_CURVE25519_STEP
TWIN(mcv_curve25519_step, mcv_curve25519)
#endif

#ifndef MCV_ASM_OPF_STEPS
TWIN(mcv_opf160_mont_step, mcv_opf160_mont)
TWIN(mcv_opf192_mont_step, mcv_opf192_mont)
TWIN(mcv_opf224_mont_step, mcv_opf224_mont)
TWIN(mcv_opf256_mont_step, mcv_opf256_mont)
#endif
