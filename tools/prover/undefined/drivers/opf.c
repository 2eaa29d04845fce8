/* A field of OPF_BITS that is chosen at run time, for any u. */
#include <motecurve/opf.h>

#include "aliasings.h"

#define OPF_LIMBS MCV_LIMBS(OPF_BITS)

/* The operands of aliasings.h, as elements. */
#define OPF_R ((mcv_opf_word *)r)
#define OPF_A ((const mcv_opf_word *)a)
#define OPF_B ((const mcv_opf_word *)b)

int main(void)
{
    mcv_opf f[MCV_OPF_SPACE(OPF_BITS)];
    uint32_t u;
    uint16_t k;

    ANY(u);
    ANY(k);
    if (mcv_opf_init(f, sizeof f, u, OPF_BITS) == MCV_OK) {
        EACH_BINARY(OPF_LIMBS, mcv_opf_add(f, OPF_R, OPF_A, OPF_B));
        EACH_BINARY(OPF_LIMBS, mcv_opf_sub(f, OPF_R, OPF_A, OPF_B));
        EACH_BINARY(OPF_LIMBS, mcv_opf_mul(f, OPF_R, OPF_A, OPF_B));
        EACH_UNARY(OPF_LIMBS, mcv_opf_sqr(f, OPF_R, OPF_A));
        EACH_UNARY(OPF_LIMBS, mcv_opf_mul_small(f, OPF_R, OPF_A, k));
        EACH_UNARY(OPF_LIMBS, mcv_opf_reduce(f, OPF_R, OPF_A));
        EACH_UNARY(OPF_LIMBS, mcv_opf_from_bytes(f, OPF_R, (const uint8_t *)a));
        EACH_UNARY(OPF_LIMBS, mcv_opf_to_bytes(f, (uint8_t *)r, OPF_A));
        MARK();
    }
}
