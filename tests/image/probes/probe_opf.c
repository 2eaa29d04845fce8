/* What the harness cannot lay out by itself for Optimal Prime Fields. */
#include <motecurve/opf.h>

#include "../../../lib/field/field.h"
#include "../../../lib/opf/opf_prime.h"

unsigned probe_opf_field_bytes(void)
{
    return sizeof(mcv_field);
}

/* A descriptor with p alone, which is all that a kernel may read. Its limbs follow it. */
void probe_opf_field(mcv_field *f, unsigned u, unsigned bits)
{
    mcv_limb *p = (mcv_limb *)(f + 1);

    memset(f, 0, sizeof *f + bits / 8);
    f->p.bits = (uint16_t)bits;
    f->p.bytes = (uint8_t)(bits / 8);
    f->p.limbs = (uint8_t)MCV_LIMBS(bits);
    f->p.inverse = 1;
    f->top = (mcv_limb)((mcv_limb)u << (MCV_LIMB_BITS - 16));
    p[0] = 1;
    p[f->p.limbs - 1] = f->top;
}

/* For a processor whose arguments have 16 bits. */
mcv_status probe_opf_init(mcv_opf *f, size_t size, unsigned u_high, unsigned u_low, size_t bits)
{
    return mcv_opf_init(f, size, (uint32_t)u_high << 16 | u_low, bits);
}

/* The search for a base reads no scratch space, so this field needs none. */
unsigned probe_opf_proth_base(unsigned u, unsigned bits)
{
    mcv_opf f;
    f.p.u = (uint16_t)u;
    f.p.extra_bytes = (uint16_t)(bits / 8 - MCV_OPF_MIN_BYTES);
    return mcv_opf_proth_base_var(&f);
}
