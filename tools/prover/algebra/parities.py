"""What is left of a halving, where it is a remainder that the code drops and not a quotient."""

from .polynomials import Monomial, Polynomial
from .system import Equation, System
from .unwinding import WORD, Residue, without


class Parities(Residue):
    """Where a word loses its lowest bit, that bit stays and the rest gives way. p must be odd."""

    def rewrite(self, equation: Equation, monomial: Monomial, solves: bool) -> None:
        high = equation.high
        if high is None or equation.is_solved or equation.bits > 1 or self.system.tops[high] < WORD:
            super().rewrite(equation, monomial, solves)
        elif high in monomial:
            factor = self.terms[monomial] * pow(2, -1, self.p)
            self.add(equation.zero(), without(monomial, high), factor)


def residue_in_bits(system: System, polynomial: Polynomial, p: int) -> Polynomial:
    """What is left of it modulo p, in carries and the bits that shifts push out."""
    return Parities(system, polynomial, p).finish()
