"""Polynomials with bounds, and names for those whose bounds are better than their terms show."""

from typing import NamedTuple

from ..code.values import Span
from .bounds import FEW_MASKS, is_within, narrowed
from .polynomials import ONE, Monomial, Polynomial, affine, constant, single
from .samples import Samples
from .solver import stays_within
from .tables import few_bits, table

Key = frozenset[tuple[Monomial, int]]


def key_of(polynomial: Polynomial) -> Key:
    return frozenset(polynomial.items())


class Number(NamedTuple):
    polynomial: Polynomial
    least: int
    most: int

    @property
    def span(self) -> Span:
        return self.least, self.most


def exactly(value: int) -> Number:
    return Number(constant(value), value, value)


class Numbers:
    def __init__(self, samples: Samples) -> None:
        self.samples = samples
        self.system = samples.system
        self._names: dict[Key, Polynomial] = {}
        self._counts: dict[Key, Number] = {}

    def of(self, polynomial: Polynomial, span: Span | None = None) -> Number:
        """With the best of the given bounds and its own."""
        if bits := few_bits(self.system, polynomial):
            values = table(polynomial, bits)
            least, most = min(values), max(values)
        else:
            least, most = self.system.span(polynomial)
        if span:
            least, most = max(least, span[0]), min(most, span[1])
        return Number(polynomial, least, most) if least < most else exactly(least)

    def named(self, x: Polynomial, top: int) -> Polynomial:
        """One variable for a polynomial that lies from 0 to `top`."""
        if len(x) - (ONE in x) == 1 and len(max(x)) == 1 and self.system.span(x) == (0, top):
            return x
        if key_of(x) not in self._names:
            name = self._names[key_of(x)] = single(self.system.name(x, top))
            self._names[key_of(affine(x, -1, top))] = affine(name, -1, top)
        return self._names[key_of(x)]

    def tightened(self, count: Number, bits: int, is_mask: bool) -> Number:
        """A sum of a few carries, in a register of that many bits. The result has the range that
        could be proved, under a name unless a truth table does as much."""
        x = count.polynomial
        if key_of(x) not in self._counts:
            least, most = span = self._range(count, bits, is_mask)
            if least == most:
                x = constant(least)
            elif not few_bits(self.system, x) or (least + 1 == most and span != count.span):
                x = affine(self.named(affine(x, 1, -least), most - least), 1, least)
            self._counts[key_of(count.polynomial)] = Number(x, least, most)
        return self._counts[key_of(count.polynomial)]

    def _range(self, count: Number, bits: int, is_mask: bool) -> Span:
        """Two things are worth proving where the samples bear them out: that a mask has only two
        values, and that any other count never wraps round."""
        x, span = count.polynomial, count.span
        least, most = self.samples.span(x)
        if is_mask and most - least <= 1 < count.most - count.least:
            for pair in sorted({(least, least + 1), (most - 1, most)}):
                if is_within(self.system, x, pair, FEW_MASKS) or stays_within(self.system, x, pair):
                    return pair
        if least >> bits == most >> bits:
            return narrowed(self.system, x, span, (least >> bits << bits, least | (1 << bits) - 1))
        return span
