/* Inversion by division steps: Bernstein and Yang, "Fast constant-time gcd computation and modular
 * inversion" (2019), in the form that starts with delta = 1/2.
 *
 * To invert a, start from (f, g) = (m, a) and (d, e) = (0, 1). One step is
 *
 *     (delta, f, g) = (1 - delta, g, (g - f) / 2)               if delta > 0 and g is odd,
 *     (delta, f, g) = (1 + delta, f, (g + (g mod 2) f) / 2)     otherwise,
 *
 * and (d, e) follow modulo m, so that f = d a and g = e a always hold. In the end g = 0 and
 * f = +-1, so +-d is the inverse. A batch of steps depends on the low limbs alone, and yields a
 * matrix that is then applied to the whole numbers.
 */
#include "inverse.h"

#define BATCH_MASK ((mcv_limb)(MCV_ALL_ONES >> 2))

#if !MCV_ASM_INVERSE

void mcv_inverse_combine(mcv_limb *x, const mcv_limb *y, const mcv_limb *m, const mcv_limb k[3],
                         mcv_count n)
{
    /* For negative k, k x = |k| ~x + |k|, so every product is unsigned. */
    const mcv_limb *const term[3] = {x, y, m};
    const mcv_count terms = m != NULL ? 3 : 2;
    mcv_mask negative[3];
    mcv_limb size[3];
    mcv_limb carry = 0;
    mcv_limb low = 0;

    for (mcv_count t = 0; t < terms; t++) {
        negative[t] = mcv_mask_negative(k[t]);
        size[t] = mcv_negate_if(k[t], negative[t]);
        carry = (mcv_limb)(carry + (size[t] & negative[t]));
    }
    for (mcv_count i = 0; i < n; i++) {
        mcv_wide sum = carry; /* below B + (B - 1)^2 for limbs below B, by the bound on k */
        for (mcv_count t = 0; t < terms; t++) {
            sum += mcv_limb_product(term[t][i] ^ negative[t], size[t]);
        }
        if (i != 0) {
            x[i - 1] = (mcv_limb)(low >> MCV_BATCH_STEPS | (mcv_limb)sum << 2);
        }
        low = (mcv_limb)sum;
        carry = mcv_high_limb(sum);
    }
    x[n - 1] = (mcv_limb)(low >> MCV_BATCH_STEPS | mcv_mask_negative(low) << 2);
}

#endif

/* Runs one batch on the low limbs of f and g, with `ahead` = delta - 1/2, and returns the new
 * `ahead`. Scaled by 2^MCV_BATCH_STEPS, the new f is to_f[0] f + to_f[1] g and the new g is
 * to_g[0] g + to_g[1] f. In each row the sizes sum to at most 2^MCV_BATCH_STEPS. */
static MCV_NOINLINE mcv_limb division_steps(mcv_limb *to_f, mcv_limb *to_g, mcv_limb f, mcv_limb g,
                                            mcv_limb ahead)
{
    mcv_limb ff = 1;
    mcv_limb fg = 0;
    mcv_limb gf = 0;
    mcv_limb gg = 1;

    for (mcv_count step = 0; step < MCV_BATCH_STEPS; step++) {
        const mcv_mask odd = mcv_mask_odd(g);
        const mcv_mask swap = odd & mcv_not(mcv_mask_negative(ahead));

        /* g += f or g -= f; after a subtraction, f += g makes f the old g. */
        g = (mcv_limb)(g + mcv_negate_if(f & odd, swap));
        gf = (mcv_limb)(gf + mcv_negate_if(ff & odd, swap));
        gg = (mcv_limb)(gg + mcv_negate_if(fg & odd, swap));
        f = (mcv_limb)(f + (g & swap));
        ff = (mcv_limb)((ff + (gf & swap)) << 1);
        fg = (mcv_limb)((fg + (gg & swap)) << 1);
        g >>= 1;
        ahead = (mcv_limb)((ahead ^ swap) + 1U);
    }
    to_f[0] = ff;
    to_f[1] = fg;
    to_g[0] = gg;
    to_g[1] = gf;
    return ahead;
}

/* Applies one row of the matrix: x = (row[0] x + row[1] y) / 2^MCV_BATCH_STEPS, modulo m.
 * x and y lie in (-2m, m), and so does the result. */
static void apply_row_mod(mcv_limb *x, const mcv_limb *y, mcv_limb row[3], const mcv_modulus *m)
{
    const mcv_count n = m->limbs;

    /* Adding m to a negative x or y brings both into (-m, m). Then subtract the least multiple of
     * m that makes the division exact. */
    const mcv_limb lift =
        (mcv_limb)((row[0] & mcv_mask_negative(x[n])) + (row[1] & mcv_mask_negative(y[n])));
    mcv_limb low = 0;
    mcv_limb multiple = lift;
    mcv_limbs_add_product(&low, x, row[0], 1);
    mcv_limbs_add_product(&low, y, row[1], 1);
    mcv_limbs_add_product(&multiple, &low, m->inverse, 1);
    row[2] = (mcv_limb)(lift - (multiple & BATCH_MASK));
    mcv_inverse_combine(x, y, m->value, row, (mcv_count)(n + 1U));
}

void mcv_mod_invert(mcv_limb *r, const mcv_modulus *m)
{
    const mcv_count n = m->limbs;
    const mcv_count wide = (mcv_count)(n + 1U);
    mcv_limb to_f[3];
    mcv_limb to_g[3];
    mcv_limb old[MCV_MAX_LIMBS + 1];
    mcv_limb d[MCV_MAX_LIMBS + 1];
    mcv_limb e[MCV_MAX_LIMBS + 1];
    mcv_limb f[MCV_MAX_LIMBS + 1];
    mcv_limb g[MCV_MAX_LIMBS + 1];
    mcv_limb ahead = 0;

    /* (45907 bits + 26313) / 19929 steps are enough for any input (the safegcd-bounds analysis of
     * the libsecp256k1 project). This is never fewer, and needs no division. */
    const unsigned enough = 2U * m->bits + m->bits / 4U + m->bits / 16U + 3U;

    mcv_limbs_copy(f, m->value, wide);
    mcv_limbs_copy(g, r, n);
    g[n] = 0;
    mcv_limbs_zero(d, wide);
    mcv_limbs_zero(e, wide);
    e[0] = 1;

    for (unsigned steps = 0; steps < enough; steps += MCV_BATCH_STEPS) {
        ahead = division_steps(to_f, to_g, f[0], g[0], ahead);
        to_f[2] = to_g[2] = 0;
        mcv_limbs_copy(old, f, wide);
        mcv_inverse_combine(f, g, NULL, to_f, wide);
        mcv_inverse_combine(g, old, NULL, to_g, wide);
        mcv_limbs_copy(old, d, wide);
        apply_row_mod(d, e, to_f, m);
        apply_row_mod(e, old, to_g, m);
        MCV_YIELD();
    }

    /* Bring d into (-m, m), give it the sign of f (g is now 0), and bring it into [0, m). */
    mcv_limbs_add(d, d, m->value, wide, mcv_mask_negative(d[n]));
    mcv_limbs_sub(e, g, d, wide, MCV_ALL_ONES);
    mcv_limbs_copy_if(d, e, wide, mcv_mask_negative(f[n]));
    mcv_limbs_add(r, d, m->value, n, mcv_mask_negative(d[n]));
}
