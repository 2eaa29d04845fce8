/* Multiples by public scalars, under the contracts of multiply.h. */
#ifndef MCV_PUBLIC_SUM_H
#define MCV_PUBLIC_SUM_H

#include "curve.h"

mcv_stage mcv_sliding_sum_var;
mcv_stage mcv_sliding_multiple_var;
int mcv_jacobian_has_x_var(const mcv_work *w);

#endif
