#include "little_endian.h"

void mcv_limbs_from_little_endian(mcv_limb *r, const uint8_t *in, mcv_count n)
{
    do {
        mcv_limb limb = 0;
        for (mcv_count i = sizeof limb; i != 0; i--) {
            limb = (mcv_limb)(limb << 8 | in[i - 1]);
        }
        *r++ = limb;
        in += sizeof limb;
    } while (--n != 0);
}

void mcv_limbs_to_little_endian(uint8_t *out, const mcv_limb *a, mcv_count n)
{
    do {
        mcv_limb limb = *a++;
        for (mcv_count i = sizeof limb; i != 0; i--) {
            *out++ = (uint8_t)limb;
            limb >>= 8;
        }
    } while (--n != 0);
}
