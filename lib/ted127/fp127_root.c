/* The square root of a ratio in Fp2, from two powers in Fp and no inversion. */
#include "fp127.h"

#define N MCV_FP127_LIMBS

static int solves(const mcv_limb *x, const mcv_limb *u, const mcv_limb *v)
{
    mcv_limb t[MCV_FP2_LIMBS];

    mcv_fp2_sqr(t, x);
    mcv_fp2_mul(t, t, v);
    mcv_fp2_sub(t, t, u);
    return mcv_fp2_canonicalize(t) != 0;
}

/* With a + b i = u conj(v) and h = a +- sqrt(a^2 + b^2), the square of h + b i is 2h (a + b i). */
int mcv_fp2_root_of_ratio_var(mcv_limb *x, const mcv_limb *u, const mcv_limb *v)
{
    mcv_limb root[N];
    mcv_limb t[MCV_FP2_LIMBS];

    mcv_fp2_copy(x, v);
    mcv_fp2_conjugate(x);
    mcv_fp2_mul(x, x, u); /* x = a + b i */
    mcv_fp2_norm(t, x);
    mcv_fp127_power(root, t);
    mcv_fp127_mul(root, root, t); /* root = sqrt(a^2 + b^2) */

    mcv_limbs_zero(t, MCV_FP2_LIMBS);
    mcv_fp127_add(t, x, root);
    if (mcv_fp2_canonicalize(t) != 0) {
        mcv_fp127_sub(t, x, root);
    }
    mcv_limbs_copy(x, t, N); /* x = h + b i */

    mcv_fp2_norm(root, v);
    mcv_fp127_mul(root, root, x);
    mcv_fp127_add(root, root, root);
    mcv_fp127_power(t, root); /* t = 1 / sqrt(+-2h v conj(v)) */
    mcv_fp2_mul(x, x, t);     /* v x^2 = +-u */
    if (solves(x, u, v)) {
        return 1;
    }
    mcv_limbs_zero(t, MCV_FP2_LIMBS);
    t[N] = 1;
    mcv_fp2_mul(x, x, t); /* x = i x */
    return solves(x, u, v);
}
