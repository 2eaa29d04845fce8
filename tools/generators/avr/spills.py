"""Decides which bytes of a Program are in registers at each step, but not yet in which.

When registers run out, the byte whose next use is furthest away goes (Belady's rule). If it has no
copy in memory, it is stored as soon as it was made, so that its register is free for longest.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass

from .program import FRAME, ZERO, Address, Byte, Program, Step

REGISTER_COUNT = 25  # all but r0, r1, zero, Y and Z
COMMUTATIVE = ("add", "adc", "and", "eor")


@dataclass(frozen=True)
class Spill:
    """A place in the frame for one byte."""

    byte: Byte


@dataclass
class Instruction:
    """A step, a load or a store. `fixed` has the results' registers, if there is no choice."""

    operation: str
    results: tuple[Byte, ...] = ()
    operands: tuple[Byte, ...] = ()
    place: Address | Spill | None = None
    fixed: tuple[int, ...] = ()
    step: Step | None = None


class Spiller:
    def __init__(self, program: Program, store_weight: float) -> None:
        self.store_weight = store_weight
        self.code: list[Instruction] = []
        self.now = 0
        self.z_is_lent = False
        self.resident: dict[Byte, None] = {}  # a set that keeps its order
        self.in_product: set[Byte] = set()  # r1:r0
        self.copy: dict[Byte, Address | Spill] = {}
        self.uses: dict[Byte, deque[int]] = defaultdict(deque)
        for index, step in enumerate(program.steps):
            for operand in step.operands:
                self.uses[operand].append(index)

    def needs_store(self, byte: Byte) -> bool:
        return not byte.home and byte not in self.copy and byte.value is None

    def cost_of_keeping(self, byte: Byte) -> float:
        """Higher for a better byte to evict."""
        distance = self.uses[byte][0] - self.now
        return distance / self.store_weight if self.needs_store(byte) else distance

    def free(self) -> int:
        return REGISTER_COUNT + 2 * self.z_is_lent - len(self.resident)

    def worst_resident(self, spare: Iterable[Byte]) -> Byte:
        return max((b for b in self.resident if b not in spare), key=self.cost_of_keeping)

    def evict(self, byte: Byte) -> None:
        if self.needs_store(byte):
            self.copy[byte] = Spill(byte)
        del self.resident[byte]

    def make_room(self, count: int, spare: Iterable[Byte] = ()) -> None:
        while self.free() < count:
            self.evict(self.worst_resident(spare))

    def reclaim_z(self, spare: Iterable[Byte]) -> None:
        if self.z_is_lent:
            self.z_is_lent = False
            self.make_room(0, spare)
            self.code.append(Instruction("reclaim"))

    def reach(self, place: Address | Spill, spare: Iterable[Byte]) -> None:
        if isinstance(place, Address) and place.pointer != FRAME:
            self.reclaim_z(spare)

    def is_absent(self, byte: Byte) -> bool:
        return byte is not ZERO and byte not in self.resident and byte not in self.in_product

    def load(self, byte: Byte, step: Step) -> None:
        if byte.value is not None:
            self.make_room(1, step.operands)
            self.code.append(Instruction("ldi", (byte,)))
            self.resident[byte] = None
            return
        place = byte.home or self.copy[byte]
        self.reach(place, step.operands)
        if self.free() == 0 and self.can_pass_through_r0(byte, step):
            self.code.append(Instruction("ldd", (byte,), place=place, fixed=(0,)))
            return
        self.make_room(1, step.operands)
        self.code.append(Instruction("ldd", (byte,), place=place))
        self.resident[byte] = None

    def can_pass_through_r0(self, byte: Byte, step: Step) -> bool:
        """Whether the step only reads the byte, and that is all that it is loaded for."""
        others = [b for b in overwritable(step) if b is not byte and b in self.resident]
        if self.in_product or not any(len(self.uses[b]) == 1 for b in others):
            return False
        if len(self.uses[byte]) == 1:
            return True
        distance = self.uses[byte][1] - self.now
        return distance >= self.cost_of_keeping(self.worst_resident(step.operands))

    def run(self, step: Step) -> None:
        if step.operation == "mul" and self.in_product - set(step.operands):
            raise ValueError("a product is still needed when the next one overwrites it")
        if step.operation == "give":
            self.reclaim_z(step.operands)
        for operand in step.operands:
            if self.is_absent(operand):
                self.load(operand, step)
        place = step.addresses[0] if step.operation in ("store", "keep") else None
        if place:
            self.reach(place, step.operands)
        if step.operation == "call":
            self.reclaim_z(step.operands)
        for operand in step.operands:
            self.uses[operand].popleft()
        self.make_room_for_results(step)

        fixed = {"mul": (0, 1), "receive": step.registers}.get(step.operation, ())
        self.code.append(
            Instruction(step.operation, step.results, step.operands, place, fixed, step)
        )
        if step.operation == "keep":
            self.copy[step.operands[0]] = step.addresses[0]
        self.z_is_lent |= step.operation == "lend"
        if step.operation == "mul":
            self.in_product = set(step.results)
        else:
            self.resident |= dict.fromkeys(step.results)
        self.forget((*step.operands, *step.results))
        self.now += 1

    def forget(self, candidates: Iterable[Byte]) -> None:
        for byte in candidates:
            if not self.uses[byte]:
                self.resident.pop(byte, None)
                self.in_product.discard(byte)

    def make_room_for_results(self, step: Step) -> None:
        targets = [b for b in overwritable(step) if b in self.resident]
        if step.operation == "call":
            self.forget(step.operands)
            if any(self.needs_store(b) for b in self.resident):
                raise ValueError("a byte that is not in memory is needed after a call")
            self.resident = {}
        elif step.operation != "mul" and all(self.uses[b] for b in targets):
            # A target that is evicted here gives the result its register.
            self.make_room(len(step.results), [b for b in step.operands if b not in targets])

    def with_spills(self) -> list[Instruction]:
        code = []
        for instruction in self.code:
            code.append(instruction)
            for byte in instruction.results:
                if instruction.operation != "ldd" and self.copy.get(byte) == Spill(byte):
                    code.append(Instruction("store", (), (byte,), Spill(byte)))
        return code


def overwritable(step: Step) -> tuple[Byte, ...]:
    """The operands whose register the result can take."""
    if len(step.results) != 1 or step.operation in ("call", "receive"):
        return ()
    return step.operands if step.operation in COMMUTATIVE else step.operands[:1]


def spill(program: Program) -> list[Instruction]:
    """Tries a few prices for a store, and takes the shortest outcome."""
    outcomes = []
    for store_weight in (1.0, 1.5, 2.0, 4.0):
        spiller = Spiller(program, store_weight)
        for step in program.steps:
            spiller.run(step)
        outcomes.append(spiller.with_spills())
    return min(outcomes, key=len)
