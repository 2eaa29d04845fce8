"""Guesses what a stretch of code computes from some elements: a polynomial of degree at most 2.

The guess is interpolated from a few evaluations. Nothing trusts it until it has been proved.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import TypeVar

from ..code.circuit import Circuit
from ..code.memory import known
from ..code.values import Word
from .polynomial import Polynomial

Places = tuple[int, ...]  # of some operands
Contract = Mapping[Places, int]  # each product of operands, with its factor
Number = TypeVar("Number", Word, Polynomial)


def applied(contract: Contract, operands: Sequence[Number], zero: Number) -> Number:
    result = zero
    for places, factor in contract.items():
        term = zero + factor
        for place in places:
            term *= operands[place]
        result += term
    return result


def is_product(contract: Contract) -> bool:
    return any(len(places) == 2 for places in contract)


@lru_cache(maxsize=256)
def guess_contracts(circuit: Circuit, p: int, operands: int, words: int) -> list[Contract]:
    """One for each output. The first inputs are the words of the operands. Any others are what the
    caller left, on which no result should depend."""

    def evaluate(point: Places) -> list[int]:
        inputs = [0] * circuit.input_count
        for place in point:
            inputs[place * words] += 1
        return [known(word, "a result") for word in circuit.evaluate(inputs)]

    points = [x for n in range(3) for x in combinations_with_replacement(range(operands), n)]
    return [
        interpolate(dict(zip(points, values, strict=True)), operands, p)
        for values in zip(*map(evaluate, points), strict=True)
    ]


def interpolate(f: Mapping[Places, int], count: int, p: int) -> Contract:
    """By finite differences. f[i, j] is the value at the sum of the unit vectors i and j."""
    terms: dict[Places, int] = {(): f[()]}
    for i in range(count):
        terms[i, i] = (f[i, i] - 2 * f[i,] + f[()]) * pow(2, -1, p)
        terms[i,] = f[i,] - f[()] - terms[i, i]
    for i, j in combinations(range(count), 2):
        terms[i, j] = f[i, j] - f[i,] - f[j,] + f[()]
    return {places: factor % p for places, factor in terms.items() if factor % p}
