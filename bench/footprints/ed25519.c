/* Makes an Ed25519 key, signs and verifies. */
#include <motecurve/ed25519.h>

int main(void)
{
    mcv_ed25519_key key;
    uint8_t bytes[MCV_ED25519_SIGNATURE_BYTES];
    return mcv_ed25519_keygen(&key, bytes, bytes) != MCV_OK ||
           mcv_ed25519_sign(bytes, &key, bytes, 1) != MCV_OK ||
           mcv_ed25519_verify(bytes, bytes, bytes, 1) != MCV_OK;
}
