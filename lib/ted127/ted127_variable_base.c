/* Constant-time multiplication of any point P of the subgroup: 63 doublings and 63 additions, by a
 * comb whose two teeth are P and phi(P). So entry q is phi(P) + psi^q(P). */
#include "ted127_comb.h"
#include "ted127_constants.h"

#define DIGITS  64
#define ENTRIES 4
#define POINT   ((size_t)MCV_TED_POINT_LIMBS)

/* Makes the entries as working points, with x and y halved. Overwrites p.
 *
 * mcv_ted_add takes (Y + X, Y - X, 2d T) of a point that is not affine, if the other point's Z is
 * first multiplied by 2Z. With 4d T and 4Z it gives twice the denominators. */
static void make_points(mcv_limb *points, mcv_limb *p)
{
    mcv_limbs_copy(points, p, POINT);
    mcv_limbs_copy(points + POINT, p, POINT);
    mcv_ted_apply_psi(points + POINT, 1);

    mcv_ted_phi(p);
    mcv_ted_extend(p);
    mcv_fp2_scale(p + MCV_TED_T, mcv_ted_four_d);
    mcv_fp2_add(p + MCV_TED_Z, p + MCV_TED_Z, p + MCV_TED_Z);
    mcv_fp2_add(p + MCV_TED_Z, p + MCV_TED_Z, p + MCV_TED_Z);

    for (mcv_limb *q = points; q != points + 2 * POINT; q += POINT) {
        mcv_limb *opposite = q + 2 * POINT;

        MCV_YIELD();
        mcv_ted_extend(q);
        mcv_fp2_mul(q + MCV_TED_Z, q + MCV_TED_Z, p + MCV_TED_Z);
        mcv_fp2_copy(opposite + MCV_TED_SUM, q + MCV_TED_DIFFERENCE);
        mcv_fp2_copy(opposite + MCV_TED_DIFFERENCE, q + MCV_TED_SUM);
        mcv_fp2_copy(opposite + MCV_TED_T, q + MCV_TED_T);
        mcv_fp2_copy(opposite + MCV_TED_Z, q + MCV_TED_Z);
        mcv_fp2_negate_if(opposite + MCV_TED_T, MCV_ALL_ONES);
        mcv_ted_add(q, p);
        mcv_ted_add(opposite, p);
    }
}

/* Turns those points into entries, which are shorter and move down. */
static void make_entries(mcv_limb *table)
{
    mcv_limb *entry = table;

    mcv_fp2_divide(table, 2 * ENTRIES);
    for (mcv_limb *q = table; q != table + ENTRIES * POINT; q += POINT) {
        mcv_fp2_mul(q + MCV_TED_G, q + MCV_TED_X, q + MCV_TED_Y);
        mcv_fp2_scale(q + MCV_TED_G, mcv_ted_four_d);
        mcv_fp2_sub(q + MCV_TED_F, q + MCV_TED_Y, q + MCV_TED_X);
        mcv_fp2_add(entry + MCV_TED_SUM, q + MCV_TED_Y, q + MCV_TED_X);
        /* The first entry's difference is in place already, which only this copy allows. */
        mcv_limbs_copy(entry + MCV_TED_DIFFERENCE, q + MCV_TED_F, MCV_FP2_LIMBS);
        mcv_fp2_copy(entry + MCV_TED_T, q + MCV_TED_G);
        entry += MCV_TED_ENTRY_LIMBS;
    }
    MCV_YIELD();
}

static MCV_NOINLINE void add_digits(mcv_limb *p, const mcv_limb *signs, const mcv_limb *table)
{
    uint8_t digits[DIGITS];

    mcv_ted_recode(digits, signs, DIGITS, 2);
    mcv_ted_comb(p, digits, table, ENTRIES, DIGITS, DIGITS);
}

MCV_NOINLINE void mcv_ted_mul_variable_base(mcv_limb *p, mcv_limb *k)
{
    mcv_limb table[ENTRIES * POINT];

    mcv_ted_split(k, mcv_ted_lattice_of_four, 4);
    make_points(table, p);
    make_entries(table);
    add_digits(p, k, table);
}
