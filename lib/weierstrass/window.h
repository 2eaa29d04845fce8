/* The window table of a point q: the MCV_WINDOW_ENTRIES points q, 3q, 5q and so on. */
#ifndef MCV_WINDOW_H
#define MCV_WINDOW_H

#include "point.h"

/* Fills the table with affine points, for a finite Jacobian q, which is overwritten. */
void mcv_odd_multiples(mcv_limb *table, mcv_limb *q, const mcv_curve *c);

#endif
