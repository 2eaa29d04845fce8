"""Chooses the registers of instructions that are known to have enough of them.

A bad choice costs a mov later: to free a whole pair for movw, or to put a number where a callee
wants it. So this follows the few best choices side by side, which is a beam search.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .program import ZERO, Byte
from .spills import Instruction, overwritable

ZERO_REGISTER = 2
PLAIN_REGISTERS = tuple(range(3, 28))
Z_REGISTERS = (30, 31)
FIRST_UPPER_REGISTER = 16  # ldi reaches no lower
BEAM = 12
FREE_PAIR_WORTH, IN_PLACE_WORTH = 0.3, 0.6  # in cycles, as guesses

Contents = list[int]  # by register: the number of its byte, or 0
Move = tuple[int, int]  # to, from


class Choice(NamedTuple):
    """The registers of one instruction, after the moves that it needs first."""

    moves: list[Move]
    results: list[int]
    operands: list[int]


class Path(NamedTuple):
    cost: int
    contents: Contents
    choices: tuple[Choice, "Path"] | None  # the last, and the path before it


def parallel_moves(wanted: dict[int, int]) -> list[Move]:
    """Fills each register from another, all as if at once. r0 breaks cycles."""
    pending = {to: source for to, source in wanted.items() if to != source}
    moves = []
    while pending:
        ready = [to for to in sorted(pending) if to not in pending.values()]
        if not ready:
            first = min(pending)
            moves.append((0, first))
            pending = {to: 0 if source == first else source for to, source in pending.items()}
        moves += [(to, pending.pop(to)) for to in ready]
    return moves


def demands(instruction: Instruction) -> list[int]:
    """Where the operands must be, if that is fixed."""
    step = instruction.step
    if not step:
        return []
    return step.callee.operand if step.callee else [*step.registers]


class Chooser:
    def __init__(self, code: list[Instruction]) -> None:
        self.usable: tuple[int, ...] = PLAIN_REGISTERS
        self.number: dict[Byte, int] = {ZERO: 1}
        for instruction in code:
            for byte in instruction.results:
                self.number.setdefault(byte, len(self.number) + 1)

        # Backwards: what dies at each instruction, and where each byte had best be.
        self.dying: list[set[int]] = []
        self.best_place: dict[int, int] = {}
        live = {ZERO}
        for instruction in reversed(code):
            touched = {*instruction.results, *instruction.operands}
            self.dying.insert(0, {self.number[byte] for byte in touched - live})
            live = live - set(instruction.results) | set(instruction.operands)
            for byte, register in zip(instruction.operands, demands(instruction), strict=False):
                self.best_place[self.number[byte]] = register
            for byte in overwritable(instruction.step) if instruction.step else ():
                if place := self.best_place.get(self.number[instruction.results[0]]):
                    self.best_place.setdefault(self.number[byte], place)

    def singles(self, contents: Contents, byte: Byte) -> list[int]:
        """The free registers that are worth trying: all whole pairs are alike."""
        free = [r for r in self.usable if not contents[r]]
        best = self.best_place.get(self.number[byte])
        whole = [r for r in free if r ^ 1 in free and r != best]
        return [r for r in free if r not in whole] + whole[:1]

    def pairs(self, contents: Contents) -> Iterator[tuple[list[Move], list[int]]]:
        free = [r for r in self.usable if not contents[r]]
        whole = [r for r in free if r % 2 == 0 and r + 1 in free]
        for low in whole if self.best_place else whole[:1]:
            yield [], [low, low + 1]
        for hole in free[:3] if not whole else ():
            if hole ^ 1 in self.usable:
                for target in [r for r in free if r != hole][:2]:
                    yield [(target, hole ^ 1)], [hole & ~1, hole | 1]

    def options(self, i: Instruction, contents: Contents, dying: set[int]) -> Iterator[Choice]:
        operands = [contents.index(self.number[byte]) for byte in i.operands]
        free = (r for r in self.usable if not contents[r])
        if i.fixed:
            yield Choice([], [*i.fixed], operands)
        elif i.operation in ("call", "give"):
            places = demands(i) or operands
            results = i.step.callee.result if i.step and i.step.callee else []
            yield Choice(parallel_moves(dict(zip(places, operands, strict=True))), results, places)
        elif i.operation == "reclaim":
            yield Choice([(next(free), r) for r in Z_REGISTERS if contents[r]], [], [])
        elif i.operation == "movw":
            for moves, results in self.pairs(contents):
                yield Choice(moves, results, operands)
        elif i.operation == "ldi":
            registers = [*free]
            if registers[-1] >= FIRST_UPPER_REGISTER:
                yield Choice([], registers[-1:], [])
            else:
                yield Choice([(registers[0], FIRST_UPPER_REGISTER)], [FIRST_UPPER_REGISTER], [])
        elif not i.results:
            yield Choice([], [], operands)
        elif not i.operands:
            for register in self.singles(contents, i.results[0]):
                yield Choice([], [register], [])
        else:
            yield from self.updates(i, operands, contents, dying)

    def updates(
        self, i: Instruction, operands: list[int], contents: Contents, dying: set[int]
    ) -> Iterator[Choice]:
        """For an instruction that overwrites its first operand, or else a copy of that."""
        assert i.step
        orders = [operands, operands[::-1]][: len(overwritable(i.step))]
        in_place = [o for o in orders if o[0] in self.usable and contents[o[0]] in dying]
        for order in in_place:
            yield Choice([], order[:1], order)
        for register in () if in_place else self.singles(contents, i.results[0]):
            yield Choice([(register, operands[0])], [register], [register, *operands[1:]])

    def follow(self, path: Path, i: Instruction, choice: Choice, dying: set[int]) -> Path:
        contents = path.contents.copy()
        if i.operation in ("movw", "ldi", "reclaim"):
            for to, source in choice.moves:
                contents[to], contents[source] = contents[source], 0
        for byte in i.operands:
            if self.number[byte] in dying and self.number[byte] in contents:
                contents[contents.index(self.number[byte])] = 0
        for byte, register in zip(i.results, choice.results, strict=True):
            contents[register] = 0 if self.number[byte] in dying else self.number[byte]
        return Path(path.cost + len(choice.moves), contents, (choice, path))

    def promise(self, path: Path) -> float:
        """Lower for a path that is likely to end better."""
        c = path.contents
        free_pairs = sum(not (c[r] or c[r + 1]) for r in self.usable[1::2])
        in_place = sum(self.best_place.get(n) == r for r, n in enumerate(c) if n)
        return path.cost - FREE_PAIR_WORTH * free_pairs - IN_PLACE_WORTH * in_place

    def prune(self, paths: list[Path]) -> list[Path]:
        """The best few. Paths that pair the same bytes differ only in their names."""
        kinds: dict[frozenset[tuple[int, int]], Path] = {}
        for path in sorted(paths, key=self.promise):
            pairs = zip(path.contents[::2], path.contents[1::2], strict=True)
            kinds.setdefault(frozenset((a, b) if a < b else (b, a) for a, b in pairs), path)
            if len(kinds) == BEAM:
                break
        return [*kinds.values()]


def choose_registers(code: list[Instruction]) -> list[Choice]:
    """A choice for each instruction."""
    chooser = Chooser(code)
    paths = [Path(0, [int(r == ZERO_REGISTER) for r in range(32)], None)]
    for instruction, dying in zip(code, chooser.dying, strict=True):
        if instruction.operation in ("lend", "reclaim"):
            chooser.usable = PLAIN_REGISTERS + Z_REGISTERS * (instruction.operation == "lend")
        longer = [
            chooser.follow(path, instruction, choice, dying)
            for path in paths
            for choice in chooser.options(instruction, path.contents, dying)
        ]
        paths = chooser.prune(longer) if len(longer) > BEAM else longer

    choices = []
    link = min(paths, key=lambda path: path.cost).choices
    while link:
        choices.append(link[0])
        link = link[1].choices
    return choices[::-1]
