/* Chooses each method by the profile. MCV_SMALL runs the ladder for all, and links no other. */
#include "multiply.h"

#include "co_z_ladder.h"
#include "comb.h"
#include "public_sum.h"

void mcv_multiply_point(mcv_work *w)
{
    (MCV_IS_SMALL ? mcv_co_z_ladder : mcv_curve_of(w)->multiply)(w);
}

void mcv_multiply_base(mcv_work *w)
{
    (MCV_IS_SMALL ? mcv_ladder_on_base : mcv_comb_on_base)(w);
}

void mcv_multiply_point_var(mcv_work *w)
{
    (MCV_IS_SMALL ? mcv_co_z_ladder : mcv_sliding_multiple_var)(w);
}

void mcv_sum_multiples_var(mcv_work *w)
{
    (MCV_IS_SMALL ? mcv_ladder_sum_var : mcv_sliding_sum_var)(w);
}

int mcv_sum_has_x_var(const mcv_work *w)
{
    return (MCV_IS_SMALL ? mcv_affine_has_x_var : mcv_jacobian_has_x_var)(w);
}
