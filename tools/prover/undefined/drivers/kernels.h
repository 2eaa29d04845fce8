/* The contracts of a field's kernels, which field.c proves for each field. With them in the
 * kernels' place, a square root takes seconds to analyse and not minutes. */
#ifndef KERNELS_H
#define KERNELS_H

#include "driver.h"
#include "field/field.h"

/*@ requires \valid(r + (0 .. f->p.limbs - 1));
    requires \initialized(a + (0 .. f->p.limbs - 1));
    requires \initialized(b + (0 .. f->p.limbs - 1));
    requires r == a || \separated(r + (0 .. f->p.limbs - 1), a + (0 .. f->p.limbs - 1));
    requires r == b || \separated(r + (0 .. f->p.limbs - 1), b + (0 .. f->p.limbs - 1));
    assigns r[0 .. f->p.limbs - 1] \from \nothing;
    ensures \initialized(r + (0 .. f->p.limbs - 1)); */
void any_kernel(mcv_limb *r, const mcv_limb *a, const mcv_limb *b, const mcv_field *f);

static inline void any_square(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{
    any_kernel(r, a, a, f);
}

static inline void use_contracts(mcv_field *f)
{
    f->add = f->sub = f->mul = any_kernel;
    f->sqr = any_square;
}

#endif
