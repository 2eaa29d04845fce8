"""A row for each processor: where its kernel has the planes, and its instructions and cycles."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

MOVE, NOT = "=", "~"
STACK_SLOTS = 24  # more than any circuit needs


class Instruction(NamedTuple):
    kind: str  # a gate's, MOVE or NOT
    target: str
    sources: tuple[str, ...]  # with two-operand gates, one of these is the target
    remark: str = ""


@dataclass(frozen=True)
class Machine:
    order: str  # its entry in orders.py
    registers: list[str]  # that gates can use, the best first
    inputs: list[str]  # the place of each plane
    outputs: list[str]
    spare: tuple[str, ...] = ()  # registers that only moves can use

    has_two_operands: ClassVar[bool] = False
    has_memory_operands: ClassVar[bool] = False
    gathers_loads: ClassVar[bool] = False  # as a run of loads takes one cycle more than its length
    adds_constant: ClassVar[bool] = False
    slot_bytes: ClassVar[int] = 4
    slot_form: ClassVar[str] = ""
    remark_form: ClassVar[str] = "/* {} */"

    @property
    def stack(self) -> list[str]:
        offsets = range(0, STACK_SLOTS * self.slot_bytes, self.slot_bytes)
        return [self.slot_form.format(offset) for offset in offsets if self.slot_form]

    def is_memory(self, place: str) -> bool:
        return place not in self.registers and place not in self.spare

    def is_load(self, x: Instruction) -> bool:
        return any(map(self.is_memory, x.sources))

    def spell(self, x: Instruction) -> tuple[str, ...]:
        """The mnemonic and its operands. A target that is also a source is the first of them."""
        raise NotImplementedError

    def cycles(self, x: Instruction, previous: Instruction) -> int:
        return 1


class Armv7m(Machine):
    gathers_loads = True
    slot_form = "[sp, #{}]"

    def spell(self, x: Instruction) -> tuple[str, ...]:
        if x.kind != MOVE:
            operands = x.sources if self.has_two_operands else (x.target, *x.sources)
            return {"^": "eors", "&": "ands", "|": "orrs"}[x.kind], *operands
        if self.is_memory(x.target):
            return "str", *x.sources, x.target
        return "ldr" if self.is_load(x) else "mov", x.target, *x.sources

    def cycles(self, x: Instruction, previous: Instruction) -> int:
        return 1 + (self.is_load(x) and not self.is_load(previous))


class Armv6m(Armv7m):
    has_two_operands = True
    gathers_loads = False

    def cycles(self, x: Instruction, previous: Instruction) -> int:
        return 1 + (self.is_load(x) or self.is_memory(x.target))


class Rv32(Machine):
    gathers_loads = True
    slot_form = "{}(sp)"

    def spell(self, x: Instruction) -> tuple[str, ...]:
        if x.kind != MOVE:
            return {"^": "xor", "&": "and", "|": "or"}[x.kind], x.target, *x.sources
        if self.is_memory(x.target):
            return "sw", *x.sources, x.target
        return "lw" if self.is_load(x) else "mv", x.target, *x.sources

    def cycles(self, x: Instruction, previous: Instruction) -> int:
        return 1 + (self.is_load(previous) and previous.target in x.sources)


class Msp430(Machine):
    has_two_operands = True
    has_memory_operands = True
    slot_bytes = 2
    slot_form = "{}(r1)"

    def spell(self, x: Instruction) -> tuple[str, ...]:
        source = "@r1" if x.sources[-1] == "0(r1)" else x.sources[-1]
        return {"^": "xor", "&": "and", "|": "bis", MOVE: "mov"}[x.kind], source, x.target

    def cycles(self, x: Instruction, previous: Instruction) -> int:
        if self.is_load(x):
            return 2 if "0(r1)" in x.sources else 3
        return 4 if self.is_memory(x.target) else 1


class Avr(Machine):
    has_two_operands = True
    adds_constant = True
    remark_form = "; {}"

    def spell(self, x: Instruction) -> tuple[str, ...]:
        if x.kind == NOT:
            return "com", x.target
        return {"^": "eor", "&": "and", "|": "or", MOVE: "mov"}[x.kind], x.target, x.sources[-1]


def numbered(prefix: str, first: int, last: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(first, last + 1)]


ARM_LOW = numbered("r", 0, 7)
RV32_PLANES = [*numbered("a", 0, 5), "s0", "s1"]
RV32_SAVED = numbered("s", 2, 8)  # the rounds keep their masks and key in the others
MSP430_PLANES = numbered("r", 4, 11)
AVR_PLANES = numbered("r", 18, 25)

ARMV7M = Armv7m("armv7m", [*numbered("r", 0, 12), "lr"], inputs=ARM_LOW, outputs=ARM_LOW)
ARMV6M = Armv6m(
    "armv6m",
    ARM_LOW,
    inputs=["r0", "r1", "r8", "r10", "r11", "r12", "r2", "r3"],
    outputs=["r1", "lr", "r8", "r10", "r11", "r3", "r0", "r12"],
    spare=("r8", "r10", "r11", "r12", "lr"),
)
RV32 = Rv32(
    "rv32",
    [*RV32_PLANES, *numbered("t", 0, 6), "a6", "a7", *RV32_SAVED],
    inputs=RV32_PLANES,
    outputs=RV32_PLANES,
)
RV32E = Rv32(
    "rv32e", [*RV32_PLANES, "t0", "t1", "t2", "ra"], inputs=RV32_PLANES, outputs=RV32_PLANES
)
MSP430 = Msp430("msp430", numbered("r", 4, 15), inputs=MSP430_PLANES, outputs=MSP430_PLANES)
AVR = Avr("avr", numbered("r", 0, 31), inputs=AVR_PLANES, outputs=AVR_PLANES)

MACHINES = {m.order: m for m in (ARMV7M, ARMV6M, RV32, RV32E, MSP430, AVR)}
