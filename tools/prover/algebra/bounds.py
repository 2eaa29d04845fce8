"""Proves bounds on a polynomial in the carries, by unwinding it and by cases of the masks."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from ..code.values import Span
from .polynomials import ONE, Monomial, Polynomial, affine, constant, plus
from .system import Equation, System
from .unwinding import PRECISION, WORD, Unwinding


class Effort(NamedTuple):
    cases: int  # masks that may be assumed at once
    steps: float = inf  # of each unwinding


LOCAL = Effort(1, steps=100)
FEW_CASES = Effort(4)
MANY_CASES = Effort(24)  # a long division has a mask for each bit
MOST_FACTS = 4  # of those, the last ones whose equations are used
ROUNDS = 3  # of choosing each assumption's weight in turn


def narrowed(system: System, polynomial: Polynomial, span: Span) -> Span:
    """The best bounds that unwinding passes through."""
    least, most = span
    unwinding = Unwinding(system, polynomial, {})
    while unwinding.position >= 0 and least < most:
        if unwinding.settled >> PRECISION > most - least:
            break
        unwinding.step()
        lower, upper = unwinding.span()
        least, most = max(least, lower), min(most, upper)
    return least, most


class Rounding(Unwinding):
    """Sets aside whole multiples of small variables as it meets them, which leaves an integer."""

    def __init__(self, system: System, quotient: int, expands: bool) -> None:
        super().__init__(system, {(quotient,): 1}, {}, expands)
        self.quotient = quotient
        self.aside: Polynomial = {}

    def rewrite(self, equation: Equation, monomial: Monomial, solves: bool) -> None:
        if self.quotient not in monomial and self.system.top(monomial) < WORD:
            whole = self.terms[monomial] + (1 << PRECISION - 1) >> PRECISION
            if whole and not (equation.is_solved and monomial[-1] != equation.high):
                self.aside = plus(self.aside, {monomial: whole})
                self.add_term(monomial, -whole << PRECISION)
        if monomial in self.terms:
            super().rewrite(equation, monomial, solves)


def value_of_quotient(system: System, quotient: int) -> tuple[Polynomial | None, list[int]]:
    """It, in older carries, if what unwinding leaves beside those can be only one integer. Also
    the masks that this met."""
    for expands in (False, True):
        unwinding = Rounding(system, quotient, expands)
        while unwinding.position >= 0 and unwinding.settled < 2 << PRECISION:
            unwinding.step()
            least, most = unwinding.span()
            if least == most:
                return plus(unwinding.aside, constant(least)), []
    return None, list(unwinding.masks)


def is_within(
    system: System,
    polynomial: Polynomial,
    span: Span,
    effort: Effort,
    assumed: Mapping[int, int] | None = None,
) -> bool:
    least, most = span
    return all(
        is_never_positive(system, excess, effort, assumed or {})
        for excess in (affine(polynomial, 1, -most), affine(polynomial, -1, least))
    )


def is_never_positive(
    system: System, polynomial: Polynomial, effort: Effort, assumed: Mapping[int, int]
) -> bool:
    """An assumption makes its variable's equation one more fact, which is unwound alongside."""
    goal = Unwinding(system, polynomial, assumed)
    equations = [
        equation for v in list(assumed)[::-1][:MOST_FACTS] if (equation := system.equations[v])
    ]
    facts = [Unwinding(system, equation.zero(), assumed) for equation in equations]
    everything = [goal, *facts]
    steps, next_try = 0, 1
    while True:
        position = max(unwinding.position for unwinding in everything)
        if goal.span()[1] <= 0 or any(fact.least > 0 or fact.most < 0 for fact in facts):
            return True
        is_last = position < 0 or steps >= effort.steps
        if facts and (steps >= next_try or is_last):
            next_try = steps + steps // 3 + 1
            if facts_bound(system, goal.terms, [fact.terms for fact in facts]):
                return True
        if is_last:
            break
        for unwinding in everything:
            if unwinding.position == position:
                unwinding.step()
        steps += 1

    masks = [mask for unwinding in everything for mask in unwinding.masks]
    if not masks or len(assumed) >= effort.cases:
        return False
    return all(
        is_never_positive(system, polynomial, effort, {**assumed, max(masks): v}) for v in (0, 1)
    )


def facts_bound(system: System, goal: Polynomial, facts: Sequence[Polynomial]) -> bool:
    """Whether the goal is below 1 once the best multiples of some zeros are added to it."""
    total = affine(goal, 1 << PRECISION)
    for _ in range(ROUNDS if len(facts) > 1 else 1):
        for fact in facts:
            total = plus(total, fact, best_weight(system, total, fact))
            if system.span(total)[1] >> 2 * PRECISION <= 0:
                return True
    return False


def best_weight(system: System, total: Polynomial, fact: Polynomial) -> int:
    """The w for which total + w fact has the least upper bound. That bound is convex in w, and
    bends where a coefficient changes its sign."""
    slope = system.span(fact)[0]  # for a very negative w
    bends = sorted(
        (-total.get(monomial, 0) // coefficient, abs(coefficient) * system.top(monomial))
        for monomial, coefficient in fact.items()
        if monomial != ONE
    )
    for weight, change in bends:
        slope += change
        if slope >= 0:
            return weight
    return 0
