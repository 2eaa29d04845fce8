"""Runs a formula's linked code, cuts it into routines, and holds its results to the law.

Every instruction is run, so no routine's convention is taken on trust: a register that one
overwrites, or a pointer that is wrong, shows in the results.
"""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..claim import NotProvedError
from ..code.machine import Machine
from ..code.memory import Byte, StoppedError
from ..code.values import Kind, Value, Word, join, unknown
from .conventions import Convention
from .elements import Element, Elements, Stretch
from .polynomial import Polynomial
from .table import Buffer, Formula, Limb

Row = tuple[Word, ...]


@contextmanager
def failing_as(context: str) -> Iterator[None]:
    try:
        yield
    except NotProvedError as error:
        raise NotProvedError(f"{context}, {error}") from None


class Execution:
    def __init__(self, formula: Formula, machine: Machine, convention: Convention) -> None:
        self.formula = formula
        self.machine = machine
        self.convention = convention
        self.field = formula.field
        self.elements = Elements(machine, self.field)
        self.inputs: dict[str, Polynomial] = {}
        self.accumulator = convention.accumulator(machine.image, formula)
        self.own_code = {
            address
            for name, (start, size, _) in machine.image.symbols.items()
            if name == formula.function or name.startswith(convention.inner)
            for address in range(start, start + size)
        }
        self.last = machine.image.symbols[formula.function].address  # its own latest instruction
        self.before: dict[int, Byte | None] | None = None  # in a routine: at its destinations

    def prove(self) -> None:
        with failing_as(f"in {self.formula.name}"):
            passed = {x: self.argument(x) for x in dict.fromkeys(self.formula.arguments)}
            arguments = [passed[x] for x in self.formula.arguments]
            if self.field.curve:
                arguments.append(self.machine.field_of(self.field.curve))
            watch = self.watch if self.formula.is_cut else lambda: None
            self.machine.call(self.formula.function, *arguments, after_step=watch)

            result = arguments[0]
            assert isinstance(result, int)
            for i, expected in enumerate(self.formula.law(*self.inputs.values())):
                with failing_as(f"for element {i} of the result"):
                    self.check(self.row_at(result + i * self.field.size), self.stored(expected))

    # Arguments and results ------------------------------------------------------------------------

    def stored(self, value: Polynomial) -> Polynomial:
        """In Montgomery form, if that is the field's."""
        return value * self.field.radix

    def argument(self, argument: Buffer | Limb) -> Word:
        if isinstance(argument, Limb):
            return self.limb(argument)
        names, size = argument.names.split(), self.field.size
        length = size * (len(names) + argument.spare)
        address = self.machine.allocate(length)
        for i, name in enumerate(names):
            self.inputs[name] = Polynomial.variable(self.field.p, name)
            element = self.elements.add(self.stored(self.inputs[name]), name)
            self.machine.put(address + size * i, element.words)
        if not argument.is_const:
            self.machine.memory.permit(address, length)
        return address

    def limb(self, limb: Limb) -> Word:
        bits = max(self.machine.BITS, 16)
        if limb.known_bits is None:
            return limb.value % (1 << bits)
        rest_of_byte = unknown(8 - limb.known_bits) * (1 << limb.known_bits)
        return limb.value + rest_of_byte + unknown(bits - 8) * 256

    def row_at(self, address: int) -> Row:
        """Empty where the formula may not read."""
        try:
            return tuple(self.machine.get(address, self.elements.length))
        except StoppedError:
            return ()

    def check(self, row: Row, expected: Polynomial) -> None:
        if not row:
            raise NotProvedError("it writes nothing")
        element = self.elements.find(row) or self.last_stretch(row)
        if element.value == expected:
            return
        generator = random.Random(0)
        point = {name: generator.randrange(self.field.p) for name in self.inputs}
        lines = [f"{element.origin} is not what the law gives"]
        lines += [f"{name} = {self.stored(x).at(point):#x}" for name, x in self.inputs.items()]
        lines += [f"gives {element.value.at(point):#x} modulo p, not {expected.at(point):#x}"]
        raise NotProvedError("\n".join(lines))

    def last_stretch(self, row: Row) -> Element:
        """A result that the formula computes inline."""
        return self.settle([row], self.machine.origin(max(age(row), default=0)))[0]

    # Cuts -----------------------------------------------------------------------------------------

    def watch(self) -> None:
        """After each instruction. Cuts where a routine returns, and where a loop turns."""
        pc, memory = self.machine.pc, self.machine.memory.bytes
        if pc not in self.own_code:
            if self.before is None:
                self.before = {address: memory.get(address) for address in self.destinations()}
            return
        if self.before is not None or pc < self.last:
            rows = [tuple(self.machine.registers[number] for number in self.accumulator)]
            written = (at for at, old in (self.before or {}).items() if memory.get(at) != old)
            if new := set(filter(is_computed, [*rows, *map(self.row_at, written)])):
                self.cut(sorted(new, key=age))
        self.last, self.before = pc, None

    def destinations(self) -> Iterator[int]:
        """Two elements at each pointer, for the sake of Fp2."""
        for registers in self.convention.destinations:
            pointer = join([self.machine.registers[i] for i in registers], self.machine.BITS)
            if isinstance(pointer, int):
                yield from (pointer, pointer + self.field.size)

    def cut(self, rows: Sequence[Row]) -> None:
        elements = self.settle(rows, self.machine.image.describe(self.last))
        for row, element in zip(rows, elements, strict=True):
            self.machine.substitute(dict(zip(row, element.words, strict=True)))

    def settle(self, rows: Sequence[Row], instruction: str) -> list[Element]:
        with failing_as(f"after {instruction}"):
            return Stretch(self.elements, rows).prove(f"the result of {instruction}")


def age(row: Row) -> list[int]:
    return [word.serial for word in row if isinstance(word, Value)]


def is_computed(row: Row) -> bool:
    """Whether its words are all new and all different."""
    new = {word for word in row if isinstance(word, Value) and word.kind is not Kind.UNKNOWN}
    return len(new) == len(row) > 0
