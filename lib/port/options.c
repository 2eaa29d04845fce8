/* What the library says of its options once: see <motecurve/link_check.h>. */
#include "flash.h"

/* Unlike #warning, this is no error under -Werror. */
#ifdef MCV_MSP430_MPY_IS_UNKNOWN
#pragma message("motecurve knows of no multiplier on this MSP430, and without one is up to 29 "    \
                "times slower. Set MCV_MSP430_MPY to 16 or 32 and MCV_MSP430_MPY_BASE, or let "    \
                "the compiler find your part's <msp430.h>. If it has none, set MCV_MSP430_MPY=0.")
#endif

/* A name is read only when it is undefined, so each says the opposite of what holds here. */
#define DEFINE_NEED(symbol) const char(symbol) MCV_FLASH(symbol) = 0

#if defined(MCV_SMALL)
DEFINE_NEED(mcv_library_was_built_without_MCV_SMALL);
#elif !MCV_HAS_CLAIMS
DEFINE_NEED(mcv_library_was_built_with_MCV_SMALL);
#endif

#if !defined(MCV_YIELD_IS_UNSET)
DEFINE_NEED(mcv_library_was_built_without_MCV_YIELD);
#elif !MCV_HAS_CLAIMS
DEFINE_NEED(mcv_library_was_built_with_MCV_YIELD);
#endif
