/* The two encodings of a point of Ted127, from any bytes, with their validation. */
#include "driver.h"
#include "ted127/ted127_encoding.h"

typedef mcv_status point_reader(mcv_limb *p, const uint8_t *in);

static mcv_status read_point(point_reader *reader, uint8_t *in, size_t len)
{
    mcv_limb p[MCV_TED_POINT_LIMBS];

    make_any(in, len);
    const mcv_status status = reader(p, in);
    if (status == MCV_OK) {
        MUST_BE_SET(p);
    }
    return status;
}

int main(void)
{
    uint8_t compressed[MCV_TED127_PUBLIC_KEY_BYTES];
    uint8_t coordinates[2 * MCV_FP2_BYTES];

    MAY_SUCCEED(read_point(mcv_ted_decode_var, compressed, sizeof compressed));
    MAY_SUCCEED(read_point(mcv_ted_read_coordinates_var, coordinates, sizeof coordinates));
}
