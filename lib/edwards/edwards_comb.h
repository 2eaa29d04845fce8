/* Multiplication of a Montgomery curve's base point G, on the curve's Edwards form.
 *
 * The comb is that of lib/weierstrass/comb.h. It takes the signs of the key's free bits as they
 * stand, so that it needs no order of G. They add up to the clamped key less a constant c, and the
 * sum starts from the point that its doublings turn into c G. The curve's `comb` holds the integers
 * x and y of that point, and then the blocks of edwards_point.h.
 */
#ifndef MCV_EDWARDS_COMB_H
#define MCV_EDWARDS_COMB_H

#include "../montgomery/xcurve.h"

#define MCV_XCOMB_TEETH  4
#define MCV_XCOMB_BLOCKS 3

/* mcv_xz_ladder for Q = G, which U need not hold. */
mcv_stage mcv_edwards_comb;

#endif
