"""Decides when each value is out of the registers, and which slot holds it then.

The value that gives up its register is the one whose next use is furthest off (Belady's rule). It
leaves as soon as its last gate has touched it, so a two-operand gate may overwrite it uncopied.
Times are numbers of gates: the entry is -1, and the exit follows the last gate.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from .circuit import INPUTS, OUTPUTS, Gate
from .machines import Machine


class FitError(Exception):
    """The circuit needs more slots than the machine has."""


@dataclass(eq=False)
class Value:
    """An input, or the result of one gate."""

    number: int
    touches: list[int]  # the time that it is made, and those of its uses
    absences: dict[int, int] = field(default_factory=dict)  # from one touch to the next
    slot: str = ""

    def next_touch(self, now: int) -> int | None:
        return next((time for time in self.touches if time > now), None)

    def leaves(self, now: int) -> bool:
        """Whether it needs no register once this gate has touched it."""
        return now in self.absences or now == self.touches[-1]


class Plan:
    def __init__(self, m: Machine, gates: Sequence[Gate]) -> None:
        self.machine = m
        self.exit = len(gates)
        self.inputs = [Value(bit, [-1]) for bit in range(8)]
        self.results: list[Value] = []
        self.operands: list[list[Value]] = []
        latest = dict(zip(INPUTS, self.inputs, strict=True))
        for now, gate in enumerate(gates):
            self.operands.append([latest[wire] for wire in gate.operands])
            for value in self.operands[now]:
                value.touches.append(now)
            latest[gate.result] = Value(8 + now, [now])
            self.results.append(latest[gate.result])
        self.outputs = [latest[wire] for wire in OUTPUTS]
        for value in self.outputs:
            value.touches.append(self.exit)
        places = zip(self.outputs, m.outputs, strict=True)
        self.parked = [value for value, place in places if place in m.spare]  # these end in slots

        self.choose_absences()
        self.spilled = [value for value in (*self.inputs, *self.results) if value.absences]
        self.choose_slots()
        self.loads = self.list_loads()
        if m.gathers_loads:
            self.gather_loads()

    def choose_absences(self) -> None:
        m = self.machine
        resident = dict.fromkeys(self.inputs, -1)  # with the time of the last touch

        def due(value: Value) -> int:
            return value.next_touch(resident[value]) or 0

        def evict(value: Value) -> None:
            until = due(value)
            value.absences[resident.pop(value)] = until

        def admit(value: Value, now: int, kept: Sequence[Value]) -> None:
            def rank(other: Value) -> tuple[int, int]:  # one that is stored already goes sooner
                return (due(other) - now) * (3 if other.absences else 2), other.number

            if value not in resident and len(resident) == len(m.registers):
                evict(max((other for other in resident if other not in kept), key=rank))
            resident[value] = now

        def retire(value: Value, now: int) -> None:
            if now == value.touches[-1]:
                resident.pop(value, None)
            elif value in self.parked and now == value.touches[-2]:
                evict(value)

        for value, place in zip(self.inputs, m.inputs, strict=True):
            if place in m.spare:
                value.slot = place
                evict(value)
        for now, (operands, result) in enumerate(zip(self.operands, self.results, strict=True)):
            for value in operands:
                if not (m.has_memory_operands and now == value.touches[-1]):
                    admit(value, now, operands)
            for value in operands:
                retire(value, now)
            admit(result, now, ())
            retire(result, now)

    def choose_slots(self) -> None:
        """The first slots are the quickest, and go to the values that are moved most often."""
        m = self.machine
        taken: dict[str, set[int]] = {slot: set() for slot in (*m.spare, *m.stack)}

        def span(value: Value) -> range:
            end = max(value.absences.values()) + m.has_memory_operands
            return range(max(min(value.absences), 0), end)

        def rank(value: Value) -> tuple[int, int]:
            if value in self.parked:
                return 1, span(value).start
            return (0, 0) if value.slot else (2, 60 * len(span(value)) // (len(value.absences) + 1))

        for value in sorted(self.spilled, key=rank):
            slots = m.spare if value in self.parked else taken
            free = (slot for slot in slots if taken[slot].isdisjoint(span(value)))
            value.slot = value.slot or next(free, "")
            if not value.slot:
                raise FitError
            taken[value.slot].update(span(value))

    def list_loads(self) -> dict[int, list[Value]]:
        """The loads before each gate. An operand that would leave at once is read in place."""
        loads = defaultdict(list)
        for value in self.spilled:
            for until in value.absences.values():
                if until == self.exit:
                    stays = value in self.parked
                else:
                    stays = self.machine.has_memory_operands and value.leaves(until)
                if not stays:
                    loads[until].append(value)
        return loads

    def pressures(self) -> list[int]:
        """The registers in use before gate t, at 2 t, and after it, at 2 t + 1."""
        changes = [0] * (2 * self.exit + 2)
        for value in (*self.inputs, *self.results):
            made = value.touches[0]
            changes[max(2 * made + 1, 0)] += 1
            changes[2 * value.touches[-1] + 1] -= 1
            for since, until in value.absences.items():
                changes[2 * since + 1 + (since == made)] -= 1
                changes[2 * until] += 1
        return list(accumulate(changes))

    def gather_loads(self) -> None:
        """A load joins the run before it, if a register is free from there on."""
        pressures = self.pressures()
        room = len(self.machine.registers)
        waiting, self.loads = self.loads, defaultdict(list)
        run = -1
        for due in sorted(waiting):
            for value in waiting[due]:
                since = value.touches[value.touches.index(due) - 1]
                between = range(2 * run, 2 * due)
                if run > since and all(pressures[i] < room for i in between):
                    for i in between:
                        pressures[i] += 1
                else:
                    run = due
                self.loads[run].append(value)
