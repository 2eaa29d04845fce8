"""All that some results depend on, in a form that can be compared and evaluated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from .values import Kind, Value, Word, high, logic, low, total, unknown


class Gate(NamedTuple):
    """A `Value` whose operands are the numbers of earlier gates."""

    kind: Kind
    operands: tuple[int, ...]
    parameters: tuple[int, ...]


Operand = TypeVar("Operand")


def sides(
    operands: Sequence[Operand], parameters: Sequence[int], constant: Callable[[int], Operand]
) -> tuple[Operand, Operand]:
    """Of an AND, OR or XOR, whose second is a parameter if it is a constant."""
    return operands[0], operands[1] if len(operands) == 2 else constant(parameters[1])


@dataclass(frozen=True)
class Circuit:
    """Equal circuits compute the same function, so one proof serves them all."""

    gates: tuple[Gate, ...]  # the inputs come first
    input_count: int
    outputs: tuple[int, ...]
    serials: tuple[int, ...] = field(compare=False)  # of the values, to trace a gate to the code

    def readers(self) -> list[list[int]]:
        """For each gate, those that have it as an operand."""
        found: list[list[int]] = [[] for _ in self.gates]
        for number, gate in enumerate(self.gates):
            for operand in gate.operands:
                found[operand].append(number)
        return found

    def evaluate(self, inputs: Sequence[Word]) -> list[Word]:
        """Gives the outputs. An unknown that is no input stays unknown."""
        words = list(inputs)
        for kind, operands, parameters in self.gates[self.input_count :]:
            words.append(apply(kind, [words[i] for i in operands], parameters))
        return [words[i] for i in self.outputs]


def apply(kind: Kind, operands: Sequence[Word], parameters: Sequence[int]) -> Word:
    match kind:
        case Kind.SUM:
            return total(zip(operands, parameters, strict=False), parameters[-1])
        case Kind.LOW:
            return low(operands[0], parameters[0])
        case Kind.HIGH:
            return high(operands[0], parameters[0])
        case Kind.PRODUCT:
            return operands[0] * operands[1]
        case Kind.UNKNOWN:
            return unknown(parameters[0])
        case _:
            x, y = sides(operands, parameters, int)
            return logic(kind, x, y, parameters[0])


def cone(words: Sequence[Word]) -> list[Value]:
    """The values that the words depend on, oldest first."""
    waiting = [word for word in words if isinstance(word, Value)]
    found = set(waiting)
    while waiting:
        for operand in waiting.pop().operands:
            if operand not in found:
                found.add(operand)
                waiting.append(operand)
    return sorted(found, key=lambda value: value.serial)


def circuit_of(outputs: Sequence[Word], inputs: Sequence[Value]) -> Circuit:
    """The inputs are distinct unknowns."""
    results = [
        Value(Kind.SUM, (), (word,), (word, word)) if isinstance(word, int) else word
        for word in outputs
    ]
    values = dict.fromkeys([*inputs, *cone(results)])
    numbers = {value: i for i, value in enumerate(values)}
    return Circuit(
        tuple(Gate(v.kind, tuple(numbers[x] for x in v.operands), v.parameters) for v in values),
        len(inputs),
        tuple(numbers[value] for value in results),
        tuple(value.serial for value in values),
    )
