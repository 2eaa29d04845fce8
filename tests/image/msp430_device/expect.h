/* Compiles only if the library finds the multiplier of BITS bits at BASE. */
#include "../../../lib/port/kernels.h"

#if MCV_MSP430_MPY != BITS || (BITS != 0 && MCV_MSP430_MPY_BASE != BASE)
#error "the wrong multiplier"
#endif

#if defined(C) || defined(N) || defined(V) || defined(Z)
#error "the device header's names reach the library"
#endif
