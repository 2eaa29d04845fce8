/* write_integer looks for a byte that is not 0. This shows that it always has one, and that it then
 * keeps its contract. */
#include "curve.h"
#include "der_contracts.h"

/* The driver runs no writer after a failure. */
static void refuse_zero_at(size_t offset)
{
    uint8_t sig[2 * SCALAR_BYTES];
    uint8_t der[MCV_DER_MAX_BYTES(SCALAR_BYTES)];
    size_t len;

    ANY(sig);
    memset(sig + offset, 0, SCALAR_BYTES);
    must_hold(mcv_signature_to_der(&CURVE, der, &len, sizeof der, sig) == MCV_ERR_SIGNATURE_RANGE);
}

static void write_after_zeros(size_t zeros)
{
    uint8_t value[SCALAR_BYTES];
    uint8_t out[SCALAR_BYTES + 3];
    uint8_t first;

    ANY(value);
    ANY(first);
    memset(value, 0, zeros);
    if (first != 0) {
        value[zeros] = first;
        write_integer(out, value, sizeof value);
        MARK();
    }
}

int main(void)
{
    refuse_zero_at(0);
    refuse_zero_at(SCALAR_BYTES);
    for (size_t zeros = 0; zeros < SCALAR_BYTES; zeros++) {
        write_after_zeros(zeros);
    }
    MARK();
}
