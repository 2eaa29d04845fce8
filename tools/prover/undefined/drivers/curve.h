/* The Weierstrass curve that the macros CURVE, FIELD_BYTES and SCALAR_BYTES describe. */
#ifndef DRIVER_CURVE_H
#define DRIVER_CURVE_H

#include <motecurve.h>
#include <motecurve/hazmat.h>

#include "kernels.h"
#include "weierstrass/curve.h"

static inline mcv_curve analysed_curve(void)
{
    mcv_curve c = CURVE;

    must_hold(mcv_field_bytes(&c) == FIELD_BYTES && mcv_scalar_bytes(&c) == SCALAR_BYTES);
    use_contracts(&c.group.field);
    return c;
}

#endif
