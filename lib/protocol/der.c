/* Signatures in DER: SEQUENCE { r INTEGER, s INTEGER }. Every length is below 128, so it takes one
 * byte, and the long form of a length is never the shortest encoding of a signature in range. */
#include <motecurve/encoding.h>

#include "decode.h"

#define TAG_INTEGER  0x02U
#define TAG_SEQUENCE 0x30U
#define HEADER_BYTES 2U
#define TOP_BIT      0x80U

static mcv_status check_signature_range(const mcv_curve *in_flash, const uint8_t *sig)
{
    mcv_curve c;
    mcv_limb r[MCV_MAX_LIMBS];
    mcv_limb s[MCV_MAX_LIMBS];

    mcv_curve_load(&c, in_flash);
    return mcv_decode_signature(r, s, sig, &c);
}

/* Writes a nonzero integer of `size` bytes, and returns the end of what it wrote. */
static uint8_t *write_integer(uint8_t *out, const uint8_t *value, size_t size)
{
    for (; *value == 0; value++) {
        size--;
    }
    const size_t sign_bytes = *value >= TOP_BIT ? 1 : 0;
    out[0] = TAG_INTEGER;
    out[1] = (uint8_t)(sign_bytes + size);
    out[2] = 0;
    out += HEADER_BYTES + sign_bytes;
    memcpy(out, value, size);
    return out + size;
}

mcv_status mcv_signature_to_der(const mcv_curve *c, uint8_t *der, size_t *der_len, size_t capacity,
                                const uint8_t *sig)
{
    const size_t size = mcv_scalar_bytes(c);
    uint8_t raw[2 * MCV_MAX_SCALAR_BYTES];

    if (capacity < MCV_DER_MAX_BYTES(size)) {
        return MCV_ERR_LENGTH;
    }
    const mcv_status status = check_signature_range(c, sig);
    *der_len = 0;
    if (status == MCV_OK) {
        memcpy(raw, sig, 2 * size); /* der may be sig */
        uint8_t *end = write_integer(der + HEADER_BYTES, raw, size);
        end = write_integer(end, raw + size, size);
        *der_len = (size_t)(end - der);
        der[0] = TAG_SEQUENCE;
        der[1] = (uint8_t)(*der_len - HEADER_BYTES);
    }
    return mcv_zero_on_failure(der, MCV_DER_MAX_BYTES(size), status);
}

/* Reads a non-negative integer into `size` zeroed bytes. One that is too long leaves them zero,
 * which is out of range too. Returns the end of what it read, or null if it is malformed. */
static const uint8_t *read_integer(uint8_t *value, size_t size, const uint8_t *in,
                                   const uint8_t *end)
{
    const size_t left = (size_t)(end - in);
    if (left <= HEADER_BYTES || in[0] != TAG_INTEGER || in[1] == 0 || in[1] > left - HEADER_BYTES ||
        in[2] >= TOP_BIT) {
        return NULL;
    }
    size_t len = in[1];
    in += HEADER_BYTES;
    if (len > 1 && in[0] == 0) {
        if (in[1] < TOP_BIT) {
            return NULL;
        }
        in++;
        len--;
    }
    if (len <= size) {
        memcpy(value + size - len, in, len);
    }
    return in + len;
}

static int read_sequence(uint8_t *sig, size_t size, const uint8_t *der, size_t len)
{
    if (len < HEADER_BYTES || der[0] != TAG_SEQUENCE || der[1] >= TOP_BIT ||
        der[1] != len - HEADER_BYTES) {
        return 0;
    }
    const uint8_t *end = der + len;
    const uint8_t *second = read_integer(sig, size, der + HEADER_BYTES, end);
    return second != NULL && read_integer(sig + size, size, second, end) == end;
}

mcv_status mcv_signature_from_der(const mcv_curve *c, uint8_t *sig, const uint8_t *der, size_t len)
{
    const size_t size = mcv_scalar_bytes(c);
    uint8_t raw[2 * MCV_MAX_SCALAR_BYTES]; /* sig may be der */

    memset(raw, 0, sizeof raw);
    const mcv_status status =
        read_sequence(raw, size, der, len) ? check_signature_range(c, raw) : MCV_ERR_DER;
    memcpy(sig, raw, 2 * size);
    return mcv_zero_on_failure(sig, 2 * size, status);
}
