/* Key agreement alone, on CURVE. */
#include <motecurve.h>

int main(void)
{
    uint8_t bytes[2 * MCV_MAX_SCALAR_BYTES];
    return mcv_ecdh(&CURVE, bytes, bytes, bytes) != MCV_OK;
}
