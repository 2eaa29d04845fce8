"""The elements that a run has met. Each is a row of unknown words, with a proved value modulo p.

Once new words are proved to be a polynomial in known elements, fresh unknowns can stand for them.
That forgets all but the polynomial and a bound on the top word, so it loses no possible run. The
next routine then starts from unknowns, as a kernel does, and one proof serves each of its calls.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..algebra.congruence import UnprovedError, prove_zero
from ..claim import NotProvedError
from ..code.circuit import Circuit, circuit_of, cone
from ..code.machine import Machine
from ..code.values import Kind, Value, Word, join, span_of, unknown
from ..fields import Field
from .contracts import Contract, guess_contracts
from .polynomial import Polynomial

MOST_OPERANDS = 8  # of one stretch of code


@dataclass(frozen=True, eq=False)
class Element:
    words: tuple[Value, ...]
    value: Polynomial  # of the number that they spell, in the formula's inputs
    top: int  # the most that the last word can be
    origin: str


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

    def prove(self, contracts: Sequence[Contract]) -> list[Polynomial]:
        """Gives the value of each row. Most routines are right for any operands, and one proof of
        that serves everywhere. Only the others need their operands' bounds."""
        numbers = [join(operand.words, self.elements.bits) for operand in self.operands]
        goals = [x - c.of(numbers, 0) for x, c in zip(self.results, contracts, strict=True)]
        general = circuit_of(goals, self.inputs)
        for circuit in dict.fromkeys([general, self.bounded(general)]):
            try:
                prove_zero(circuit, self.elements.p)
            except UnprovedError as error:
                failure = error
            else:
                values = [operand.value for operand in self.operands]
                return [c.of(values, Polynomial(self.elements.p, {})) for c in contracts]
        raise NotProvedError(self.explain(failure))

    def bounded(self, circuit: Circuit) -> Circuit:
        gates = list(circuit.gates)
        for i, operand in enumerate(self.operands, 1):
            place = i * self.elements.length - 1
            gates[place] = gates[place]._replace(parameters=(operand.top,))
        return replace(circuit, gates=tuple(gates))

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
        self.p = field.p
        self.bits = machine.BITS
        self.length = 8 * field.size // machine.BITS  # in words
        self.owners: dict[Value, Element] = {}

    def add(self, value: Polynomial, origin: str, last: Word | None = None) -> Element:
        """With fresh words. The last of them is to stand for `last`, if that is given."""
        words = tuple(unknown(self.bits) for _ in range(self.length))
        element = Element(words, value, span_of(words[-1] if last is None else last)[1], origin)
        self.owners.update(dict.fromkeys(words, element))
        return element

    def find(self, row: Sequence[Word]) -> Element | None:
        element = self.owners.get(row[0]) if isinstance(row[0], Value) else None
        return element if element and element.words == tuple(row) else None
