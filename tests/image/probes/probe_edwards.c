/* Gives the Edwards formulas in assembly a twin in the images that lack them. Their operations
 * pass a table in RAM, which must do for one in flash. */
#include "../../../lib/edwards/edwards_point.h"
#include "../../../lib/montgomery/xcurve.h"

unsigned probe_has_edwards_kernels(void)
{
    return !MCV_HARVARD;
}

#if !MCV_HARVARD && !defined(MCV_ASM_CURVE25519_EDWARDS)
void MCV_KERNEL(mcv_curve25519_edwards_double)(mcv_limb *p, const mcv_field *field)
{
    (void)field;
    mcv_edwards_double(p, &mcv_curve25519.group.field);
}

const mcv_limb *MCV_KERNEL(mcv_curve25519_edwards_add)(mcv_limb *p, const mcv_limb *block,
                                                       mcv_limb index, const mcv_field *field)
{
    (void)field;
    return mcv_edwards_add(p, block, index, &mcv_curve25519.group.field);
}
#endif
