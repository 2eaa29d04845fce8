/* What MCV_SMALL makes of mcv_co_z_ladder, under the contracts of multiply.h. */
#ifndef MCV_CO_Z_LADDER_H
#define MCV_CO_Z_LADDER_H

#include "multiply.h"

mcv_stage mcv_ladder_on_base;
mcv_stage mcv_ladder_sum_var;
int mcv_affine_has_x_var(const mcv_work *w);

#endif
