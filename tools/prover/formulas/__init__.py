"""Proves the fused formulas from their linked code: doublings, additions and ladder steps."""

from collections import Counter
from functools import partial

from ..builds import Build
from ..claim import Claim
from ..fields import FIELDS, Field
from .conventions import CONVENTIONS
from .execution import Execution
from .table import Formula, formulas_of

SAMPLE = {("cortex-m4", "p256"), ("cortex-m4", "curve25519"), ("msp430-mpy32", "curve25519")}


def assembled(build: Build) -> list[Formula]:
    """The formulas that the build has in assembly."""
    files = build.functions()
    return [
        formula
        for field in FIELDS
        for formula in formulas_of(field)
        if ".S." in files.get(formula.function, "")
    ]


def prove_formulas(build: Build, field: Field, functions: frozenset[str]) -> str:
    """In one process, so that a routine which they share is proved once."""
    formulas = [formula for formula in formulas_of(field) if formula.function in functions]
    image = build.link(f"formulas_{field.name}", {*functions, field.curve} - {""})
    processor = build.processor
    for formula in formulas:
        Execution(formula, processor.machine(image), CONVENTIONS[processor.target]).prove()
    cases = Counter(formula.function for formula in formulas)
    return ", ".join(name + f" ({count} cases)" * (count > 1) for name, count in cases.items())


def claims(build: Build) -> list[Claim]:
    """One for each curve."""
    functions: dict[Field, set[str]] = {}
    for formula in assembled(build):
        functions.setdefault(formula.field, set()).add(formula.function)
    return [
        Claim(
            build.processor.target,
            build.name,
            f"{field.name}: formulas",
            partial(prove_formulas, build, field, frozenset(names)),
            in_sample=(build.name, field.name) in SAMPLE,
        )
        for field, names in functions.items()
    ]


def proved_functions(build: Build) -> set[str]:
    return {formula.function for formula in assembled(build)}
