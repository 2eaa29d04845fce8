"""Writes each Weierstrass curve's file of constants, fixed-base table included."""

import hashlib
from collections.abc import Iterable

from . import glv
from .c_source import braces, flash_array, group, members, modulus, padded, word_count, words
from .comb import Comb
from .families import Weierstrass as Curve
from .families import object_file
from .table import WEIERSTRASS

FEWEST_BITS = 160

# Two integers in DER, with three more bytes each, must come to under 128. The counts of 8 bits
# hold more: a result has at most S + 2F bytes, a scanned entry 2F, and a product 2F.
MOST_SCALAR_BYTES = 60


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
    spacing, columns = comb.spacing(curve.n), comb.columns(curve.n)
    if spacing * comb.teeth >= 32 * (word_count(curve.p) + 1):
        raise ValueError(f"{curve.name}: the comb has more signs than a scalar has room for")
    if comb.teeth < 2 or spacing + columns > 256:
        raise ValueError(f"{curve.name}: a comb has two teeth or more, and counts digits in a byte")
    shape = {
        "doubled": f"{curve.name}_doubled",
        "teeth": comb.teeth,
        "spacing": spacing,
        "entries": 1 << (comb.teeth - 1),
        "columns": columns,
    }
    fields = "".join(f"    .{member} = {value}, \\\n" for member, value in shape.items())
    return f"""\
#define {curve.name.upper()}_COMB {{ \\
{fields}}}

{points(curve, "doubled", [2 * meeting])}
{points(curve, "base", comb.multiples(curve.n))}"""


def comb_tables(curve: Curve) -> str:
    """Where a curve has a larger comb, each build takes as much as its budget of flash has room
    for. RV32IM spends more on its products, so it has only one more block of the smaller."""
    table = comb_table(curve, curve.comb)
    if curve.larger_comb is None:
        return table
    middle = Comb(curve.comb.teeth, curve.comb.blocks + 1)
    return f"""\
#if MCV_LIMB_BITS == 16 || MCV_ASM_ARMV6M

{comb_table(curve, curve.larger_comb)}
#elif MCV_ASM_RV32 && MCV_MULTIPLIER_BITS == 32

{comb_table(curve, middle)}
#else

{table}
#endif
"""


def kernel(flag: str, name: str, parameters: str, portable: str) -> str:
    """The curve's own name for a formula, which assembly takes over under that flag."""
    arguments = ", ".join(parameter.split()[-1].lstrip("*") for parameter in parameters.split(","))
    return f"""\
void {name}({parameters});

#ifndef {flag}
void {name}({parameters})
{{
    {portable}({arguments});
}}
#endif
"""


def portable_doubling(curve: Curve) -> str:
    return "mcv_double_a_0" if curve.beta else "mcv_double_a_minus_3"


def point_formulas(curve: Curve) -> str:
    flag = f"MCV_ASM_{curve.name.upper()}_POINTS"
    prefix = f"mcv_{curve.name}_point"
    doubling = portable_doubling(curve)
    field = "const mcv_field *f"
    double = kernel(flag, f"{prefix}_double", f"mcv_limb *p, {field}", doubling)
    operands = f"mcv_limb *p, mcv_limb *q, {field}"
    return f"{double}\n{kernel(flag, f'{prefix}_add', operands, 'mcv_add_mixed')}"


def room(curve: Curve, purpose: str, registers: str) -> str:
    bits = curve.p.bit_length()
    return (
        f"MCV_ROOM({curve.name}_room_to_{purpose}, MCV_CURVE_HEAD({bits}) + {registers}({bits}));"
    )


def standard_methods(curve: Curve) -> tuple[str, str]:
    """What a curve with a = -3 defines to multiply a point, and the members that name it.
    lib/weierstrass/multiply.c takes the ladder for 16-bit limbs, and else the windows."""
    name = curve.name
    step = kernel(
        f"MCV_ASM_{name.upper()}_CO_Z_STEP",
        f"mcv_{name}_co_z_step",
        "mcv_limb *state, mcv_mask swap, const mcv_field *f",
        "mcv_co_z_step",
    )
    ladder = members(
        4,
        co_z_step=f"mcv_{name}_co_z_step",
        room_to_multiply=f"{name}_room",
    )
    windows = members(4, room_to_multiply=f"{name}_room_to_sum")
    return (
        f"#if MCV_LIMB_BITS == 16\n{step}#endif\n\n{room(curve, 'sum', 'MCV_WINDOWS_BYTES')}",
        f"#if MCV_LIMB_BITS == 16\n{ladder}\n#else\n{windows}\n#endif",
    )


def glv_methods(curve: Curve) -> tuple[str, str]:
    """The same for a curve with an endomorphism."""
    if curve.times_g(curve.eigenvalue) != (curve.beta * curve.g[0] % curve.p, curve.g[1]):
        raise ValueError(f"{curve.name}: beta does not go with the eigenvalue")
    length = word_count(curve.p)
    if word_count(curve.n) != length:
        raise ValueError(f"{curve.name}: glv.h needs n to have as many words as p")
    roots = [curve.element(pow(curve.beta, power, curve.p)) for power in range(3)]
    lattice = glv.split_constants(curve.n, curve.eigenvalue)
    numbers = [
        *(words(root, padded(length), 4) for root in roots),
        *(words(half, length // 2 + 1, 4) for half in lattice),
    ]
    definitions = [
        flash_array(f"{curve.name}_endomorphism", numbers),
        f"MCV_GLV_LENDER({curve.name}_lend_spare, {curve.p.bit_length()});",
        room(curve, "multiply", "MCV_GLV_BYTES"),
        room(curve, "sum", "MCV_GLV_SUM_BYTES"),
    ]
    endomorphism = braces(
        4,
        constants=f"{curve.name}_endomorphism",
        split="mcv_glv_split",
        apply_lambda="mcv_glv_apply_lambda",
        lend_spare=f"{curve.name}_lend_spare",
    )
    return "\n".join(definitions), members(
        4,
        multiply="mcv_glv_digits",
        glv=endomorphism,
        room_to_multiply=f"{curve.name}_room_to_multiply",
    )


def check(curve: Curve) -> None:
    """Refuses a curve that the library would compile, and then get wrong."""
    bits = curve.p.bit_length()
    x, y = curve.g
    if bits < FEWEST_BITS:
        raise ValueError(
            f"{curve.name}: no method is checked on a field of under {FEWEST_BITS} bits"
        )
    if curve.scalar_bytes > MOST_SCALAR_BYTES:
        raise ValueError(
            f"{curve.name}: der.c writes each length in one byte, so n may have at most "
            f"{MOST_SCALAR_BYTES} bytes"
        )
    if bits % 32 != 0:
        raise ValueError(f"{curve.name}: p lacks its array's top bit, which the formulas require")
    if curve.p % 4 == 1 and "01" in f"{curve.p - 1:b}"[16:]:
        raise ValueError(
            f"{curve.name}: a square root needs p = 3 (mod 4), or that below its top 16 bits "
            "p - 1 has no 1 after a 0"
        )
    if (curve.p + 1 - curve.n) ** 2 > 4 * curve.p:
        raise ValueError(f"{curve.name}: the group must have n points, with no cofactor")
    if (x**3 + curve.a * x + curve.b - y * y) % curve.p != 0:
        raise ValueError(f"{curve.name}: g is not on the curve")
    if curve.times_g(curve.n - 1) != (x, curve.p - y):
        raise ValueError(f"{curve.name}: g does not have the order n")
    if curve.hash != ("sha256" if bits <= 256 else "sha384"):
        raise ValueError(f"{curve.name}: workspace.h has room for SHA-384 just above 256 bits")
    if curve.scalar_bytes > hashlib.new(curve.hash).digest_size:
        raise ValueError(f"{curve.name}: nonce.inc needs a hash that is as long as n")


def includes(curve: Curve) -> str:
    field = f"field_{'opf' if curve.is_opf else curve.name}.h"
    methods = ("glv" if curve.beta else "co_z_step", "multiply", "point", "square_root")
    shared = [f"weierstrass/{method}.h" for method in methods]
    if curve.hash != "sha256":
        shared = ["protocol/decode.h", "protocol/nonce.h", *shared]
    paths = [f"../field/{field}", "../port/stack_wipe.h", *(f"../{path}" for path in shared)]
    return "".join(f'#include "{path}"\n' for path in paths)


def constants(curve: Curve) -> str:
    check(curve)
    name = curve.name
    r_squared = curve.element(curve.element(1)) if curve.montgomery else 0
    field_definitions, field = group(name, curve.p, curve.field, r_squared, f"{name.upper()}_HALF")
    definitions, methods = glv_methods(curve) if curve.beta else standard_methods(curve)
    common = {"n": modulus(4, curve.n, f"{name}_n")}
    common |= {member: f"{name}_{member}" for member in ("b", "base")}
    if curve.p % 4 == 1:
        common["root_var"] = "mcv_lucas_root_var"
    if curve.lower_s:
        common["lower_s"] = "1"
    if curve.hash != "sha256":
        common["decode_message"] = f"mcv_decode_{curve.hash}_message"
        common["find_nonce"] = f"mcv_find_{curve.hash}_nonce"
    n_r_squared = pow(2, 64 * word_count(curve.n), curve.n)
    return f"""\
/* Generated by tools/generate from tools/generators/curves/weierstrass.py. Do not edit. */
/* The curve {name} of {curve.source}. Words run from least to most significant. */
{includes(curve)}
/* clang-format off */

{field_definitions}
MCV_ROOM({name}_room, MCV_PLAIN_ROOM({curve.p.bit_length()}));

{array(curve, "n", [curve.n], word_count(curve.p) + 1)}
#if !MCV_IS_SMALLEST
{array(curve, "n_r_squared", [n_r_squared], word_count(curve.n))}#endif

{array(curve, "b", [curve.element(curve.b)])}
/* Only the doubling in C halves. */
#if defined(MCV_SMALL) || defined(MCV_ASM_{name.upper()}_POINTS)
#define {name.upper()}_HALF NULL
#else
#define {name.upper()}_HALF mcv_{curve.field}_half
#endif

#ifdef MCV_SMALL

{points(curve, "base", [1])}
#else

{comb_tables(curve)}
{point_formulas(curve)}
{definitions}

#endif

const mcv_curve mcv_{name} MCV_FLASH(mcv_{name}) = {{
{field}
{members(4, **common, minus_a=-curve.a, room=f"{name}_room")}
#if !MCV_IS_SMALLEST
    .n_r_squared = {name}_n_r_squared,
#endif
#ifdef MCV_SMALL
    .room_to_multiply = {name}_room,
    .room_to_sum = {name}_room,
#else
#if MCV_ASM_ARMV6M /* which has no tail calls, so that each name above would cost a frame */
    .point_double = {portable_doubling(curve)},
    .point_add = mcv_add_mixed,
#else
    .point_double = mcv_{name}_point_double,
    .point_add = mcv_{name}_point_add,
#endif
    .comb = {name.upper()}_COMB,
    .room_to_sum = {name}_room_to_sum,
{methods}
#endif
}};
"""


def files() -> dict[str, str]:
    return {f"lib/{object_file(curve)}": constants(curve) for curve in WEIERSTRASS}
