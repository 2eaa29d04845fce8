/* The reading of an Ed25519 signature, public key and digest, from any bytes, with the tables that
 * are made of them. */
#include "ed25519/ed25519_multiply.h"
#include "field/field_curve25519.h"
#include "kernels.h"

/* The curve's object is constant and names its kernels, so their contracts take those names. */
#define BY_CONTRACT(kernel)                                                                        \
    void kernel(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f)             \
    {                                                                                              \
        any_kernel(r, a, b, f);                                                                    \
    }

BY_CONTRACT(mcv_curve25519_add)
BY_CONTRACT(mcv_curve25519_sub)
BY_CONTRACT(mcv_curve25519_mul)

void mcv_curve25519_sqr(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    any_square(r, a, f);
}

#define REGISTERS(first, count)                                                                    \
    (w->registers + ((first) * MCV_ED_LIMBS..((first) + (count)) * MCV_ED_LIMBS - 1))

/* In place of the multiplication, which must find all its inputs set. */
/*@ requires \initialized(REGISTERS(MCV_ED_H, 1));
    requires \initialized(REGISTERS(MCV_ED_S, 1));
    requires \initialized(REGISTERS(MCV_ED_TABLE_OF_A, 2 * MCV_ED_TABLE_REGISTERS));
    assigns *REGISTERS(0, MCV_EDWARDS_ELEMENTS) \from \nothing; */
void mcv_ed25519_sliding_sum_var(mcv_work *w); /* NOLINT(readability-redundant-declaration) */

int main(void)
{
    uint8_t sig[2 * MCV_ED_BYTES];
    uint8_t pub[MCV_ED_BYTES];
    mcv_limb digest[2 * MCV_ED_LIMBS];

    ANY(sig);
    ANY(pub);
    ANY(digest);
    mcv_ed25519_reduce(digest);
    MAY_SUCCEED(mcv_ed25519_check_var(sig, pub, digest));
}
