"""The MSP430's base instruction set, under its EABI. It is simple enough to decode here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..code.image import Image
from ..code.machine import Machine
from ..code.memory import StoppedError, known
from ..code.values import Kind, Word, high, is_zero, logic, low, overflows, split, total
from .msp430_multiplier import Multiplier, offset_of

PC, SP, SR, CG = 0, 1, 2, 3
STATUS_BITS = {"C": 0, "Z": 1, "N": 2, "I": 3, "V": 8}
GENERATED = {(SR, 2): 4, (SR, 3): 8, (CG, 0): 0, (CG, 1): 1, (CG, 2): 2, (CG, 3): 0xFFFF}
ONE_OPERAND = ("rrc", "swpb", "rra", "sxt", "push", "call", "reti", "")
TWO_OPERANDS = (
    "mov", "add", "addc", "subc", "sub", "cmp", "dadd", "bit", "bic", "bis", "xor", "and"
)  # fmt: skip


class Operand(NamedTuple):
    """A register or an address, or else a word that cannot be written."""

    register: int | None = None
    address: int | None = None
    word: Word = 0


class Msp430(Machine):
    BITS = 16
    REGISTERS = 16
    SAVED = range(4, 11)
    FLAGS = "CZNIV"
    RAM = 0x1000
    OUTSIDE = 0xFFFE

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.multiplier = Multiplier()
        self.flags["I"] = 1  # the harder case: interrupts are on until the code turns them off

    def enter(self, arguments: Sequence[Word]) -> None:
        self.registers[12 : 12 + len(arguments)] = arguments
        self.push(self.OUTSIDE)

    def kept_state(self) -> Mapping[str, Word]:
        return {**super().kept_state(), "the interrupt flag": self.flags["I"]}

    def step(self) -> None:
        code = self.fetch()
        bits = 8 if code & 0x40 else 16
        if code >= 0x4000:
            source = self.read(self.operand(code >> 8 & 15, code >> 4 & 3, bits), bits)
            is_indexed = code >> 7 & 1
            target = self.indexed(code & 15) if is_indexed else Operand(register=code & 15)
            self.binary(TWO_OPERANDS[(code >> 12) - 4], source, target, bits)
        elif code >> 13 == 1:
            if self.holds(code >> 10 & 7):
                self.pc += 2 * ((code & 0x1FF) - (code & 0x200))
        elif code >> 10 == 4:
            name = ONE_OPERAND[code >> 7 & 7]
            if name in ("push", "call") and code & 15 == SP:
                raise StoppedError("parts differ in which stack pointer this finds")
            self.unary(name, self.operand(code & 15, code >> 4 & 3, bits), bits)
        else:
            raise StoppedError("there is no rule for this instruction")

    # Operands -------------------------------------------------------------------------------------

    def fetch(self) -> int:
        code = self.image.constants
        if self.pc not in code or self.pc % 2:
            raise StoppedError("it jumps out of the code")
        self.pc += 2
        return code[self.pc - 2] + 256 * code[self.pc - 1]

    def indexed(self, register: int) -> Operand:
        base = 0 if register == SR else known(self.register(register), "an address")
        return Operand(address=base + self.fetch() & 0xFFFF)

    def operand(self, register: int, mode: int, bits: int) -> Operand:
        if (register, mode) in GENERATED:
            return Operand(word=GENERATED[register, mode])
        if (register, mode) == (PC, 3):
            return Operand(word=self.fetch())
        if mode < 2:
            return self.indexed(register) if mode else Operand(register=register)
        address = known(self.register(register), "an address")
        if mode == 2:
            return Operand(address=address)
        if register == SP:  # the word is dead once the pointer has passed it
            word = self.read(Operand(address=address), 16)
            self.memory.move_stack(address + 2)
            return Operand(word=word)
        self.registers[register] = address + bits // 8 & 0xFFFF
        return Operand(address=address)

    def register(self, number: int) -> Word:
        if number == SR:
            return total((self.flags[name], 1 << place) for name, place in STATUS_BITS.items())
        if number > CG:
            return self.registers[number]
        return {PC: self.pc, SP: self.memory.live, CG: 0}[number]

    def set_register(self, number: int, word: Word) -> None:
        if number == PC:
            self.pc = known(word, "a jump")
        elif number == SP:
            if known(word, "the stack pointer") % 2:
                raise StoppedError("the stack pointer is not aligned")
            self.memory.move_stack(known(word, "the stack pointer"))
        elif number == SR:
            for name in "CZNI":
                self.flags[name], word = split(word, 1)
            modes, word = split(word, 4)
            self.flags["V"], reserved = split(word, 1)
            if modes != 0 or reserved != 0:
                raise StoppedError("it may stop the clock")
            if known(self.flags["I"], "the interrupt flag"):
                self.multiplier.forget()
        else:
            self.registers[number] = word

    def peripheral(self, address: int, bits: int) -> int | None:
        """Checks an access, and gives its offset in the multiplier if it lies there."""
        if bits == 16 and address % 2:
            raise StoppedError("it takes a word at an odd address")
        offset = offset_of(address)
        if offset is not None and (bits != 16 or self.flags["I"] != 0):
            raise StoppedError("it uses the multiplier by bytes, or with interrupts on")
        return offset

    def read(self, operand: Operand, bits: int) -> Word:
        register, address, word = operand
        if address is None:
            word = word if register is None else self.register(register)
            return low(word, 8) if bits == 8 else word
        if (offset := self.peripheral(address, bits)) is None:
            return self.memory.load(address, bits // 8)
        return self.multiplier.read(offset)

    def write(self, operand: Operand, word: Word, bits: int) -> None:
        register, address, _ = operand
        if register is not None:
            self.set_register(register, word)
        elif address is None:
            raise StoppedError("there is no rule for writing to this operand")
        elif (offset := self.peripheral(address, bits)) is None:
            self.memory.store(address, word, bits // 8)
        else:
            self.multiplier.write(offset, word)

    def push(self, word: Word) -> None:
        self.memory.move_stack(self.memory.live - 2)
        self.write(Operand(address=self.memory.live), word, 16)

    # Instructions ---------------------------------------------------------------------------------

    def holds(self, condition: int) -> bool:
        def flag(name: str) -> bool:
            return known(self.flags[name], "a branch") == 1

        if condition < 4:  # jne, jeq, jnc, jc
            return flag("ZC"[condition // 2]) == condition % 2
        if condition == 4:  # jn
            return flag("N")
        return condition == 7 or (flag("N") != flag("V")) == (condition == 6)  # jmp, jge, jl

    def set_logic_flags(self, result: Word, bits: int) -> None:
        self.flags.describe(result, bits)
        self.flags["C"] = lambda: 1 - is_zero(result, bits)
        self.flags["V"] = 0

    def binary(self, name: str, source: Word, target: Operand, bits: int) -> None:
        if name == "mov":
            self.write(target, source, bits)
            return
        if target.register == SR:
            if name not in ("bic", "bis"):
                raise StoppedError("there is no rule for arithmetic on the status register")
            self.change_flags(known(source, "a change of flags"), int(name == "bis"))
            return
        x = self.read(target, bits)
        y = (1 << bits) - 1 - source if name in ("sub", "subc", "cmp", "bic") else source
        match name:
            case "add" | "addc" | "sub" | "subc" | "cmp":
                carry = self.flags["C"] if name[-1] == "c" else int(name != "add")
                result, self.flags["C"] = split(x + y + carry, bits)
                self.flags.describe(result, bits)
                self.flags["V"] = lambda: overflows(x, y, carry, bits)
            case "and" | "bit":
                result = logic(Kind.AND, x, y, bits)
                self.set_logic_flags(result, bits)
            case "xor":
                result = logic(Kind.XOR, x, y, bits)
                self.set_logic_flags(result, bits)
                self.flags["V"] = lambda: high(x, bits - 1) * high(y, bits - 1)
            case "bic" | "bis":
                result = logic(Kind.AND if name == "bic" else Kind.OR, x, y, bits)
            case _:
                raise StoppedError("there is no rule for this instruction")
        if name not in ("cmp", "bit"):
            self.write(target, result, bits)

    def change_flags(self, pattern: int, value: int) -> None:
        """As `dint` and `clrc` do."""
        if pattern & ~sum(1 << place for place in STATUS_BITS.values()):
            raise StoppedError("it may stop the clock")
        for name, place in STATUS_BITS.items():
            if pattern >> place & 1:
                self.flags[name] = value
        if self.flags["I"] != 0:
            self.multiplier.forget()

    def unary(self, name: str, operand: Operand, bits: int) -> None:
        if (bits == 8 and name not in ("rrc", "rra")) or (
            name != "push" and operand.register == SR
        ):
            raise StoppedError("there is no rule for this operand")
        x = self.read(operand, bits)
        match name:
            case "rrc" | "rra":
                top = self.flags["C"] if name == "rrc" else high(x, bits - 1)
                self.flags["C"], rest = split(x, 1)
                result = top * (1 << bits - 1) + rest
                self.flags.describe(result, bits)
                self.flags["V"] = 0
                self.write(operand, result, bits)
            case "swpb":
                lower, upper = split(x, 8)
                self.write(operand, 256 * lower + upper, bits)
            case "sxt":
                byte = low(x, 8)
                result = byte + 0xFF00 * high(byte, 7)
                self.set_logic_flags(result, bits)
                self.write(operand, result, bits)
            case "push":
                self.push(x)
            case "call":
                self.push(self.pc)
                self.pc = known(x, "a call")
            case _:
                raise StoppedError("there is no rule for this instruction")
