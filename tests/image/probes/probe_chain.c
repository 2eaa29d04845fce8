/* Gives mcv_curve25519_chain, which only the Cortex-M4 has, a twin in that core's portable images.
 */
#include "../../../lib/field/field_curve25519.h"
#include "../../../lib/montgomery/xcurve.h"

#if defined(__ARM_FEATURE_DSP) && defined(MCV_NO_ASM)
void MCV_KERNEL(mcv_curve25519_chain)(mcv_limb *r, const mcv_limb *factor, unsigned operations)
{
    for (; operations > 1; operations >>= 1) {
        mcv_curve25519_mul(r, r, operations % 2 != 0 ? factor : r, NULL);
    }
}
#endif
