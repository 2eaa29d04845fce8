/* Verification of an Ed25519 signature alone. */
#include <motecurve/ed25519.h>

int main(void)
{
    uint8_t bytes[MCV_ED25519_SIGNATURE_BYTES];
    return mcv_ed25519_verify(bytes, bytes, bytes, 1) != MCV_OK;
}
