"""RV32I and RV32E with the M and C extensions, under their standard conventions."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar

from ..code.image import Image
from ..code.machine import Machine
from ..code.memory import StoppedError, known
from ..code.values import Kind, Word, carry_between, high, logic, low, sign_extended, signed, split

RA, SP, GP, TP, A0 = 1, 2, 3, 4, 10
ONES = 0xFFFFFFFF

SUMS = ("add", "sub", "slt", "sltu")
LOGIC = {"and": Kind.AND, "or": Kind.OR, "xor": Kind.XOR}
SHIFTS = ("sll", "srl", "sra")
PRODUCTS = ("mul", "mulh", "mulhsu", "mulhu")
UPPER = ("lui", "auipc")
SIZES = {"b": 1, "h": 2, "w": 4}
TRANSFERS = ("lb", "lbu", "lh", "lhu", "lw", "sb", "sh", "sw")
BRANCHES = ("beq", "bne", "blt", "bge", "bltu", "bgeu")
JUMPS = ("jal", "jalr")
WITH_CONSTANT = {f"{name}i": name for name in ("add", "slt", *LOGIC, *SHIFTS)} | {"sltiu": "sltu"}

# What each compressed instruction stands for, in terms of its own operands.
COMPRESSED = {
    **{name: f"{name} {{0}},{{0}},{{1}}" for name in ("add", "sub", *LOGIC)},
    **{name: f"{name} {{0}},{{0}},{{1}}" for name in ("addi", "andi", "slli", "srli", "srai")},
    **{name: f"{name[:2]} {{0}},{{1}},{{2}}" for name in ("lw", "lwsp", "sw", "swsp")},
    "addi16sp": "addi {0},{0},{1}",
    "addi4spn": "addi {0},{1},{2}",
    "li": "addi {0},x0,{1}",
    "mv": "add {0},x0,{1}",
    "lui": "lui {0},{1}",
    "beqz": "beq {0},x0,{1}",
    "bnez": "bne {0},x0,{1}",
    "j": "jal x0,{0}",
    "jal": "jal x1,{0}",
    "jr": "jalr x0,0,{0}",
    "jalr": "jalr x1,0,{0}",
}


@cache
def parse(mnemonic: str, text: str) -> tuple[str, Sequence[str]]:
    """An address, such as 8(x2), is two operands."""
    operands = re.findall(r"[^,()]+", text.partition(" ")[0])
    if mnemonic.startswith("c.") and mnemonic[2:] in COMPRESSED:
        return parse(*COMPRESSED[mnemonic[2:]].format(*operands).split())
    return WITH_CONSTANT.get(mnemonic, mnemonic), operands


class Rv32(Machine):
    BITS = 32
    REGISTERS = 32
    SAVED: ClassVar[Sequence[int]] = (GP, TP, 8, 9, *range(18, 28))
    FLAGS = ""
    RAM = 0x20000000
    OUTSIDE = 0xFFFFFF00
    OBJDUMP = ("--disassembler-options=no-aliases,numeric",)

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        # Two instructions give the two parts of one of these, and the algebra must see that.
        self.difference = cache(lambda x, y: split(x - y, 32))
        self.long_product = cache(lambda x, y: split(x * y, 32))

    def enter(self, arguments: Sequence[Word]) -> None:
        self.registers[A0 : A0 + len(arguments)] = arguments
        self.registers[RA] = self.OUTSIDE

    def entered(self) -> tuple[list[Word], Word]:
        return self.registers[A0 : A0 + 4], self.registers[RA]

    def kept_state(self) -> Mapping[str, Word]:
        return {f"x{number}": self.registers[number] for number in self.saved}

    def step(self) -> None:
        size, mnemonic, text = self.instruction()
        name, operands = parse(mnemonic, text)
        here, self.pc = self.pc, self.pc + size
        if name in SUMS or name in LOGIC or name in SHIFTS or name in PRODUCTS:
            target, x, y = operands
            self.write(target, self.arithmetic(name, self.read(x), self.read(y)))
        elif name in UPPER:
            self.write(operands[0], (int(operands[1], 0) << 12) + here * (name == "auipc") & ONES)
        elif name in TRANSFERS:
            self.transfer(name, operands[0], self.address(operands[1:], "an address"))
        elif name in BRANCHES:
            if self.holds(name, *(known(self.read(x), "a branch") for x in operands[:2])):
                self.pc = int(operands[2], 16)
        elif name in JUMPS:
            goal = int(operands[1], 16) if name == "jal" else self.address(operands[1:], "a jump")
            self.write(operands[0], self.pc)
            self.pc = goal & ~1
        else:
            raise StoppedError("there is no rule for this instruction")

    # Operands -------------------------------------------------------------------------------------

    def number(self, register: str) -> int:
        if int(register[1:]) >= self.REGISTERS:
            raise StoppedError("RV32E has no such register")
        return int(register[1:])

    def read(self, operand: str) -> Word:
        if operand[0] != "x":
            return int(operand, 0) & ONES
        number = self.number(operand)
        return 0 if number == 0 else self.memory.live if number == SP else self.registers[number]

    def write(self, operand: str, word: Word) -> None:
        number = self.number(operand)
        if number == SP:
            if known(word, "the stack pointer") % 4:
                raise StoppedError("the stack pointer is not aligned")
            self.memory.move_stack(known(word, "the stack pointer"))
        elif number in (GP, TP):
            raise StoppedError("it writes a register that an interrupt handler relies on")
        else:
            self.registers[number] = word

    def address(self, operands: Sequence[str], use: str) -> int:
        return sum(known(self.read(operand), use) for operand in operands) & ONES

    # Instructions ---------------------------------------------------------------------------------

    def arithmetic(self, name: str, x: Word, y: Word) -> Word:
        if name in LOGIC:
            return logic(LOGIC[name], x, y, 32)
        if name in SHIFTS:
            return self.shifted(name, x, known(y, "a shift") % 32)
        match name:
            case "add":  # a constant may be negative, as in the mask x - 1
                return low(x + (signed(y, 32) if isinstance(y, int) else y), 32)
            case "sub":
                return self.difference(x, y)[0]
            case "sltu":
                carry = carry_between(x, y, 32)
                return -self.difference(x, y)[1] if carry is None else carry
            case "slt":
                return -high(signed(x, 32) - signed(y, 32), 32)
            case "mul" | "mulhu":
                return self.long_product(x, y)[name == "mulhu"]
        return low(high(signed(x, 32) * (signed(y, 32) if name == "mulh" else y), 32), 32)

    def shifted(self, name: str, x: Word, count: int) -> Word:
        if count == 0:
            return x
        if name == "sll":
            return low(x, 32 - count) * (1 << count)
        kept = high(x, count)
        return kept if name == "srl" else sign_extended(kept, 32 - count, 32)

    def transfer(self, name: str, register: str, at: int) -> None:
        size = SIZES[name[1]]
        if at % size:
            raise StoppedError("its address is not aligned")
        if name[0] == "s":
            self.memory.store(at, low(self.read(register), 8 * size), size)
            return
        word = self.memory.load(at, size)
        if name in ("lb", "lh"):
            word = sign_extended(word, 8 * size, 32)
        self.write(register, word)

    def holds(self, name: str, x: int, y: int) -> bool:
        if name in ("beq", "bne"):
            return (x == y) == (name == "beq")
        sign = 0 if name[-1] == "u" else 1 << 31
        return (x ^ sign < y ^ sign) == name.startswith("blt")


class Rv32e(Rv32):
    REGISTERS = 16
    SAVED = (GP, TP, 8, 9)
