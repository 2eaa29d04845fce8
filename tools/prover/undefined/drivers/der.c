/* The two public functions of DER. Within read_sequence this only has to find reads of what is not
 * initialized, since WP rules out all else. write_integer is replaced by its contract. */
#include "curve.h"
#include "der_contracts.h"

#define DER_BYTES MCV_DER_MAX_BYTES(SCALAR_BYTES)

/* As large as an object can be: its length must be a difference of pointers, too. */
static uint8_t longest_input[SIZE_MAX / 2];

static mcv_status decode_signature(const uint8_t *der, size_t len)
{
    uint8_t sig[2 * SCALAR_BYTES];

    const mcv_status status = mcv_signature_from_der(&CURVE, sig, der, len);
    MUST_BE_SET(sig);
    return status;
}

/* The wrapper only hands its input on. Buffers that end with the input show that it reads none of
 * it itself, and adds nothing to its length. */
static void decode_signatures(void)
{
    uint8_t der[DER_BYTES];
    size_t len;

    ANY(der);
    MAY_SUCCEED(decode_signature(der, sizeof der));
    must_hold(decode_signature(der + sizeof der, 0) == MCV_ERR_DER);
    ANY(longest_input);
    ANY(len);
    if (len <= sizeof longest_input) {
        MAY_SUCCEED(decode_signature(longest_input, len));
    }
}

static void encode_signature(void)
{
    uint8_t sig[2 * SCALAR_BYTES];
    uint8_t der[DER_BYTES];
    size_t capacity;
    size_t len;

    ANY(sig);
    ANY(capacity);
    if (capacity < sizeof der) {
        must_hold(mcv_signature_to_der(&CURVE, NULL, &len, capacity, sig) == MCV_ERR_LENGTH);
    } else if (mcv_signature_to_der(&CURVE, der, &len, capacity, sig) == MCV_OK) {
        must_hold(len <= sizeof der);
        MARK();
    }
}

int main(void)
{
    decode_signatures();
    encode_signature();
    MARK();
}
