/* The kernels of Ted127's two fields. */
#include "ted127/fp127.h"
#include "aliasings.h"

int main(void)
{
    mcv_limb x[MCV_FP127_LIMBS];
    mcv_limb z[MCV_FP2_LIMBS];

    EACH_BINARY(MCV_FP127_LIMBS, mcv_fp127_add(r, a, b));
    EACH_BINARY(MCV_FP127_LIMBS, mcv_fp127_sub(r, a, b));
    EACH_BINARY(MCV_FP127_LIMBS, mcv_fp127_mul(r, a, b));
    EACH_UNARY(MCV_FP127_LIMBS, mcv_fp127_sqr(r, a));
    ANY(x);
    mcv_fp127_canonicalize(x);

    EACH_BINARY(MCV_FP2_LIMBS, mcv_fp2_add(r, a, b));
    EACH_BINARY(MCV_FP2_LIMBS, mcv_fp2_sub(r, a, b));
    EACH_BINARY(MCV_FP2_LIMBS, mcv_fp2_mul(r, a, b));
    EACH_UNARY(MCV_FP2_LIMBS, mcv_fp2_sqr(r, a));
    ANY(z);
    mcv_fp2_canonicalize(z);
    MARK();
}
