/* Inversion as a loop of the driver. Each of these ends a stage, works in place, and gives 0 for 0.
 * It overwrites MCV_INVERSION_BYTES from that register on. */
#ifndef MCV_INVERSION_H
#define MCV_INVERSION_H

#include "registers.h"

/* r = 1 / r, for an element. */
void mcv_reg_invert(mcv_work *w, mcv_count r);

/* The same by Fermat's power r^(p - 2), which is slow but needs least code. */
void mcv_reg_invert_by_power(mcv_work *w, mcv_count r);

/* The same for an integer below m that starts at register r. */
void mcv_reg_invert_modulo(mcv_work *w, mcv_count r, const mcv_modulus *m);

#endif
