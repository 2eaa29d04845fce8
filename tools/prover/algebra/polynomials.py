"""Polynomials over the integers, in variables that each run from 0 to a top of their own."""

from collections.abc import Iterable, Mapping
from math import prod

from ..code.values import Span

Monomial = tuple[int, ...]  # its variables in order; a bit is never repeated
Polynomial = Mapping[Monomial, int]  # no coefficient is 0

ONE: Monomial = ()


def constant(value: int) -> Polynomial:
    return {ONE: value} if value else {}


def single(variable: int) -> Polynomial:
    return {(variable,): 1}


def combination(terms: Iterable[tuple[Polynomial, int]], offset: int = 0) -> Polynomial:
    """The offset, plus each polynomial times its factor."""
    result = {ONE: offset}
    for polynomial, factor in terms:
        for monomial, coefficient in polynomial.items():
            result[monomial] = result.get(monomial, 0) + coefficient * factor
    return {monomial: coefficient for monomial, coefficient in result.items() if coefficient}


def plus(x: Polynomial, y: Polynomial, factor: int = 1) -> Polynomial:
    return combination([(x, 1), (y, factor)])


def affine(x: Polynomial, factor: int, offset: int = 0) -> Polynomial:
    return combination([(x, factor)], offset)


def variables_of(*polynomials: Polynomial) -> list[int]:
    return sorted({v for polynomial in polynomials for monomial in polynomial for v in monomial})


def value_at(polynomial: Polynomial, point: Mapping[int, int]) -> int:
    return sum(c * prod(point[v] for v in monomial) for monomial, c in polynomial.items())


class Ring:
    """The variables. One whose top is 1 is a bit, and is its own square."""

    def __init__(self) -> None:
        self.tops: list[int] = []

    def new_variable(self, top: int) -> int:
        self.tops.append(top)
        return len(self.tops) - 1

    def top(self, monomial: Monomial) -> int:
        result = 1
        for variable in monomial:
            result *= self.tops[variable]
        return result

    def span(self, polynomial: Polynomial) -> Span:
        """Bounds on it, from those of each term alone."""
        least = most = polynomial.get(ONE, 0)
        for monomial, coefficient in polynomial.items():
            if monomial and coefficient > 0:
                most += coefficient * self.top(monomial)
            elif monomial:
                least += coefficient * self.top(monomial)
        return least, most

    def merged(self, x: Monomial, y: Monomial) -> Monomial:
        if not (x and y):
            return x or y
        return tuple(sorted([*x, *(v for v in y if self.tops[v] > 1 or v not in x)]))

    def product(self, x: Polynomial, y: Polynomial) -> Polynomial:
        result: dict[Monomial, int] = {}
        for first, a in x.items():
            for second, b in y.items():
                monomial = self.merged(first, second)
                result[monomial] = result.get(monomial, 0) + a * b
        return {monomial: coefficient for monomial, coefficient in result.items() if coefficient}
