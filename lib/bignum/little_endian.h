/* Little-endian bytes to n limbs and back, on a processor of either byte order. No overlap. */
#ifndef MCV_LITTLE_ENDIAN_H
#define MCV_LITTLE_ENDIAN_H

#include "../port/port.h"

void mcv_limbs_from_little_endian(mcv_limb *r, const uint8_t *in, mcv_count n);
void mcv_limbs_to_little_endian(uint8_t *out, const mcv_limb *a, mcv_count n);

#endif
