"""Writes the curves' declarations and sizes into the public headers."""

import textwrap
from collections.abc import Iterable

from .families import AnyCurve
from .passage import with_passages
from .table import MONTGOMERY, WEIERSTRASS

COLUMNS = 100


def comment(text: str) -> str:
    lines = textwrap.wrap(f"{text}\0*/", COLUMNS, initial_indent="/* ", subsequent_indent=" * ")
    return "\n".join(lines).replace("\0", " ") + "\n"


def sizes(prefix: str, **values: int) -> str:
    width = max(map(len, values))
    return "".join(f"#define {prefix}_{name:{width}} {value}\n" for name, value in values.items())


def declaration(kind: str, curve: AnyCurve, **values: int) -> str:
    macros = sizes(f"MCV_{curve.name.upper()}", **values)
    return f"{comment(curve.about)}extern const {kind} mcv_{curve.name};\n{macros}"


def paragraphs(*texts: str) -> str:
    return "\n".join(("", *texts, ""))


def weierstrass() -> str:
    declarations = (
        declaration(
            "mcv_curve",
            curve,
            FIELD_BYTES=curve.field_bytes,
            SCALAR_BYTES=curve.scalar_bytes,
            SEED_BYTES=curve.seed_bytes,
            PUBLIC_KEY_BYTES=2 * curve.field_bytes,
            COMPRESSED_BYTES=curve.field_bytes + 1,
            SIGNATURE_BYTES=2 * curve.scalar_bytes,
        )
        for curve in WEIERSTRASS
    )
    bounds = sizes(
        "MCV_MAX",
        FIELD_BYTES=max(curve.field_bytes for curve in WEIERSTRASS),
        SCALAR_BYTES=max(curve.scalar_bytes for curve in WEIERSTRASS),
    )
    about = comment("Upper bounds on F and S, for code that takes the curve as a parameter.")
    return paragraphs(*declarations, about + bounds)


def montgomery() -> str:
    declarations = (declaration("mcv_xcurve", c, BYTES=c.field_bytes) for c in MONTGOMERY)
    bound = sizes("MCV_XDH_MAX", BYTES=max(curve.field_bytes for curve in MONTGOMERY))
    about = comment("An upper bound on F, for code that takes the curve as a parameter.")
    return paragraphs(*declarations, about + bound)


def self_tests(about: str, curves: Iterable[AnyCurve]) -> str:
    return comment(about) + "".join(f"extern const mcv_test mcv_test_{c.name};\n" for c in curves)


def files() -> dict[str, str]:
    signing = (
        "Each makes a key, compresses and decompresses it, agrees a secret, signs, and verifies a "
        "good signature and a bad one. That takes about as long as five key agreements."
    )
    tests = paragraphs(
        self_tests(signing, WEIERSTRASS),
        self_tests("Each makes a key and agrees a secret.", MONTGOMERY),
    )
    return with_passages(
        {
            "include/motecurve/curves.h": weierstrass(),
            "include/motecurve/xdh.h": montgomery(),
            "include/motecurve/self_test.h": tests,
        }
    )
