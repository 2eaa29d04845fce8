"""Rewrites a polynomial in ever older variables, by adding multiples of the equations.

Its value never changes, so the bounds of its terms at any step are bounds on what it began as. Any
choice of multiples is sound. These make a chain of carries collapse into a sum of whole numbers:

- To bound it, a quotient gives way to its source, and the remainder stays.
- The remainder gives way where its quotient is known, or where it multiplies a word. The second
  lets Karatsuba's middle product meet the other two.
- To show that it is zero modulo p, every remainder gives way. Then only lost carries are left.
"""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush

from .polynomials import ONE, Monomial, Polynomial
from .system import Equation, System

PRECISION = 1200  # bits after the point; a sum over a whole product needs about 600
WORD = 32  # the least top of a variable that is not a bit or a count of carries


class Unwinding:
    """The polynomial times 2^PRECISION, given that some variables have the values `assumed`."""

    def __init__(
        self, system: System, start: Polynomial, assumed: Mapping[int, int], expands: bool = True
    ) -> None:
        self.expands = expands  # whether a remainder that multiplies a word gives way
        self.system = system
        self.assumed = assumed
        self.terms: dict[Monomial, int] = {}
        self.least = self.most = 0
        self.settled = 0  # the width of the terms that no step will change
        self.masks: dict[int, None] = {}  # those met so far, newest first
        self._limit = len(system.tops)  # variables from here up have had their turn
        self._waiting: dict[int, set[Monomial]] = {}  # by the equation that is next to touch each
        self._turns: list[int] = []  # a heap of those equations, negated
        self.add(start, ONE, 1 << PRECISION)

    @property
    def position(self) -> int:
        """Of the next equation, or -1 at the end."""
        return -self._turns[0] if self._turns else -1

    def add(self, polynomial: Polynomial, cofactor: Monomial, factor: int) -> None:
        for monomial, coefficient in polynomial.items():
            self.add_term(self.system.merged(monomial, cofactor), coefficient * factor)

    def add_term(self, monomial: Monomial, change: int) -> None:
        for variable in monomial if self.assumed else ():
            if variable in self.assumed:
                change *= self.assumed[variable]
                monomial = without(monomial, variable)
        old = self.terms.pop(monomial, 0)
        if new := old + change:
            self.terms[monomial] = new
        if not monomial:
            self.least += change
            self.most += change
            return
        top = self.system.top(monomial)
        if old > 0 or new > 0:
            self.most += (max(new, 0) - max(old, 0)) * top
        if old < 0 or new < 0:
            self.least += (min(new, 0) - min(old, 0)) * top
        if new and not old:
            self._schedule(monomial)

    def _schedule(self, monomial: Monomial) -> bool:
        for variable in reversed(monomial):
            if variable < self._limit and (equation := self.system.equations[variable]):
                if equation.low not in self._waiting:
                    self._waiting[equation.low] = set()
                    heappush(self._turns, -equation.low)
                self._waiting[equation.low].add(monomial)
                return True
        return False

    def step(self) -> None:
        """Uses the newest equation that defines any of the variables."""
        equation = self.system.equations[-heappop(self._turns)]
        assert equation
        self._limit = (equation.high or equation.low) + 1
        waiting = self._waiting[equation.low]
        solves = self.remainder_gives_way(equation, waiting)
        touched = set()
        while waiting:
            monomial = waiting.pop()
            touched.add(monomial)
            if monomial in self.terms:
                self.rewrite(equation, monomial, solves)

        self._limit = equation.low
        for monomial in touched:
            if monomial in self.terms and not self._schedule(monomial):
                self.settled += abs(self.terms[monomial]) * self.system.top(monomial)

    def rewrite(self, equation: Equation, monomial: Monomial, solves: bool) -> None:
        low, high = equation.low, equation.high
        for variable in (high or low, low):
            if variable in monomial and self.system.is_mask(variable, len(monomial) > 1):
                self.masks[variable] = None
        if high is not None and high in monomial and equation.known is not None:
            self.replace(monomial, high, equation.known)
        elif solves and low in monomial:
            self.replace(monomial, low, equation.low_value())
        elif not solves and high and high in monomial and not self.multiplies_word(monomial, high):
            factor = self.terms[monomial] >> equation.bits
            self.add(equation.zero(), without(monomial, high), factor)

    def remainder_gives_way(self, equation: Equation, monomials: Iterable[Monomial]) -> bool:
        low = equation.low
        return equation.is_solved or (
            self.expands
            and any(
                low in m and m in self.terms and self.multiplies_word(m, low) for m in monomials
            )
        )

    def multiplies_word(self, monomial: Monomial, variable: int) -> bool:
        return len(monomial) > 1 and any(
            self.system.tops[other] >= WORD for other in without(monomial, variable)
        )

    def replace(self, monomial: Monomial, variable: int, value: Polynomial) -> None:
        coefficient = self.terms[monomial]
        self.add_term(monomial, -coefficient)
        self.add(value, without(monomial, variable), coefficient)

    def span(self) -> tuple[int, int]:
        """Of the integers between its bounds."""
        return -(-self.least >> PRECISION), self.most >> PRECISION


class Residue(Unwinding):
    """The same modulo p, where bounds mean nothing."""

    def __init__(self, system: System, start: Polynomial, p: int) -> None:
        self.p = p
        super().__init__(system, {}, {})
        self.add(start, ONE, 1)

    def add_term(self, monomial: Monomial, change: int) -> None:
        old = self.terms.pop(monomial, 0)
        if new := (old + change) % self.p:
            self.terms[monomial] = new
            if not old:
                self._schedule(monomial)

    def remainder_gives_way(self, equation: Equation, monomials: Iterable[Monomial]) -> bool:
        return True

    def finish(self) -> Polynomial:
        while self.position >= 0:
            self.step()
        return self.terms


def residue(system: System, polynomial: Polynomial, p: int) -> Polynomial:
    """What is left of it modulo p, in quotients and free variables."""
    return Residue(system, polynomial, p).finish()


def without(monomial: Monomial, variable: int) -> Monomial:
    i = monomial.index(variable)
    return monomial[:i] + monomial[i + 1 :]
