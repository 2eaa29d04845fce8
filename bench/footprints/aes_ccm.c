/* The same as aes_gcm.c, by CCM. */
#include <motecurve/ccm.h>

int main(void)
{
    uint8_t b[16];
    return mcv_aes_ccm_encrypt(b, b, 16, b, 16, b, 13, b, 16, b, 16) != MCV_OK ||
           mcv_aes_ccm_decrypt(b, b, 16, b, 16, b, 13, b, 16, b, 16) != MCV_OK;
}
