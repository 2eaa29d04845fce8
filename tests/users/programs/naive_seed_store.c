/* What examples/seed_store must not do: it saves the next seed after it has used this one. Without
 * a loss of power, the two give the same output. */
#include "../../../examples/seed_store/seed_store.h"
#include "../../../examples/seed_store/storage.h"
#include "../../../examples/serial.h"

int main(void)
{
    mcv_drbg d;
    uint8_t seed[SEED_BYTES];
    uint8_t challenge[16];

    for (uint16_t i = 0; i < SEED_BYTES; i++) {
        seed[i] = storage_read(i);
    }
    if (mcv_drbg_init(&d, seed, sizeof seed, NULL, 0) != MCV_OK ||
        mcv_drbg_generate(&d, seed, sizeof seed, NULL, 0) != MCV_OK ||
        mcv_drbg_generate(&d, challenge, sizeof challenge, NULL, 0) != MCV_OK) {
        return EXIT_FAILURE;
    }
    serial_write(challenge, sizeof challenge);
    for (uint16_t i = 0; i < SEED_BYTES; i++) {
        storage_write(i, seed[i]);
    }
    return 0;
}
