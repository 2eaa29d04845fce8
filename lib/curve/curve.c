#include "curve.h"

#include "../base/flash.h"

void mcv_curve_load(mcv_curve *r, const mcv_curve *in_flash)
{
    mcv_flash_read(r, in_flash, sizeof *r);
}

static size_t modulus_bytes(const mcv_modulus *in_flash)
{
    uint8_t bytes;
    mcv_flash_read(&bytes, &in_flash->bytes, sizeof bytes);
    return bytes;
}

size_t mcv_field_bytes(const mcv_curve *c)
{
    return modulus_bytes(&c->field.p);
}

size_t mcv_scalar_bytes(const mcv_curve *c)
{
    return modulus_bytes(&c->order.n);
}
