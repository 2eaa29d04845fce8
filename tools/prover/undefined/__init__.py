"""Proofs by Frama-C that the parsers and the portable fields have no undefined behaviour.

That is: no access out of bounds, no pointer made or compared out of bounds, no read of what is not
initialized, no signed overflow, no shift out of range and no division by zero. Alignment and the
rules on effective types are not checked, and nor is any result.
"""

from collections.abc import Iterator
from pathlib import Path

from generators.curves.table import EVERY_CURVE, MONTGOMERY, WEIERSTRASS

from ..claim import Claim
from . import subjects
from .builds import INT16, LIMB16, LIMB32, OTHER_PRODUCTS, SMALL, Build
from .eva import Analysis
from .wp import Proof

Proofs = Iterator[tuple[str, Analysis | Proof]]  # each with its subject

SAMPLE = {
    (INT16, "p192.field"),
    (INT16, "p256.sec1"),
    (LIMB32, "curve25519.field"),
    (LIMB32, "der.reader"),
}

# Eva's work grows as the square of the length. These are the shortest and the first odd count of
# words. The fixed fields run the same kernels from 160 bits to 256.
OPF_BITS = (64, 96)


def products(root: Path, build: Build) -> Proofs:
    yield "product", subjects.product(root, build)


def fields(root: Path, build: Build) -> Proofs:
    """Where two curves have the same kernels, the Montgomery curve has one more."""
    for name, curve in {curve.field: curve for curve in EVERY_CURVE}.items():
        yield f"{name}.field", subjects.field(root, build, curve)
    yield "fp127.field", subjects.fp127(root, build)


def run_time_fields(root: Path, build: Build) -> Proofs:
    for bits in OPF_BITS:
        yield f"opf{bits}.run_time", subjects.run_time_opf(root, build, bits)


def parsers(root: Path, build: Build) -> Proofs:
    yield "der.reader", subjects.der_reader(root, build)
    for curve in WEIERSTRASS:
        yield f"{curve.name}.sec1", subjects.sec1(root, build, curve)
        yield f"{curve.name}.der", subjects.der(root, build, curve)
        yield f"{curve.name}.der_integer", subjects.der_integer(root, build, curve)
        yield f"{curve.name}.keys", subjects.keys(root, build, curve)
    for xcurve in MONTGOMERY:
        yield f"{xcurve.name}.keys", subjects.xdh(root, build, xcurve)
    yield "ted127.points", subjects.ted127(root, build)
    yield "ed25519.signature", subjects.ed25519(root, build)


def stored_keys(root: Path, build: Build) -> Proofs:
    yield "key_der.refusal", subjects.key_refusal(root, build)
    for curve in EVERY_CURVE:
        yield f"{curve.name}.key_der", subjects.key_der(root, build, curve)
    yield "ed25519.key_der", subjects.ed25519_key_der(root, build)
    yield "status.name", subjects.status_name(root, build)


PARTS = {
    INT16: (products, fields, run_time_fields, parsers, stored_keys),
    LIMB32: (products, fields, run_time_fields, parsers, stored_keys),
    LIMB16: (products, fields, run_time_fields),
    SMALL: (products, fields),
    **dict.fromkeys(OTHER_PRODUCTS, (products,)),
}


def claims(root: Path) -> list[Claim]:
    """Those about the sources in the checkout at `root`."""
    return [
        Claim("c", build.name, subject, proof.prove, in_sample=(build, subject) in SAMPLE)
        for build, parts in PARTS.items()
        for part in parts
        for subject, proof in part(root.resolve(), build)
    ]
