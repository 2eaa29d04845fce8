/* Tells the harness the sizes of Ed25519's objects. */
#include <motecurve/ed25519.h>

unsigned probe_ed25519_key_bytes(void)
{
    return sizeof(mcv_ed25519_key);
}

unsigned probe_ed25519_verifier_bytes(void)
{
    return sizeof(mcv_ed25519_verifier);
}
