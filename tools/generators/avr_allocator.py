"""Turns a Program into AVR instructions.

Y points to a frame: room for a subroutine, the pointer arguments, buffers, then spilled bytes. Z is
loaded with whichever argument is needed, and also reaches any of the frame that Y cannot. When
registers run out, the byte whose next use is furthest away goes (Belady's rule).
"""

from collections import defaultdict, deque
from dataclasses import dataclass

from .avr_program import FRAME, ZERO, Address, Byte, Program, Step

ZERO_REGISTER = 2
REGISTERS = range(3, 28)
MAX_DISPLACEMENT = 63
FAR_FRAME = "the frame beyond Y+63"
COMMUTATIVE = ("add", "adc", "eor")


@dataclass
class Routine:
    lines: list[str]
    frame_bytes: int


class Allocator:
    def __init__(self, program: Program, callee_bytes: int, far_frame: bool) -> None:
        self.lines: list[str] = []
        self.pointers = (*program.arguments, *([FAR_FRAME] if far_frame else []))
        self.in_z = ""
        self.now = 0
        self.register: dict[Byte, int] = {ZERO: ZERO_REGISTER}
        self.slot: dict[Byte, int] = {}
        self.first_pointer = 1 + callee_bytes
        self.first_buffer = self.first_pointer + 2 * len(self.pointers)
        self.frame_bytes = self.first_buffer + program.buffer_bytes - 1
        self.spill_slots = {*range(1, self.first_pointer), *range(self.frame_bytes + 1, 128)}
        self.uses: dict[Byte, deque[int]] = defaultdict(deque)
        for index, step in enumerate(program.steps):
            for operand in step.operands:
                self.uses[operand].append(index)

    def emit(self, mnemonic: str, *operands: str | int) -> None:
        spelled = ", ".join(self.spell(operand) for operand in operands)
        self.lines.append(f"    {mnemonic:<5}{spelled}")

    @staticmethod
    def spell(operand: str | int) -> str:
        if isinstance(operand, str):
            return operand
        return "zero" if operand == ZERO_REGISTER else f"r{operand}"

    def pointer_slot(self, pointer: str) -> int:
        return self.first_pointer + 2 * self.pointers.index(pointer)

    def point(self, register: int, address: Address) -> None:
        """Puts an address in a pair of registers. Overwrites the carry."""
        offset = address.offset
        if address.pointer == FRAME:
            offset += self.first_buffer
            self.emit("movw", register, "YL")
        else:
            self.emit("ldd", register, f"Y+{self.pointer_slot(address.pointer)}")
            self.emit("ldd", register + 1, f"Y+{self.pointer_slot(address.pointer) + 1}")
        if offset:
            self.emit("ADD_CONSTANT ", register, register + 1, str(offset))

    def save_pointers(self) -> None:
        for index, pointer in enumerate(self.pointers):
            register = 24 - 2 * index
            if pointer == FAR_FRAME:
                self.point(register, Address(FRAME, MAX_DISPLACEMENT + 1 - self.first_buffer))
            self.emit("std", f"Y+{self.pointer_slot(pointer)}", register)
            self.emit("std", f"Y+{self.pointer_slot(pointer) + 1}", register + 1)
        self.emit("clr", ZERO_REGISTER)

    def reach(self, address: Address) -> str:
        if address.pointer == FRAME:
            return self.reach_slot(self.first_buffer + address.offset)
        if self.in_z != address.pointer:
            self.in_z = address.pointer
            self.emit("ldd", "ZL", f"Y+{self.pointer_slot(address.pointer)}")
            self.emit("ldd", "ZH", f"Y+{self.pointer_slot(address.pointer) + 1}")
            self.lines[-1] += f"    ; Z = {address.pointer}"
        return f"Z+{address.offset}"

    def reach_slot(self, slot: int) -> str:
        if slot <= MAX_DISPLACEMENT or FAR_FRAME not in self.pointers:
            return f"Y+{slot}"
        return self.reach(Address(FAR_FRAME, slot - MAX_DISPLACEMENT - 1))

    def free_registers(self) -> list[int]:
        taken = set(self.register.values())
        return [r for r in REGISTERS if r not in taken]

    def cost_of_keeping(self, byte: Byte) -> int:
        """Higher for a better byte to evict. One that needs no store is twice as cheap."""
        distance = self.uses[byte][0] - self.now
        return 2 * distance if byte.home or byte in self.slot else distance

    def worst_resident(self, spare: tuple[Byte, ...]) -> Byte:
        residents = (b for b, r in self.register.items() if r in REGISTERS and b not in spare)
        return max(residents, key=self.cost_of_keeping)

    def evict(self, byte: Byte) -> int:
        register = self.register.pop(byte)
        if not byte.home and byte not in self.slot:
            self.slot[byte] = min(self.spill_slots - set(self.slot.values()))
            self.frame_bytes = max(self.frame_bytes, self.slot[byte])
            self.emit("std", self.reach_slot(self.slot[byte]), register)
        return register

    def take_register(self, spare: tuple[Byte, ...]) -> int:
        """A free register, if possible one that leaves the free pairs whole."""
        free = self.free_registers()
        if not free:
            return self.evict(self.worst_resident(spare))
        return min(free, key=lambda r: r ^ 1 in free)

    def take_pair(self) -> int:
        """The even register of a free pair, which movw needs."""
        while len(self.free_registers()) < 2:
            self.evict(self.worst_resident(()))
        free = self.free_registers()
        whole = [r for r in free if r ^ 1 in free]
        if whole:
            return whole[0]
        target, hole = free[0], free[-1]
        neighbour = next(b for b, r in self.register.items() if r == hole ^ 1)
        self.emit("mov", target, hole ^ 1)
        self.register[neighbour] = target
        return hole & ~1

    def load(self, byte: Byte, spare: tuple[Byte, ...]) -> None:
        if byte not in self.register:
            register = self.take_register(spare)
            source = self.reach(byte.home) if byte.home else self.reach_slot(self.slot[byte])
            self.emit("ldd", register, source)
            self.register[byte] = register

    def is_reusable(self, byte: Byte) -> bool:
        return not self.uses[byte] and self.register[byte] in REGISTERS

    def writable_copy(self, byte: Byte, spare: tuple[Byte, ...]) -> int:
        """A register that holds the byte and may be overwritten."""
        source = self.register[byte]
        if self.is_reusable(byte):
            return source
        if source in REGISTERS and not self.free_registers():
            others = tuple(b for b in spare if b is not byte)
            if self.worst_resident(others) is byte:
                return self.evict(byte)
        copy = self.take_register(spare)
        self.emit("mov", copy, source)
        return copy

    def should_swap(self, first: Byte, second: Byte) -> bool:
        if not self.is_reusable(second):
            return False
        # If both die here, free the one whose neighbour is free, which makes a pair.
        return not self.is_reusable(first) or self.register[first] ^ 1 in self.free_registers()

    def compute(self, step: Step) -> int:
        first, *rest = step.operands
        if step.operation in COMMUTATIVE and self.should_swap(first, rest[0]):
            first, rest = rest[0], [first]
        sources = [self.register[byte] for byte in rest]
        register = self.writable_copy(first, step.operands)
        self.emit(step.operation, register, *sources)
        return register

    def call(self, step: Step) -> None:
        if self.slot or any(byte is not ZERO and not byte.home for byte in self.register):
            raise ValueError("a byte that is not in memory is needed after a call")
        self.register = {ZERO: ZERO_REGISTER}
        self.in_z = ""
        for index, address in enumerate(step.addresses):
            self.point(24 - 2 * index, address)
        self.emit("rcall ", step.note)

    def translate(self, step: Step) -> list[int]:
        """Emits a step whose operands are in registers; returns the registers of its results."""
        if step.operation == "comment":
            self.lines += ["", f"    ; {step.note}"]
            return []
        if step.operation == "bound":
            self.emit("CARRY_ALWAYS ", step.note)
            return []
        if step.operation == "fetch":
            return []
        if step.operation == "call":
            self.call(step)
            return []
        if step.operation == "store":
            self.emit("std", self.reach(step.addresses[0]), self.register[step.operands[0]])
            return []
        if step.operation == "mul":
            if 0 in self.register.values() or 1 in self.register.values():
                raise ValueError("a product is still needed when the next one overwrites it")
            self.emit("mul", *(self.register[byte] for byte in step.operands))
            return [0, 1]
        if step.operation == "movw":
            pair = self.take_pair()
            self.emit("movw", pair, 0)
            return [pair, pair + 1]
        if step.operation == "mask":
            register = self.take_register(())
            self.emit("sbc", register, register)
            return [register]
        return [self.compute(step)]

    def run(self, step: Step) -> None:
        for operand in step.operands:
            self.load(operand, step.operands)
        for operand in step.operands:
            self.uses[operand].popleft()
        registers = self.translate(step)
        self.register.update(zip(step.results, registers, strict=True))
        for byte in (*step.operands, *step.results):
            if not self.uses[byte] and byte is not ZERO:
                self.register.pop(byte, None)
                self.slot.pop(byte, None)
        self.now += 1


def allocate(program: Program, callee_bytes: int = 0, far_frame: bool = False) -> Routine:
    allocator = Allocator(program, callee_bytes, far_frame)
    allocator.save_pointers()
    for step in program.steps:
        allocator.run(step)
    if allocator.frame_bytes > MAX_DISPLACEMENT and not far_frame:
        return allocate(program, callee_bytes, far_frame=True)
    return Routine(allocator.lines, allocator.frame_bytes)
