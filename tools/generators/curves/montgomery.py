"""Writes each Montgomery curve's file of constants, fixed-base table included."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .c_source import flash_array, group, padded, word_count, words
from .families import COFACTOR_BITS, IDENTITY, TEETH, Point, object_file
from .families import Montgomery as Curve
from .table import MONTGOMERY


def check(curve: Curve) -> None:
    """Proves what lib/edwards/edwards_comb.c and the curve's object rely on."""
    if curve.top_bit > 255 or curve.base_u > 255:
        raise ValueError(
            f"{curve.name}: an mcv_xcurve has one byte for top_bit, and one for base_u"
        )
    x, y = curve.base
    if not curve.is_square(-1) or curve.is_square(curve.d):
        raise ValueError(f"{curve.name}: the Edwards form's addition is not complete")
    if (y * y - x * x - 1 - curve.d * x * x * y * y) % curve.p != 0:
        raise ValueError(f"{curve.name}: the base point is not on the Edwards form")
    if curve.order % 2 == 0 or curve.times(curve.order, curve.base) != IDENTITY:
        raise ValueError(f"{curve.name}: the base point does not have that odd order")


def check_orders(curve: Curve) -> None:
    """Checks what lib/blinding/point_order.c and xdh_blinded.c rely on."""
    if curve.top_bit // 16 != (curve.p.bit_length() - 1) // 16 or curve.p.bit_length() > 256:
        raise ValueError(f"{curve.name}: p is too long, or top_bit is not in its highest limb")
    for points in (curve.p + 1 - curve.trace, curve.p + 1 + curve.trace):
        prime = points // (8 if points % 8 == 0 else 4)
        if points % 4 != 0 or pow(2, prime - 1, prime) != 1:
            raise ValueError(f"{curve.name}: it and its twist need 4 or 8 times a prime order")
        if not curve.top_bit + 1 - COFACTOR_BITS < prime.bit_length() <= curve.p.bit_length() - 2:
            raise ValueError(f"{curve.name}: an eighth of a key may reach a prime order")


def comb_start(curve: Curve) -> Point:
    """The point that the comb's doublings turn into what its signs leave out of a clamped key.

    Bit i + 1 gives the sign of 2^i. So the signs lack the top bit, and exceed the free bits by the
    weight of the lowest sign.
    """
    rest = 2**curve.top_bit - 2 ** (COFACTOR_BITS - 1)
    return curve.times(rest * pow(2, 1 - curve.spacing, curve.order) % curve.order, curve.base)


def comb_blocks(curve: Curve) -> Iterator[list[Point]]:
    """Each block's points: its top tooth, plus or minus each other as the index's bits say."""
    teeth = [curve.times(2 ** (COFACTOR_BITS - 1), curve.base)]
    while len(teeth) < TEETH * curve.blocks:
        teeth.append(curve.times(2**curve.spacing, teeth[-1]))
    for first in range(0, len(teeth), TEETH):
        *others, top = teeth[first : first + TEETH]
        points = [top]
        for x, y in others:
            points = [curve.add(point, (sign * x, y)) for sign in (-1, 1) for point in points]
        yield points


def block_rows(curve: Curve, blocks: Iterable[list[Point]]) -> Iterator[int]:
    """The elements of blocks, in the order of lib/edwards/edwards_point.h."""
    for points in blocks:
        yield from (curve.divide(y - x, 2) for x, y in points)
        yield from (curve.divide(y + x, 2) for x, y in points)
        yield from (curve.d * x * y for x, y in points)


def comb_symbol(curve: Curve) -> str:
    """Curve25519's table is not private, since Ed25519 may share it."""
    return f"{curve.name}_comb" if curve.is_opf else f"mcv_{curve.name}_comb"


def comb(curve: Curve, symbol: str) -> str:
    count = word_count(curve.p)
    start = [words(coordinate, count, 4) for coordinate in comb_start(curve)]
    values = block_rows(curve, comb_blocks(curve))
    rows = [words(curve.element(value), padded(count), 4) for value in values]
    return flash_array(symbol, start + rows)


def edwards_formulas(curve: Curve) -> str:
    """The members that a curve's object has only where Curve25519's formulas are fused."""
    prefix = "mcv" if curve.is_opf else f"mcv_{curve.name}"
    return f"""\
#if defined(MCV_ASM_CURVE25519_EDWARDS) && !defined(MCV_SMALL)
    .edwards_double = {prefix}_edwards_double,
    .edwards_add = {prefix}_edwards_add,
#endif
"""


@dataclass(frozen=True)
class Family:
    """The parts of a file that differ between Curve25519 and the curves over an OPF."""

    about: str
    header: str
    definitions: str
    step_flag: str
    invert: str = "mcv_xz_invert_by_kernels"
    divide: str = "mcv_xz_divide_by_kernels"


CURVE25519 = Family(
    about="of RFC 7748",
    header="field_curve25519.h",
    definitions="",
    step_flag="MCV_ASM_CURVE25519_STEP",
    invert="mcv_xz_invert_by_chain",
    divide="mcv_xz_divide_by_chain",
)


def opf_family(curve: Curve) -> Family:
    name = curve.name
    shift = curve.p.bit_length() - 16
    return Family(
        about=f"with A = {4 * curve.a24 - 2} and p = {curve.p >> shift} * 2^{shift} + 1",
        header="field_opf.h",
        definitions=f"""\
void mcv_{name}_mul_a24(mcv_limb *r, const mcv_limb *a, const mcv_field *f);

void mcv_{name}_mul_a24(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{{
    mcv_{curve.field}_mul_small(r, a, {curve.a24}U, f);
}}

""",
        step_flag="MCV_ASM_OPF_STEPS",
    )


def constants(curve: Curve) -> str:
    check(curve)
    check_orders(curve)
    name = curve.name
    family = opf_family(curve) if curve.is_opf else CURVE25519
    r_squared = curve.element(curve.element(1)) if curve.is_opf else 0
    field_definitions, field = group(name, curve.p, curve.field, r_squared, has_formulas=False)
    return f"""\
/* Generated by tools/generate from tools/generators/curves/montgomery.py. Do not edit. */
/* The curve {name}, {family.about}. */
#include "../edwards/edwards_comb.h"
#include "../field/{family.header}"
#include "../port/stack_wipe.h"

#if MCV_XCOMB_TEETH != {TEETH} || MCV_XCOMB_BLOCKS != {curve.blocks}
#error "This file was made for another comb."
#endif

/* clang-format off */

{field_definitions}
MCV_ROOM({name}_room, MCV_XCURVE_ROOM({curve.p.bit_length()}));

{family.definitions}#ifdef {family.step_flag}
#define {name.upper()}_STEP mcv_{name}_step
#else
#define {name.upper()}_STEP mcv_xz_step
#endif

#ifndef MCV_SMALL
{comb(curve, comb_symbol(curve))}#endif

const mcv_xcurve mcv_{name} MCV_FLASH(mcv_{name}) = {{
{field}
    .mul_a24 = mcv_{name}_mul_a24,
    .top_bit = {curve.top_bit},
    .base_x = {curve.base_u},
    .room = {name}_room,
    .trace = {{
{words(curve.trace // 4, 4, 8)}
    }},
#ifdef MCV_ASM_CURVE25519_CHAIN
    .invert = {family.invert},
    .divide = {family.divide},
#endif
#if MCV_NAMES_XZ_STEP
    .step = {name.upper()}_STEP,
#endif
#ifndef MCV_SMALL
    .comb_spacing = {curve.spacing},
    .comb = {comb_symbol(curve)},
#endif
{edwards_formulas(curve)}}};
"""


def files() -> dict[str, str]:
    return {f"lib/{object_file(curve)}": constants(curve) for curve in MONTGOMERY}
