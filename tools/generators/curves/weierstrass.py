"""Writes each Weierstrass curve's file of constants, fixed-base table included."""

from collections.abc import Iterable

from . import glv
from .c_source import flash_array, modulus, padded, word_count, words
from .comb import Comb
from .families import Weierstrass as Curve
from .table import WEIERSTRASS


def array(curve: Curve, what: str, values: Iterable[int], length: int = 0) -> str:
    """Numbers in flash, each as long as p unless another count of words is given."""
    count = length or word_count(curve.p)
    return flash_array(f"{curve.name}_{what}", (words(value, count, 4) for value in values))


def points(curve: Curve, what: str, multiples: Iterable[int]) -> str:
    return array(curve, what, (curve.element(c) for k in multiples for c in curve.times_g(k)))


def comb_table(curve: Curve, comb: Comb) -> str:
    if comb.blocks < 2 or comb.blocks << (comb.teeth - 1) >= 256:
        raise ValueError(f"{curve.name}: a comb has two blocks or more, and under 256 entries")
    if set(comb.collisions(curve.n)) - {(0, 0)}:
        raise ValueError(f"{curve.name}: an addition can fail before the last")
    meeting, *others = comb.meeting_entries(curve.n) or {1}
    if others:
        raise ValueError(f"{curve.name}: the last addition can fail at more than one entry")
    spacing = comb.spacing(curve.n)
    shape = {
        "doubled": f"{curve.name}_doubled",
        "teeth": comb.teeth,
        "spacing": spacing,
        "blocks": comb.blocks,
        "entries": 1 << (comb.teeth - 1),
        "block_signs": comb.teeth * spacing,
    }
    fields = "".join(f"    .{member} = {value}, \\\n" for member, value in shape.items())
    return f"""\
#define {curve.name.upper()}_COMB {{ \\
{fields}}}

{points(curve, "doubled", [2 * meeting])}
{points(curve, "base", comb.multiples(curve.n))}"""


def comb_tables(curve: Curve) -> str:
    table = comb_table(curve, curve.comb)
    if curve.larger_comb is None:
        return table
    larger = comb_table(curve, curve.larger_comb)
    return f"#if MCV_LIMB_BITS == 16\n\n{larger}\n#else\n\n{table}\n#endif\n"


def members(indent: int, **values: object) -> str:
    return "\n".join(f"{' ' * indent}.{member} = {value}," for member, value in values.items())


def point_formulas(curve: Curve) -> str:
    """The curve's own names for the group law, which assembly may take over."""
    name = curve.name
    return f"""\
mcv_doubling mcv_{name}_point_double;
mcv_addition mcv_{name}_point_add;

#ifndef MCV_ASM_{name.upper()}_POINTS
void mcv_{name}_point_double(mcv_limb *p, const mcv_field *f)
{{
    {"mcv_double_a_0" if curve.beta else "mcv_double_a_minus_3"}(p, f);
}}

void mcv_{name}_point_add(mcv_limb *p, mcv_limb *q, const mcv_field *f)
{{
    mcv_add_mixed(p, q, f);
}}
#endif
"""


def standard_law(curve: Curve) -> tuple[str, str]:
    """What a curve with a = -3 defines to multiply a point, and the members that name it."""
    step = f"mcv_{curve.name}_ladder_step"
    definitions = f"""\
mcv_z_free_kernel {step};

#if MCV_Z_FREE_LADDER && !defined(MCV_ASM_{curve.name.upper()}_LADDER)
void {step}(mcv_ladder *w, mcv_mask swap, const mcv_field *f)
{{
    mcv_z_free_step(w, swap, f);
}}
#endif
"""
    return definitions, f"#if MCV_Z_FREE_LADDER\n{members(4, ladder_step=step)}\n#endif"


def glv_law(curve: Curve) -> tuple[str, str]:
    """The same for a curve with an endomorphism."""
    if curve.times_g(curve.eigenvalue) != (curve.beta * curve.g[0] % curve.p, curve.g[1]):
        raise ValueError(f"{curve.name}: beta does not go with the eigenvalue")
    split = glv.split_constants(curve.n, curve.eigenvalue)
    roots = [curve.element(pow(curve.beta, power, curve.p)) for power in range(3)]
    law = members(
        4,
        glv_lattice=f"{curve.name}_lattice",
        glv_roots=f"{curve.name}_roots",
        glv_multiply="mcv_glv_multiply",
        glv_multiply_jointly="mcv_glv_multiply_jointly",
        glv_public_sum_var="mcv_glv_public_sum_var",
    )
    length = word_count(curve.p)
    lattice = array(curve, "lattice", split, length // 2 + 1)
    return lattice + "\n" + array(curve, "roots", roots, padded(length)), law


def constants(curve: Curve) -> str:
    if curve.p.bit_length() % 32 != 0:
        raise ValueError(f"{curve.name}: p lacks its array's top bit, which field.h requires")
    name = curve.name
    kernels = name.removesuffix("_glv")
    field = {kernel: f"mcv_{kernels}_{kernel}" for kernel in ("add", "sub", "mul", "sqr")}
    arrays = [array(curve, "b", [curve.element(curve.b)])]
    n_r_squared = pow(2, 64 * word_count(curve.n), curve.n)
    if curve.montgomery:
        arrays.append(array(curve, "p_r_squared", [curve.element(curve.element(1))]))
        field["change_form"] = "mcv_montgomery_form"
        field["r_squared"] = f"{name}_p_r_squared"
    if curve.p % 4 == 1:
        field["root_var"] = "mcv_lucas_root_var"
    definitions, law = glv_law(curve) if curve.beta else standard_law(curve)
    field_header, law_header = ("opf", "glv") if curve.beta else (name, "point")
    halving = "#ifndef MCV_SMALL"
    if not curve.beta:  # then only the doubling in C halves
        halving = f"#if !defined(MCV_SMALL) && !defined(MCV_ASM_{name.upper()}_POINTS)"
    numbers = "\n".join(arrays)
    return f"""\
/* Generated by tools/generate from tools/generators/curves/weierstrass.py. Do not edit. */
/* The curve {name} of {curve.source}. Words run from least to most significant. */
#include "../field/field_{field_header}.h"
#include "../weierstrass/{law_header}.h"

/* clang-format off */

{numbers}
#ifdef MCV_SMALL

{points(curve, "base", [1])}
#else

{array(curve, "n_r_squared", [n_r_squared], word_count(curve.n))}
{comb_tables(curve)}
{point_formulas(curve)}
{definitions}
MCV_WITH_TABLE({name}_with_table, {curve.p.bit_length()})

#endif

const mcv_curve mcv_{name} MCV_FLASH(mcv_{name}) = {{
    .field = {{
        .p = {modulus(curve.p)},
{members(8, **field)}
{halving}
        .half = mcv_{kernels}_half,
#endif
    }},
    .order = {{
        .n = {modulus(curve.n)},
#ifndef MCV_SMALL
        .r_squared = {name}_n_r_squared,
#endif
    }},
    .b = {name}_b,
    .base = {name}_base,
    .minus_a = {-curve.a},
#ifndef MCV_SMALL
    .comb = {name.upper()}_COMB,
    .point_double = mcv_{name}_point_double,
    .point_add = mcv_{name}_point_add,
    .with_table = {name}_with_table,
{law}
#endif
}};
"""


def files() -> dict[str, str]:
    return {f"lib/generated/curve_{curve.name}.c": constants(curve) for curve in WEIERSTRASS}
