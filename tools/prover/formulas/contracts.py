"""Guesses what a stretch of code computes from some elements: a polynomial of degree at most 2.

The guess is interpolated from a few evaluations. Nothing trusts it until it has been proved.
"""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import prod
from typing import NamedTuple, TypeVar

from ..code.circuit import Circuit
from ..code.memory import known
from ..code.values import Word
from .polynomial import Polynomial

Number = TypeVar("Number", Word, Polynomial)


class Contract(NamedTuple):
    terms: dict[tuple[int, ...], int]  # each product of operands, by their places, with its factor
    fits: bool  # whether it also holds at a point that it was not interpolated from

    @property
    def is_product(self) -> bool:
        return any(len(places) == 2 for places in self.terms)

    def of(self, operands: Sequence[Number], zero: Number) -> Number:
        result = zero
        for places, factor in self.terms.items():
            result = result + prod((operands[i] for i in places), start=zero + 1) * factor
        return result


@lru_cache(maxsize=256)
def guess_contracts(circuit: Circuit, p: int, operands: int, bits: int, words: int) -> list[Contract]:
    """One for each output. The first inputs are the words of the operands. Any others are what the
    caller left, on which no result should depend."""

    generator = random.Random(0)
    others = circuit.gates[operands * words : circuit.input_count]

    def evaluate(numbers: Sequence[int]) -> list[int]:
        inputs = [x >> bits * i & (1 << bits) - 1 for x in numbers for i in range(words)]
        inputs += [generator.getrandbits(*gate.parameters) for gate in others]
        return [known(word, "a result") for word in circuit.evaluate(inputs)]

    places = range(operands)
    points = [chosen for n in range(3) for chosen in combinations_with_replacement(places, n)]
    columns = zip(*(evaluate([point.count(i) for i in places]) for point in points), strict=True)

    trial = [generator.getrandbits(bits * words - 1) for _ in places]
    contracts = []
    for column, result in zip(columns, evaluate(trial), strict=True):
        terms = interpolate(dict(zip(points, column, strict=True)), operands, p)
        fits = (Contract(terms, True).of(trial, 0) - result) % p == 0
        contracts.append(Contract(terms, fits))
    return contracts


def interpolate(f: dict[tuple[int, ...], int], count: int, p: int) -> dict[tuple[int, ...], int]:
    """By finite differences. f[i, j] is the value at the sum of the unit vectors i and j."""
    terms = {(): f[()]}
    for i in range(count):
        terms[i, i] = (f[i, i] - 2 * f[i,] + f[()]) * pow(2, -1, p)
        terms[i,] = f[i,] - f[()] - terms[i, i]
    for i, j in combinations(range(count), 2):
        terms[i, j] = f[i, j] - f[i,] - f[j,] + f[()]
    return {places: factor % p for places, factor in terms.items() if factor % p}
