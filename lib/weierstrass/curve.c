#include "curve.h"

#include "../port/flash.h"

#if defined(MCV_SMALL) && !MCV_HARVARD

/* A program that only verifies has no other use for memcpy, which can take 300 bytes. */
void mcv_curve_load(mcv_curve *r, const mcv_curve *in_flash)
{
    for (size_t i = 0; i < sizeof *r; i++) {
        ((uint8_t *)r)[i] = ((const uint8_t *)in_flash)[i];
    }
}

#else

void mcv_curve_load(mcv_curve *r, const mcv_curve *in_flash)
{
    mcv_flash_read(r, in_flash, sizeof *r);
}

#endif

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

void mcv_curve_y_squared(mcv_limb *r, const mcv_limb *x, mcv_limb *b, const mcv_curve *c)
{
    const mcv_field *f = &c->field;

    mcv_limbs_read(b, c->b, f->p.limbs);
    mcv_fe_sqr(r, x, f);
    mcv_fe_mul(r, r, x, f);
    mcv_fe_add(r, r, b, f);
    for (mcv_count left = c->minus_a; left != 0; left--) {
        mcv_fe_sub(r, r, x, f);
    }
}

/* By Hasse's bound p < 2n, and n has at least as many limbs as p. */
void mcv_coordinate_to_scalar(mcv_limb *x, const mcv_curve *c)
{
    const mcv_count limbs = c->field.p.limbs;

    mcv_fe_export(x, &c->field);
    if (c->order.n.limbs > limbs) {
        mcv_limbs_zero(x + limbs, (mcv_count)(c->order.n.limbs - limbs));
    }
    mcv_mod_reduce_once(x, 0, &c->order.n);
}
