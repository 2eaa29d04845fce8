"""The variables' values on some inputs. They suggest lemmas and show faults, but prove nothing."""

import random
from collections.abc import Sequence
from operator import add, mul

from ..code.values import BITWISE, Span
from .polynomials import Polynomial
from .system import System

COUNT = 64
EXTREMES = 4  # the first samples: each half of the inputs is all zeros or all ones


def sample_inputs(tops: Sequence[int], seed: int) -> list[int]:
    """Runs of zeros, of ones and of random words, since carries are rare among the last alone."""
    if seed < EXTREMES:
        return [top * (seed >> (2 * i >= len(tops)) & 1) for i, top in enumerate(tops)]
    generator = random.Random(seed)
    change = generator.choice((1, 3, 6, 12, len(tops))) / len(tops)
    words: list[int] = []
    style = generator.randrange(5)
    for top in tops:
        if generator.random() < change:
            style = generator.randrange(5)
        edge = generator.choice((1, top - 1, top // 2, top // 2 + 1))
        word = (0, top, top, generator.randint(0, top), generator.randint(0, top))[style]
        words.append(edge if generator.random() < change / 4 else word)
    return words


class Samples:
    def __init__(self, system: System, inputs: Sequence[Sequence[int]]) -> None:
        """Each row of `inputs` has values for the system's first variables."""
        self.system = system
        self.count = len(inputs)
        self.columns = [list(column) for column in zip(*inputs, strict=True)]
        self.generator = random.Random(0)

    def of(self, polynomial: Polynomial) -> list[int]:
        total = [0] * self.count
        for monomial, coefficient in polynomial.items():
            term = [coefficient] * self.count
            for variable in monomial:
                term = list(map(mul, term, self.column(variable)))
            total = list(map(add, total, term))
        return total

    def span(self, polynomial: Polynomial) -> Span:
        values = self.of(polynomial)
        return min(values), max(values)

    def column(self, variable: int) -> list[int]:
        while len(self.columns) <= variable:
            self.columns += self._next_columns(len(self.columns))
        return self.columns[variable]

    def _next_columns(self, variable: int) -> list[list[int]]:
        if equation := self.system.equations[variable]:
            values, bits = self.of(equation.source), equation.bits
            if equation.high is None:
                return [values]
            return [[x & (1 << bits) - 1 for x in values], [x >> bits for x in values]]
        if gate := self.system.logic.get(variable):
            return [list(map(BITWISE[gate.kind], self.of(gate.x), self.of(gate.y)))]
        return [[self.generator.randint(0, self.system.tops[variable]) for _ in range(self.count)]]
