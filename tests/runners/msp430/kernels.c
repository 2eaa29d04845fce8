/* Runs each field's assembly on its own results, and prints a checksum of them in binary, for
 * comparison with mspdebug. No kernel here reads its last argument. */
#include <stdio.h>

#include "../../../lib/bignum/inverse.h"
#include "../../../lib/bignum/select.h"
#include "../../../lib/field/field_curve25519.h"
#include "../../../lib/field/field_p192.h"
#include "../../../lib/field/field_p256.h"
#include "../../../lib/field/field_secp160r1.h"
#include "../../../lib/ted127/fp127.h"

#define LIMBS MCV_LIMBS(256)

static mcv_limb numbers[2 * LIMBS];
static mcv_limb *const x = numbers;
static mcv_limb *const y = numbers + LIMBS;

static void mix(mcv_binary_kernel *mul, mcv_unary_kernel *sqr, mcv_binary_kernel *add,
                mcv_binary_kernel *sub)
{
    mul(x, x, y, NULL);
    add(y, y, x, NULL);
    sqr(x, x, NULL);
    sub(y, y, x, NULL);
}

int main(void)
{
    mcv_limb chosen[LIMBS];
    mcv_limb sum = 0;

    for (mcv_count i = 0; i < 2 * LIMBS; i++) {
        numbers[i] = sum += 0x9e39;
    }
    mix(mcv_p256_mul, mcv_p256_sqr, mcv_p256_add, mcv_p256_sub);
    mix(mcv_p192_mul, mcv_p192_sqr, mcv_p192_add, mcv_p192_sub);
    mix(mcv_secp160r1_mul, mcv_secp160r1_sqr, mcv_secp160r1_add, mcv_secp160r1_sub);
    mix(mcv_curve25519_mul, mcv_curve25519_sqr, mcv_curve25519_add, mcv_curve25519_sub);
    mcv_fp2_mul(x, x, y);
    mcv_fp2_sqr(y, y);
    x[0] = (mcv_limb)(x[0] << 2 | 2U); /* so that f is odd */
    mcv_inverse_batch(0, x, y, 0, LIMBS - 1);
    mcv_select(chosen, numbers, LIMBS, 2, 1);
    sum = mcv_limbs_add_product(x, chosen, sum, LIMBS);

    for (mcv_count i = 0; i < LIMBS; i++) {
        sum += x[i];
    }
    for (mcv_count bit = 0; bit < 16; bit++, sum <<= 1) {
        putchar(sum >> 15 != 0 ? '1' : '0');
    }
    putchar('\n');
    return 0;
}
