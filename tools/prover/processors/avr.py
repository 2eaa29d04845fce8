"""The AVR with a multiplier and a program counter of 16 bits, under avr-gcc's convention."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from ..code.image import Image
from ..code.machine import Machine
from ..code.memory import StoppedError, known
from ..code.values import Kind, Word, bit, high, is_zero, join, logic, signed, split, unknown

POINTERS = {"X": 26, "Y": 28, "Z": 30}
RAMPZ, SPL, SPH, SREG = 0x3B, 0x3D, 0x3E, 0x3F
DATA_SPACE = 0x800000  # where the linker puts RAM
FIELD_P = 2  # MCV_AVR_FIELD_P

LOGIC = {"and": Kind.AND, "or": Kind.OR, "eor": Kind.XOR}
BINARY = ("add", "adc", "sub", "sbc", "cp", "cpc", "mov", "mul", *LOGIC)
UNARY = ("com", "neg", "inc", "dec", "lsr", "ror", "asr", "swap")
ON_PAIR_OR_BIT = ("movw", "adiw", "sbiw", "bst", "bld")
TRANSFERS = ("ld", "ldd", "st", "std", "push", "pop", "in", "out", "elpm")
CONTROL = ("jmp", "rjmp", "ijmp", "call", "rcall", "icall", "ret", "cpse", "sbrc", "sbrs", "nop")
IMMEDIATE_FORMS = {
    "ldi": "mov", "subi": "sub", "sbci": "sbc", "cpi": "cp", "andi": "and", "ori": "or"
}  # fmt: skip
# The flag that a branch tests, and the value on which it is taken.
BRANCHES = {
    "breq": ("Z", 1), "brne": ("Z", 0), "brcs": ("C", 1), "brcc": ("C", 0), "brmi": ("N", 1),
    "brpl": ("N", 0), "brlt": ("S", 1), "brge": ("S", 0), "brts": ("T", 1), "brtc": ("T", 0),
}  # fmt: skip
FLAG_SETTERS = {"clc": ("C", 0), "sec": ("C", 1), "clt": ("T", 0), "set": ("T", 1), "cli": ("I", 0)}


@cache
def number(operand: str) -> int:
    """A register's number, a constant, or the distance of a jump."""
    return int(operand.lstrip("r."), 0)


@lru_cache(maxsize=1)
def data_of(image: Image) -> Mapping[int, int]:
    return {at - DATA_SPACE: byte for at, byte in image.constants.items() if at >= DATA_SPACE}


class Avr(Machine):
    BITS = 8
    REGISTERS = 32
    SAVED = (*range(1, 18), 28, 29)
    FLAGS = "CZNVSHTI"  # in the order of SREG. H is never known.
    RAM = 0x400
    OUTSIDE = 0x1FFFE

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.new_stack_pointer: dict[int, int] = {}  # the half that has been written
        self.flash_bank: Word = unknown(8)

    def readable_constants(self) -> Mapping[int, int]:
        return data_of(self.image)

    def field_of(self, curve: str) -> int:
        """The library copies the object and p from flash to its workspace, and so does this."""
        flash = self.image.constants
        start, size, _ = self.image.symbols[curve]
        p_in_flash = flash[start + FIELD_P] + 256 * flash[start + FIELD_P + 1]
        p_size = max(size for at, size, _ in self.image.symbols.values() if at == p_in_flash)
        copy, p = self.allocate(size), self.allocate(p_size)
        self.put(copy, [flash[start + i] for i in range(size)])
        self.put(p, [flash[p_in_flash + i] for i in range(p_size)])
        self.put(copy + FIELD_P, split(p, 8))
        return copy

    def enter(self, arguments: Sequence[Word]) -> None:
        self.registers[1] = 0
        for i, argument in enumerate(arguments):
            self.set_pair(24 - 2 * i, argument)
        self.push_return(self.OUTSIDE)

    def kept_state(self) -> Mapping[str, Word]:
        return {**super().kept_state(), "the interrupt flag": self.flags["I"]}

    def step(self) -> None:
        size, name, text = self.instruction()
        first, _, second = text.partition(", ")
        self.pc += size
        if name in IMMEDIATE_FORMS:
            self.binary(IMMEDIATE_FORMS[name], number(first), number(second))
        elif name in BINARY:
            self.binary(name, number(first), self.registers[number(second)])
        elif name in UNARY:
            self.unary(name, number(first))
        elif name in TRANSFERS:
            self.transfer(name, first, second)
        elif name in ON_PAIR_OR_BIT:
            self.on_pair_or_bit(name, number(first), number(second))
        elif name in FLAG_SETTERS:
            flag, value = FLAG_SETTERS[name]
            self.flags[flag] = value
        elif name in CONTROL or name in BRANCHES:
            self.control(name, first, second)
        else:
            raise StoppedError("there is no rule for this instruction")

    # Arithmetic -----------------------------------------------------------------------------------

    def sum(self, x: Word, y: Word, carry: Word, sign: int) -> Word:
        """x + sign (y + carry), with all its flags."""
        result, above = split(x + (y + carry) * sign, 8)
        self.flags.describe(result, 8)
        n = self.flags.later("N")

        def is_negative() -> Word:
            return -high(signed(x, 8) + (signed(y, 8) + carry) * sign, 9)

        self.flags["C"] = lambda: above * sign
        self.flags["S"] = is_negative
        self.flags["V"] = lambda: logic(Kind.XOR, n(), is_negative(), 1)
        self.flags["H"] = lambda: unknown(1)
        return result

    def set_plain_flags(self, result: Word) -> None:
        """After an operation that cannot overflow."""
        self.flags.describe(result, 8)
        self.flags["S"] = self.flags.later("N")
        self.flags["V"] = 0

    def binary(self, name: str, d: int, y: Word) -> None:
        x = result = self.registers[d]
        match name:
            case "mov":
                result = y
            case "add" | "adc":
                result = self.sum(x, y, self.flags["C"] if name == "adc" else 0, 1)
            case "sub" | "cp":
                result = self.sum(x, y, 0, -1)
            case "sbc" | "cpc":
                was_zero = self.flags.later("Z")
                result = self.sum(x, y, self.flags["C"], -1)
                self.flags["Z"] = lambda: is_zero(result, 8) * was_zero()
            case "mul":
                product = x * y
                self.set_pair(0, product)
                self.flags["C"] = lambda: high(product, 15)
                self.flags["Z"] = lambda: is_zero(product, 16)
            case _:
                result = logic(LOGIC[name], x, y, 8)
                self.set_plain_flags(result)
        if name not in ("cp", "cpc", "mul"):
            self.registers[d] = result

    def unary(self, name: str, d: int) -> None:
        x = self.registers[d]
        match name:
            case "com":
                result = 255 - x
                self.set_plain_flags(result)
                self.flags["C"] = 1
            case "neg":
                result = self.sum(0, x, 0, -1)
            case "inc" | "dec":
                carry = self.flags.later("C")
                result = self.sum(x, 1, 0, 1 if name == "inc" else -1)
                self.flags["C"] = carry
            case "swap":
                lower, upper = split(x, 4)
                result = 16 * lower + upper
            case _:
                top = self.flags["C"] if name == "ror" else high(x, 7) if name == "asr" else 0
                out, rest = split(x, 1)
                result = 128 * top + rest
                self.flags.describe(result, 8)
                self.flags["C"] = self.flags["S"] = out
                self.flags["V"] = lambda: logic(Kind.XOR, top, out, 1)
        self.registers[d] = result

    def on_pair_or_bit(self, name: str, d: int, k: int) -> None:
        x = self.registers[d]
        match name:
            case "movw":
                self.registers[d : d + 2] = self.registers[k : k + 2]
            case "bst":
                self.flags["T"] = bit(x, k)
            case "bld":
                self.registers[d] = x + (self.flags["T"] - bit(x, k)) * (1 << k)
            case _:
                sign = 1 if name == "adiw" else -1
                lower, above = split(x + k * sign, 8)
                upper = self.sum(self.registers[d + 1], 0, above * sign, sign)
                self.registers[d : d + 2] = lower, upper
                self.flags["Z"] = lambda: is_zero(lower, 8) * is_zero(upper, 8)

    def set_pair(self, d: int, word: Word) -> None:
        self.registers[d : d + 2] = split(word, 8)

    # Memory ---------------------------------------------------------------------------------------

    def pair(self, d: int) -> int:
        lower, upper = self.registers[d : d + 2]
        return known(lower, "an address") + 256 * known(upper, "an address")

    def address(self, operand: str, register: str) -> int:
        """Of X, X+, -X or Y+3, which may step, for a transfer of that register."""
        name, plus, offset = operand.lstrip("-").partition("+")
        if operand != name and not offset and number(register) & ~1 == POINTERS[name]:
            raise StoppedError("a transfer of the pointer that it steps is undefined")
        address = self.pair(POINTERS[name])
        if operand[0] == "-":
            address -= 1
            self.set_pair(POINTERS[name], address & 0xFFFF)
        elif plus and not offset:
            self.set_pair(POINTERS[name], address + 1 & 0xFFFF)
        return address + int(offset or 0)

    def push(self, byte: Word) -> None:
        self.memory.move_stack(self.stack_pointer())
        self.memory.store(self.memory.live, byte, 1)

    def pop(self) -> Word:
        byte = self.memory.load(self.stack_pointer() + 1, 1)
        self.memory.move_stack(self.memory.live + 1)
        return byte

    def stack_pointer(self) -> int:
        if self.new_stack_pointer:
            raise StoppedError("it uses a stack pointer that is half written")
        return self.memory.live - 1

    def transfer(self, name: str, first: str, second: str) -> None:
        match name:
            case "ld" | "ldd":
                self.registers[number(first)] = self.memory.load(self.address(second, first), 1)
            case "st" | "std":
                self.memory.store(self.address(first, second), self.registers[number(second)], 1)
            case "elpm":
                self.load_flash(first or "r0", second or "Z")
            case "push":
                self.push(self.registers[number(first)])
            case "pop":
                self.registers[number(first)] = self.pop()
            case "in":
                self.registers[number(first)] = self.read_port(number(second))
            case "out":
                self.write_port(number(first), self.registers[number(second)])

    def load_flash(self, register: str, operand: str) -> None:
        address = (known(self.flash_bank, "an address") << 16) + self.address(operand, register)
        if address >= DATA_SPACE or address not in self.image.constants:
            raise StoppedError("it reads flash outside the image")
        if operand == "Z+":
            self.flash_bank = address + 1 >> 16
        self.registers[number(register)] = self.image.constants[address]

    def read_port(self, port: int) -> Word:
        if port == SREG:
            return join([self.flags[name] for name in self.FLAGS], 1)
        if port not in (SPL, SPH):
            raise StoppedError("it reads a peripheral")
        return self.stack_pointer() >> 8 * (port - SPL) & 0xFF

    def write_port(self, port: int, byte: Word) -> None:
        halves = self.new_stack_pointer
        if port == SREG:
            for name in self.FLAGS:
                self.flags[name], byte = split(byte, 1)
        elif port in (SPL, SPH):
            halves[port] = known(byte, "the stack pointer")
            if len(halves) == 2:
                self.memory.move_stack(halves.pop(SPL) + 256 * halves.pop(SPH) + 1)
        elif port == RAMPZ:
            self.flash_bank = byte
        else:
            raise StoppedError("it writes a peripheral")

    # Control --------------------------------------------------------------------------------------

    def push_return(self, address: int) -> None:
        for byte in split(address // 2, 8):
            self.push(byte)

    def control(self, name: str, first: str, second: str) -> None:
        if name in ("call", "rcall", "icall"):
            self.push_return(self.pc)
        match name:
            case "jmp" | "call":
                self.pc = number(first)
            case "rjmp" | "rcall":
                self.pc += number(first)
            case "ijmp" | "icall":
                self.pc = 2 * self.pair(POINTERS["Z"])
            case "ret":
                upper, lower = (known(self.pop(), "a return address") for _ in range(2))
                self.pc = 2 * (256 * upper + lower)
            case "cpse":
                x, y = self.registers[number(first)], self.registers[number(second)]
                self.skip_if(known(x - y, "a skip") == 0)
            case "sbrc" | "sbrs":
                tested = bit(self.registers[number(first)], number(second))
                self.skip_if(known(tested, "a skip") == (name == "sbrs"))
            case _ if name in BRANCHES:
                flag, taken_on = BRANCHES[name]
                if known(self.flags[flag], "a branch") == taken_on:
                    self.pc += number(first)

    def skip_if(self, condition: bool) -> None:
        if condition:
            self.pc += self.image.listing[self.pc].size
