/* The products of limbs and of bytes, in the form that product.h chooses for the build. */
#include "bignum/product.h"
#include "driver.h"

int main(void)
{
    mcv_limb limb[2];
    uint8_t byte[2];

    ANY(limb);
    ANY(byte);
    const mcv_wide products[] = {
        mcv_limb_product(limb[0], limb[1]),
        mcv_limb_low_product(limb[0], limb[1]),
        mcv_byte_product(byte[0], byte[1]),
    };
    MUST_BE_SET(products);
    MARK();
}
