"""Writes the lists of curves that CMake and tools/demo read."""

from collections.abc import Iterable, Sequence

from .families import AnyCurve
from .passage import FIRST, with_passages
from .table import EVERY_CURVE, MONTGOMERY, WEIERSTRASS


def names(curves: Iterable[AnyCurve], between: str = " ") -> str:
    return between.join(curve.name for curve in curves)


def covering(family: Sequence[AnyCurve]) -> list[AnyCurve]:
    """The curves over an OPF share their code, so the smallest stands for them all."""
    smallest = min((curve for curve in family if curve.is_opf), key=lambda curve: curve.p)
    return [curve for curve in family if not curve.is_opf or curve is smallest]


def cmake() -> str:
    return f"""\
# {FIRST}
set(MCV_EVERY_CURVE {names(EVERY_CURVE)})
set(MCV_WEIERSTRASS_CURVES {names(WEIERSTRASS)})
set(MCV_MONTGOMERY_CURVES {names(MONTGOMERY)})

# The Weierstrass curves that OpenSSL has too, and those with an endomorphism.
set(MCV_CURVES {names(curve for curve in WEIERSTRASS if curve.openssl)})
set(MCV_GLV_CURVES {names(curve for curve in WEIERSTRASS if curve.beta)})

# The cheapest curves of each family that reach the source files of all its fields.
set(MCV_COVERING_WEIERSTRASS {names(covering(WEIERSTRASS))})
set(MCV_COVERING_MONTGOMERY {names(covering(MONTGOMERY))})
"""


def shell() -> str:
    return f"""\
standard_curves='{names((curve for curve in EVERY_CURVE if curve.openssl), "|")}'
other_curves='{names((curve for curve in EVERY_CURVE if not curve.openssl), "|")}'
"""


def files() -> dict[str, str]:
    return {"tests/cmake/curves.cmake": cmake()} | with_passages({"tools/demo": shell()})
