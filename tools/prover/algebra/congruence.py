"""Proves that p divides each output of a circuit, for all inputs.

Unwinding an output modulo p leaves the carries that the code drops. Those of one weight must sum to
a constant, which bounds usually show. The solver takes the last few.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import gcd

from ..code.circuit import Circuit
from .bounds import FEW_MASKS, MANY_MASKS, Effort, is_within
from .parities import residue_in_bits
from .polynomials import Polynomial, affine, plus, single, value_at, variables_of
from .solver import SLICES, are_impossible, stays_within
from .system import Equation, System
from .translation import Translation
from .unwinding import WORD, residue

# Which weights count as near w: the multiples of w / scale, up to `reach` of them.
NEAR = ((1, WORD), (1, 0), (1 << 24, 1 << 56))
MOST_POINTS = 1 << 12  # values of the last carries that are listed for the solver
MOST_SUSPECTS = 4


class UnprovedError(Exception):
    def __init__(self, suspects: Sequence[int], inputs: Sequence[int]) -> None:
        self.suspects = suspects  # the serials of values that the proof could not account for
        self.inputs = inputs  # on which the result is wrong, or none

    def explain(self, origin: Callable[[int], str]) -> str:
        places = list(dict.fromkeys(map(origin, self.suspects)))[:MOST_SUSPECTS]
        verdict = "the result is wrong" if self.inputs else "the result is not proved right"
        return "\n".join([verdict, *(f"unaccounted for: {place}" for place in places)])


@lru_cache(maxsize=256)
def prove_zero(circuit: Circuit, p: int) -> None:
    translation = Translation(circuit)
    system, samples = translation.system, translation.samples
    for output in translation.outputs:
        left = without_exact_quotients(translation, residue(system, output, p), p)
        wrong = [i for i, value in enumerate(samples.of(output)) if value % p]
        if not wrong:
            left = after_lemmas(translation, left, p, FEW_MASKS)
            if not left or solver_proves(system, left, p):
                continue
            if solver_proves(system, residue_in_bits(system, output, p), p):
                continue
            left = after_lemmas(translation, left, p, MANY_MASKS)
            if not left:
                continue
        inputs = [samples.column(v)[wrong[0]] for v in range(circuit.input_count)] if wrong else []
        gates = [system.gates[variable] for variable in variables_of(left)]
        raise UnprovedError([circuit.serials[gate] for gate in gates], inputs)


def after_lemmas(translation: Translation, left: Polynomial, p: int, effort: Effort) -> Polynomial:
    """Settles the quotients that it can, oldest first, and gives what is then left."""
    system = translation.system
    for variable in variables_of(left):
        equation = system.equations[variable]
        for guess, weight in guesses(system, left, variable, p) if equation else ():
            span = translation.samples.span(guess)
            if (
                equation
                and span[0] == span[1]
                and (
                    is_within(system, guess, span, effort)
                    or stays_within(system, guess, span, SLICES[:1])
                )
            ):
                zero = affine(guess, 1, -span[0])
                if {m: c for m, c in zero.items() if variable in m} == single(variable):
                    equation.known = plus(single(variable), zero, -1)
                left = residue(system, plus(left, system.product(zero, weight), -1), p)
                break
    return left


def without_exact_quotients(translation: Translation, left: Polynomial, p: int) -> Polynomial:
    """Where nothing is lost, as in a halving, a quotient is its source divided modulo p."""
    system = translation.system
    for variable in reversed(variables_of(left)):
        equation = system.equations[variable]
        if equation and (variable,) in left and is_exact(translation, equation):
            factor = left[variable,] * pow(1 << equation.bits, -1, p)
            left = residue(system, plus(left, equation.low_value(), factor), p)
    return left


def is_exact(translation: Translation, equation: Equation) -> bool:
    """Whether the remainder is always 0."""
    return translation.samples.span(single(equation.low)) == (0, 0) and not residue(
        translation.system, equation.source, 1 << equation.bits
    )


def guesses(
    system: System, left: Polynomial, variable: int, p: int
) -> Iterator[tuple[Polynomial, Polynomial]]:
    """Sums that may be constant, each with the factor that it has in what is left: the variable
    and the older terms whose weights are near its own."""
    holder = min((monomial for monomial in left if variable in monomial), key=len, default=None)
    if not holder:
        return
    cofactor = tuple(v for v in holder if v != variable and system.tops[v] >= WORD)
    older = {
        rest: coefficient
        for monomial, coefficient in left.items()
        if set(cofactor) <= set(monomial)
        and (rest := tuple(v for v in monomial if v not in cofactor))
        and rest[-1] <= variable
    }
    tried = []
    for scale, reach in NEAR:
        inverse = pow(left[holder], -1, p) * scale
        ratios = {monomial: (c * inverse + reach) % p - reach for monomial, c in older.items()}
        group = {monomial: ratio for monomial, ratio in ratios.items() if ratio <= reach}
        group[tuple(v for v in holder if v not in cofactor)] = scale
        common = gcd(*group.values())
        group = {monomial: ratio // common for monomial, ratio in group.items()}
        if group not in tried:
            tried.append(group)
            yield group, {cofactor: left[holder] * pow(scale // common, -1, p)}


def solver_proves(system: System, left: Polynomial, p: int) -> bool:
    variables = variables_of(left)
    count = 1
    for variable in variables:
        count *= system.tops[variable] + 1
    if not variables or count > MOST_POINTS:
        return False
    choices = product(*(range(system.tops[variable] + 1) for variable in variables))
    points = (dict(zip(variables, values, strict=True)) for values in choices)
    return are_impossible(system, [point for point in points if value_at(left, point) % p])
