/* The device of docs/ed25519.md. It reads its own seed, and then a public key, a signature and a
 * message, which must verify. It writes its own public key, and its signature on "report". */
#include <motecurve/ed25519.h>

#include "../../../examples/serial.h"
#include "../../embedded/check.h"

int sign_once(uint8_t sig[MCV_ED25519_SIGNATURE_BYTES], const uint8_t seed[MCV_ED25519_SEED_BYTES],
              const uint8_t *message, size_t len);
int verify_stream(const uint8_t sig[MCV_ED25519_SIGNATURE_BYTES],
                  const uint8_t pub[MCV_ED25519_PUBLIC_KEY_BYTES]);

size_t read_more(uint8_t *out, size_t capacity)
{
    return fread(out, 1, capacity, stdin);
}

int main(void)
{
    static const uint8_t report[] = "report";
    mcv_ed25519_key key;
    uint8_t seed[MCV_ED25519_SEED_BYTES];
    uint8_t pub[MCV_ED25519_PUBLIC_KEY_BYTES];
    uint8_t sig[MCV_ED25519_SIGNATURE_BYTES];

    serial_read(seed, sizeof seed);
    serial_read(pub, sizeof pub);
    serial_read(sig, sizeof sig);
    CHECK(verify_stream(sig, pub));

    CHECK_OK(mcv_ed25519_keygen(&key, pub, seed));
    CHECK(sign_once(sig, seed, report, sizeof report - 1));
    serial_write(pub, sizeof pub);
    serial_write(sig, sizeof sig);
    return 0;
}
