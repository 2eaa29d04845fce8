"""Polynomials modulo p in named variables, with the operators that formulas are written in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import prod

Monomial = tuple[tuple[str, int], ...]  # each variable with its exponent, in order of names


@dataclass(frozen=True)
class Polynomial:
    p: int
    terms: Mapping[Monomial, int]  # each coefficient is from 1 to p - 1

    @staticmethod
    def variable(p: int, name: str) -> Polynomial:
        return Polynomial(p, {((name, 1),): 1})

    def _sum(self, terms: Iterable[tuple[Monomial, int]]) -> Polynomial:
        totals: Counter[Monomial] = Counter()
        for monomial, coefficient in terms:
            totals[monomial] += coefficient
        return Polynomial(self.p, {m: c % self.p for m, c in totals.items() if c % self.p})

    def __add__(self, other: Polynomial | int) -> Polynomial:
        return self._sum([*self.terms.items(), *terms_of(other)])

    def __mul__(self, other: Polynomial | int) -> Polynomial:
        return self._sum(
            (tuple(sorted((Counter(dict(first)) + Counter(dict(second))).items())), a * b)
            for first, a in self.terms.items()
            for second, b in terms_of(other)
        )

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Polynomial:
        return self * -1

    def __sub__(self, other: Polynomial | int) -> Polynomial:
        return self + -other

    def __truediv__(self, divisor: int) -> Polynomial:
        return self * pow(divisor, -1, self.p)

    def __pow__(self, exponent: int) -> Polynomial:
        """For an exponent of at least 1."""
        if exponent == 1:
            return self
        root = self ** (exponent // 2)
        return root * root * (self if exponent % 2 else 1)

    def at(self, point: Mapping[str, int]) -> int:
        values = (
            coefficient * prod(pow(point[name], power, self.p) for name, power in monomial)
            for monomial, coefficient in self.terms.items()
        )
        return sum(values) % self.p


def terms_of(x: Polynomial | int) -> Iterable[tuple[Monomial, int]]:
    return [((), x)] if isinstance(x, int) else x.terms.items()


@dataclass(frozen=True)
class Complex:
    """re + im i, in Fp2 = Fp[i] / (i^2 + 1)."""

    re: Polynomial
    im: Polynomial

    def __add__(self, other: Complex) -> Complex:
        return Complex(self.re + other.re, self.im + other.im)

    def __neg__(self) -> Complex:
        return Complex(-self.re, -self.im)

    def __sub__(self, other: Complex) -> Complex:
        return self + -other

    def __mul__(self, other: Complex) -> Complex:
        return self.times(other.re, other.im)

    def times(self, re: Polynomial | int, im: Polynomial | int = 0) -> Complex:
        return Complex(self.re * re - self.im * im, self.re * im + self.im * re)

    def conjugate(self) -> Complex:
        return Complex(self.re, -self.im)
