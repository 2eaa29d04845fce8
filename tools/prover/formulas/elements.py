"""The elements that a run has met. Each is a row of unknown words, with a proved value modulo p.

Once new words are proved to be a polynomial in known elements, fresh unknowns can stand for them.
That only forgets facts, so it loses no possible run. The next routine then starts from unknowns, as
a kernel does, and one proof serves each of its calls.

One more fact is kept. Fp127's products are proved short, which means below 2^128 - c for
c = 2^128 mod p, since some differences subtract c after a borrow and rely on that.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from ..algebra.congruence import UnprovedError, prove_zero
from ..claim import NotProvedError
from ..code.circuit import circuit_of, cone
from ..code.machine import Machine
from ..code.values import Kind, Value, Word, high, join, unknown
from ..fields import FP127, Field
from .contracts import Contract, guess_contracts
from .polynomial import Polynomial

MOST_OPERANDS = 8  # of one stretch of code


@dataclass(frozen=True, eq=False)
class Element:
    words: tuple[Value, ...]
    value: Polynomial  # of the number that they spell, in the formula's inputs
    origin: str
    is_short: bool


class Stretch:
    """The code that computes some rows of words from known elements."""

    def __init__(self, elements: "Elements", rows: Sequence[Sequence[Word]]) -> None:
        self.elements = elements
        self.results = [join(row, elements.bits) for row in rows]
        # In order of use, so that all calls of a routine give one circuit.
        leaves = dict.fromkeys(
            x
            for value in cone(self.results)
            for x in (*value.operands, *(value,) * (value in self.results))
            if x.kind is Kind.UNKNOWN
        )
        owners = elements.owners
        self.operands = list(dict.fromkeys(owners[x] for x in leaves if x in owners))
        self.inputs = [x for operand in self.operands for x in operand.words]
        self.inputs += [x for x in leaves if x not in owners]

    def guess(self) -> list[Contract]:
        shape = len(self.operands), self.elements.bits, self.elements.length
        return guess_contracts(circuit_of(self.results, self.inputs), self.elements.p, *shape)

    def prove(self, origin: str) -> list[Element]:
        """Gives an element for each row."""
        elements, contracts = self.elements, self.guess()
        numbers = [join(operand.words, elements.bits) for operand in self.operands]
        goals = [x - c.of(numbers, 0) for x, c in zip(self.results, contracts, strict=True)]
        are_short = [elements.field == FP127 and c.is_product for c in contracts]
        goals += map(elements.is_long, compress(self.results, are_short))
        try:
            try:
                prove_zero(circuit_of(goals, self.inputs), elements.p)
            except UnprovedError:  # then the goals need only hold where the short operands are so
                for operand, number in zip(self.operands, numbers, strict=True):
                    factor = 1 - elements.is_long(number) if operand.is_short else 1
                    goals = [goal * factor for goal in goals]
                prove_zero(circuit_of(goals, self.inputs), elements.p)
        except UnprovedError as error:
            raise NotProvedError(self.explain(error)) from None
        values, zero = [operand.value for operand in self.operands], Polynomial(elements.p, {})
        return [
            elements.add(c.of(values, zero), origin, is_short)
            for c, is_short in zip(contracts, are_short, strict=True)
        ]

    def explain(self, error: UnprovedError) -> str:
        lines = [error.explain(self.elements.machine.origin)]
        words = iter(error.inputs)
        for operand in self.operands if error.inputs else ():
            number = join([next(words) for _ in operand.words], self.elements.bits)
            lines.append(f"{operand.origin} = {number:#x}")
        return "\n".join(lines)


class Elements:
    def __init__(self, machine: Machine, field: Field) -> None:
        self.machine = machine
        self.field = field
        self.p = field.p
        self.bits = machine.BITS
        self.length = 8 * field.size // machine.BITS  # in words
        self.owners: dict[Value, Element] = {}

    def add(self, value: Polynomial, origin: str, is_short: bool = False) -> Element:
        """With fresh words."""
        words = tuple(unknown(self.bits) for _ in range(self.length))
        element = Element(words, value, origin, is_short)
        self.owners.update(dict.fromkeys(words, element))
        return element

    def is_long(self, number: Word) -> Word:
        """0 if the number is short, and else 1."""
        width = self.bits * self.length
        return high(number + pow(2, width, self.p), width)

    def find(self, row: Sequence[Word]) -> Element | None:
        element = self.owners.get(row[0]) if isinstance(row[0], Value) else None
        return element if element and element.words == tuple(row) else None
