"""Writes each Montgomery curve's file of constants, fixed-base table included."""

from collections.abc import Iterator
from dataclasses import dataclass

from .c_source import flash_array, modulus, padded, word_count, words

Point = tuple[int, int]

IDENTITY = (0, 1)
COFACTOR_BITS = 3
TEETH = 4
BLOCKS = 3


@dataclass(frozen=True)
class Curve:
    """B v^2 = u^3 + (4 a24 - 2) u^2 + u modulo p, with a base point of odd order.

    Points are those of its Edwards form -x^2 + y^2 = 1 + d x^2 y^2, where y = (u - 1) / (u + 1).
    """

    field: str
    p: int
    a24: int
    top_bit: int  # of a clamped key
    order: int
    base_u: int
    base_x: int

    @property
    def is_opf(self) -> bool:
        return self.field.startswith("opf")

    @property
    def name(self) -> str:
        return f"{self.field}_mont" if self.is_opf else self.field

    @property
    def d(self) -> int:
        return self.divide(1 - self.a24, self.a24)

    @property
    def base(self) -> Point:
        return self.base_x, self.divide(self.base_u - 1, self.base_u + 1)

    @property
    def spacing(self) -> int:
        """Enough for a sign for each free bit of a key, and a positive one above them."""
        return -(-(self.top_bit - COFACTOR_BITS + 1) // (TEETH * BLOCKS))

    def divide(self, a: int, b: int) -> int:
        return a * pow(b, -1, self.p) % self.p

    def is_square(self, a: int) -> bool:
        return pow(a, self.p // 2, self.p) != self.p - 1

    def element(self, value: int) -> int:
        return (value << self.p.bit_length() if self.is_opf else value) % self.p

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2) = first, second
        t = self.d * x1 * x2 * y1 * y2
        return self.divide(x1 * y2 + y1 * x2, 1 + t), self.divide(y1 * y2 + x1 * x2, 1 - t)

    def times(self, k: int, point: Point) -> Point:
        total = IDENTITY
        for bit in f"{k:b}":
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, point)
        return total


def opf(bits: int, u: int, **constants: int) -> Curve:
    return Curve(f"opf{bits}", p=(u << (bits - 16)) + 1, top_bit=bits - 3, **constants)


CURVES = (
    Curve(
        field="curve25519",
        p=2**255 - 19,
        a24=121666,
        top_bit=254,
        order=2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED,
        base_u=9,
        base_x=0x216936D3CD6E53FEC0A4E231FDD6DC5C692CC7609525A7B2C9562D608F25D51A,
    ),
    opf(
        bits=160,
        u=0xFF4C,
        a24=20529,
        order=0x3FD2FFFFFFFFFFFFFFFF8CF9A0C137571A71C473,
        base_u=20,
        base_x=0x9C663EF9EC36144DFB40D0D8DC83A41CAC846C27,
    ),
    opf(
        bits=192,
        u=0xF684,
        a24=51454,
        order=0x3DA0FFFFFFFFFFFFFFFFFFFFE799FE6E829E30E321E1B283,
        base_u=34,
        base_x=0x6A0AE5C2CB52160128D3EADF450EC9EB6B119D065AE23EBE,
    ),
    opf(
        bits=224,
        u=0xC5D3,
        a24=27222,
        order=0x3174BFFFFFFFFFFFFFFFFFFFFFFFB750F6281C765F6457FFCFFA6A0B,
        base_u=93,
        base_x=0x54308D67A2F269FFF2AEFBE05A3D21230DEAA4882237D43F057D99A8,
    ),
    opf(
        bits=256,
        u=0xFFD9,
        a24=55679,
        order=0x3FF63FFFFFFFFFFFFFFFFFFFFFFFFFFF93AB8A2CADF69506A5C502636AD3E42F,
        base_u=5,
        base_x=0x056008DE580BFCB660A6150B828E1985EE82F0FDC8606DD752155581D6B70048,
    ),
)


def check(curve: Curve) -> None:
    """Proves what lib/edwards/edwards_comb.c relies on."""
    x, y = curve.base
    if not curve.is_square(-1) or curve.is_square(curve.d):
        raise ValueError(f"{curve.name}: the Edwards form's addition is not complete")
    if (y * y - x * x - 1 - curve.d * x * x * y * y) % curve.p != 0:
        raise ValueError(f"{curve.name}: the base point is not on the Edwards form")
    if curve.order % 2 == 0 or curve.times(curve.order, curve.base) != IDENTITY:
        raise ValueError(f"{curve.name}: the base point does not have that odd order")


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
    while len(teeth) < TEETH * BLOCKS:
        teeth.append(curve.times(2**curve.spacing, teeth[-1]))
    for first in range(0, len(teeth), TEETH):
        *others, top = teeth[first : first + TEETH]
        points = [top]
        for x, y in others:
            points = [curve.add(point, (sign * x, y)) for sign in (-1, 1) for point in points]
        yield points


def comb_rows(curve: Curve) -> Iterator[int]:
    for points in comb_blocks(curve):
        yield from (curve.divide(y - x, 2) for x, y in points)
        yield from (curve.divide(y + x, 2) for x, y in points)
        yield from (curve.d * x * y for x, y in points)


def comb(curve: Curve) -> str:
    count = word_count(curve.p)
    start = [words(coordinate, count, 4) for coordinate in comb_start(curve)]
    rows = [words(curve.element(value), padded(count), 4) for value in comb_rows(curve)]
    return flash_array(f"{curve.name}_comb", start + rows)


@dataclass(frozen=True)
class Family:
    """The parts of a file that differ between Curve25519 and the curves over an OPF."""

    about: str
    header: str
    definitions: str
    form: str  # the field's members for Montgomery form
    step_flag: str


CURVE25519 = Family(
    about="of RFC 7748",
    header="field_curve25519.h",
    definitions="",
    form="",
    step_flag="MCV_ASM_CURVE25519_STEP",
)


def opf_family(curve: Curve) -> Family:
    name = curve.name
    shift = curve.p.bit_length() - 16
    r_squared = words(curve.element(curve.element(1)), word_count(curve.p), 4)
    return Family(
        about=f"with A = {4 * curve.a24 - 2} and p = {curve.p >> shift} * 2^{shift} + 1",
        header="field_opf.h",
        definitions=f"""\
{flash_array(f"{name}_r_squared", [r_squared])}
mcv_unary_kernel mcv_{name}_mul_a24;

void mcv_{name}_mul_a24(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
{{
    mcv_{curve.field}_mul_small(r, a, {curve.a24}U, f);
}}

""",
        form=f"""\
        .change_form = mcv_montgomery_form,
        .r_squared = {name}_r_squared,
""",
        step_flag="MCV_ASM_OPF_STEPS",
    )


def constants(curve: Curve) -> str:
    check(curve)
    name = curve.name
    family = opf_family(curve) if curve.is_opf else CURVE25519
    return f"""\
/* Generated by tools/generate from tools/generators/curves/montgomery.py. Do not edit. */
/* The curve {name}, {family.about}. */
#include "../field/{family.header}"
#include "../montgomery/montgomery.h"

#if MCV_XCOMB_TEETH != {TEETH} || MCV_XCOMB_BLOCKS != {BLOCKS}
#error "This file was made for another comb."
#endif

/* clang-format off */

{family.definitions}#ifdef {family.step_flag}
#define {name.upper()}_STEP mcv_{name}_step
#else
#define {name.upper()}_STEP mcv_ladder_step
#endif

#ifndef MCV_SMALL
{comb(curve)}#endif

const mcv_xcurve mcv_{name} MCV_FLASH(mcv_{name}) = {{
    .field = {{
        .p = {modulus(curve.p)},
        .add = mcv_{curve.field}_add,
        .sub = mcv_{curve.field}_sub,
        .mul = mcv_{curve.field}_mul,
        .sqr = mcv_{curve.field}_sqr,
{family.form}    }},
    .mul_a24 = mcv_{name}_mul_a24,
    .step = {name.upper()}_STEP,
    .top_bit = {curve.top_bit},
#ifdef MCV_SMALL
    .base_x = {curve.base_u},
#else
    .comb_spacing = {curve.spacing},
    .comb = {name}_comb,
#endif
}};
"""


def files() -> dict[str, str]:
    return {
        f"lib/generated/curve_{curve.name.removeprefix('curve')}.c": constants(curve)
        for curve in CURVES
    }
