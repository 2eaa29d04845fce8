"""Writes each Weierstrass curve's file of constants, fixed-base table included."""

from collections.abc import Iterable
from dataclasses import dataclass

from . import glv
from .c_source import flash_array, modulus, padded, word_count, words
from .comb import Comb

Point = tuple[int, int]


@dataclass(frozen=True)
class Curve:
    """y^2 = x^3 + a x + b modulo p, with a generator g of prime order n."""

    name: str
    source: str
    p: int
    b: int
    n: int
    g: Point
    comb: Comb  # as large as the flash budgets have room for
    larger_comb: Comb | None = None  # for 16-bit limbs, whose budgets are larger
    montgomery: bool = False  # the form of the field's elements
    beta: int = 0  # if not 0, (beta x, y) is the eigenvalue times (x, y)
    eigenvalue: int = 0

    @property
    def a(self) -> int:
        return 0 if self.beta else -3

    def element(self, value: int) -> int:
        return (value << (32 * word_count(self.p))) % self.p if self.montgomery else value

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2) = first, second
        if first == second:
            slope = (3 * x1 * x1 + self.a) * pow(2 * y1, -1, self.p)
        else:
            slope = (y2 - y1) * pow(x2 - x1, -1, self.p)
        x3 = (slope * slope - x1 - x2) % self.p
        return x3, (slope * (x1 - x3) - y1) % self.p

    def times_g(self, k: int) -> Point:
        total = self.g
        for bit in bin(k % self.n)[3:]:
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, self.g)
        return total


CURVES = (
    Curve(
        name="secp160r1",
        source="SEC 2, version 1.0",
        p=2**160 - 2**31 - 1,
        b=0x1C97BEFC54BD7A8B65ACF89F81D4D4ADC565FA45,
        n=0x0100000000000000000001F4C8F927AED3CA752257,
        g=(
            0x4A96B5688EF573284664698968C38BB913CBFC82,
            0x23A628553168947D59DCC912042351377AC5FB32,
        ),
        comb=Comb(teeth=5, blocks=3),
    ),
    Curve(
        name="p192",
        source="FIPS 186-4",
        p=2**192 - 2**64 - 1,
        b=0x64210519E59C80E70FA7E9AB72243049FEB8DEECC146B9B1,
        n=0xFFFFFFFFFFFFFFFFFFFFFFFF99DEF836146BC9B1B4D22831,
        g=(
            0x188DA80EB03090F67CBF20EB43A18800F4FF0AFD82FF1012,
            0x07192B95FFC8DA78631011ED6B24CDD573F977A11E794811,
        ),
        comb=Comb(teeth=5, blocks=3),
    ),
    Curve(
        name="p256",
        source="FIPS 186-4",
        p=2**256 - 2**224 + 2**192 + 2**96 - 1,
        b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
        n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
        g=(
            0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
            0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
        ),
        comb=Comb(teeth=5, blocks=2),
        larger_comb=Comb(teeth=6, blocks=2),
        montgomery=True,
    ),
    Curve(
        name="opf160_glv",
        source="docs/curves.md",
        p=0xFF51 * 2**144 + 1,
        b=10,
        n=0xFF5100000000000000006A92D0A9AE5E1FD462B3,
        g=(2, 0x0CB5BA4CA9B6988E98F1127FD7129BDB180F749A),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x0EB9978168CC3A7992AD00A29DF1DCBA6A69FEE6,
        eigenvalue=0xAC4416C3D631BA4983EB0ED28ABA4AA0A26B619A,
    ),
    Curve(
        name="opf192_glv",
        source="docs/curves.md",
        p=0xF684 * 2**176 + 1,
        b=7,
        n=0xF683FFFFFFFFFFFFFFFFFFFF0EFFB5258B3F3F50D913FC23,
        g=(1, 0x735C2651C6F95C01248904438349307A8118D49C488ABF1E),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x09B16C91B9F0B2D3A4620BF62C767B4248AFFFBCA28CD4A4,
        eigenvalue=0x8442E65844C133A58EE001E27F97A1CE56B30220AD55BF07,
    ),
    Curve(
        name="opf224_glv",
        source="docs/curves.md",
        p=0xC5D3 * 2**208 + 1,
        b=37,
        n=0xC5D2FFFFFFFFFFFFFFFFFFFFFFFE3E943A207117FEC7CE03F5897937,
        g=(1, 0x4A9B43B6654E4E8A8EB5A3107AE747AA05F298388DC17638B9BD4A30),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x0AD03BCAED10EC14F3869FD809EB69BA2F65C0DA826CA86ECA26A6F1,
        eigenvalue=0xB677061F299C45CC39344EAE689C1BC1307EDFC44A50F9A397442F47,
    ),
    Curve(
        name="opf256_glv",
        source="docs/curves.md",
        p=0xAB90 * 2**240 + 1,
        b=7,
        n=0xAB8FFFFFFFFFFFFFFFFFFFFFFFFFFFFE5D03182B6CA5ED43EA127C68A8AC5841,
        g=(1, 0x7E2BE868EACFCE0DE247A1E8982860DA9DA7D9A8EDB2FA623E8E86CC997A6562),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x3EF643FB3C0973E6142141FB9E253D7D8BEE043E66E56BAF882E4752ED526DB0,
        eigenvalue=0x87B2C9D72CB60EAAC53721892D55485BF14665670B00A1051931A6469107C978,
    ),
)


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
    return {f"lib/generated/curve_{curve.name}.c": constants(curve) for curve in CURVES}
