/* The program whose flash is measured: keys, ECDH, signing and verification on CURVE. Without
 * CURVE it is the empty program that the figure leaves out. It is linked, never run. */
#include <motecurve.h>

#ifdef CURVE

int main(void)
{
    uint8_t bytes[2 * MCV_MAX_SCALAR_BYTES];
    return mcv_keygen(&CURVE, bytes, bytes, bytes) != MCV_OK ||
           mcv_ecdh(&CURVE, bytes, bytes, bytes) != MCV_OK ||
           mcv_sign_message(&CURVE, bytes, bytes, bytes, 1) != MCV_OK ||
           mcv_verify_message(&CURVE, bytes, bytes, bytes, 1) != MCV_OK;
}

#else

int main(void)
{
    return 0;
}

#endif
