"""The Thumb-2 of the Cortex-M4, and the part of it that the Cortex-M0 has, under the AAPCS."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..code.image import Image
from ..code.machine import Machine
from ..code.memory import StoppedError, known
from ..code.values import Kind, Word, high, join, logic, low, overflows, sign_extended, split

SP, LR, PC = 13, 14, 15
ONES = 0xFFFFFFFF
REGISTERS = {f"r{i}": i for i in range(16)}
REGISTERS |= {"sb": 9, "sl": 10, "fp": 11, "ip": 12, "sp": SP, "lr": LR, "pc": PC}

SUMS = ("add", "adc", "sub", "sbc", "rsb", "cmp", "cmn")
LOGIC = {
    "and": Kind.AND, "bic": Kind.AND, "tst": Kind.AND, "orr": Kind.OR, "orn": Kind.OR,
    "eor": Kind.XOR, "teq": Kind.XOR, "mov": Kind.OR, "mvn": Kind.OR,
}  # fmt: skip
COMPARISONS = ("cmp", "cmn", "tst", "teq")
SHIFTS = ("lsl", "lsr", "asr", "ror")  # objdump prints RRX as an operand of MOV
PRODUCTS = ("mul", "mla", "mls", "umull", "umlal", "umaal")
FIELDS = ("movw", "movt", "ubfx", "sbfx", "uxtb", "uxth", "sxtb", "sxth", "uadd8", "sel")
SIZES = {"": 4, "d": 4, "h": 2, "b": 1}
TRANSFERS = tuple(name + size for name in ("ldr", "str") for size in SIZES)
BLOCKS = ("ldmia", "ldmdb", "stmia", "stmdb", "push", "pop")
CONTROL = ("b", "bl", "bx", "blx", "cbz", "cbnz", "nop")
CONDITIONS = ("eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le")
MNEMONIC = re.compile(
    f"({'|'.join([*TRANSFERS, *BLOCKS, *CONTROL, *PRODUCTS, *FIELDS, *SHIFTS, *LOGIC, *SUMS])}|neg)"
    f"(?:(?<=add|sub)w)?((?<!^b)(?<!^bl)s)?({'|'.join(CONDITIONS)})?(?:\\.[nw])?"
)


class Instruction(NamedTuple):
    name: str
    sets_flags: bool
    condition: str | None
    operands: tuple[str, ...]


@cache
def parse(mnemonic: str, text: str) -> Instruction:
    """objdump prints the condition of each instruction in an IT block, so IT itself is idle."""
    if re.fullmatch("it[te]*", mnemonic):
        return Instruction("nop", False, None, ())
    parts = MNEMONIC.fullmatch(mnemonic)
    if not parts:
        raise StoppedError("there is no rule for this instruction")
    name, s, condition = parts.groups()
    operands = tuple(re.findall(r"\[.*\]!?|\{.*\}|[^, ][^,]*", text))
    if name == "neg":
        name, operands = "rsb", (*operands, "#0")
    return Instruction(name, bool(s) or name in COMPARISONS, condition, operands)


class Thumb(Machine):
    BITS = 32
    REGISTERS = 16
    SAVED = range(4, 12)
    FLAGS = "NZCV0123"  # the digits are the GE flags
    RAM = 0x20000000
    OUTSIDE = 0xFFFFFF00

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.here = self.pc  # of the instruction that is running

    def enter(self, arguments: Sequence[Word]) -> None:
        self.registers[: len(arguments)] = arguments
        self.registers[LR] = self.OUTSIDE + 1

    def entered(self) -> tuple[list[Word], Word]:
        return self.registers[:4], self.registers[LR]

    def step(self) -> None:
        size, mnemonic, text = self.instruction()
        name, sets_flags, condition, operands = parse(mnemonic, text)
        self.here, self.pc = self.pc, self.pc + size
        if condition and not self.holds(condition):
            return
        if name in SUMS or name in LOGIC or name in SHIFTS:
            self.data_processing(name, sets_flags, operands)
        elif name in PRODUCTS:
            self.product(name, sets_flags, operands)
        elif name in TRANSFERS:
            self.transfer(name, operands)
        elif name in BLOCKS:
            self.block(name, operands)
        elif name in FIELDS:
            self.on_fields(name, operands)
        else:
            self.control(name, operands)

    # Operands -------------------------------------------------------------------------------------

    def read(self, operand: str) -> Word:
        if operand[0] == "#":
            return int(operand[1:], 0) & ONES
        if operand not in REGISTERS or operand == "pc":
            raise StoppedError("there is no rule for this operand")
        return self.memory.live if operand == "sp" else self.registers[REGISTERS[operand]]

    def base(self, operand: str) -> Word:
        """Of an address with a constant offset, which alone takes pc rounded down."""
        return self.here + 4 & ~3 if operand == "pc" else self.read(operand)

    def write(self, operand: str, word: Word) -> None:
        if operand == "pc":
            if known(word, "a jump") % 2 == 0:
                raise StoppedError("it leaves the Thumb state")
            self.pc = known(word, "a jump") - 1
        elif operand == "sp":
            if known(word, "the stack pointer") % 4:
                raise StoppedError("the stack pointer is not aligned")
            self.memory.move_stack(known(word, "the stack pointer"))
        else:
            self.registers[REGISTERS[operand]] = word

    def shifted(self, x: Word, kind: str, count: int) -> tuple[Word, Word | None]:
        """The result, and the last bit out if there is one."""
        if kind == "rrx":
            out, rest = split(x, 1)
            return rest + self.flags["C"] * (1 << 31), out
        if count == 0:
            return x, None
        if count > 32:
            raise StoppedError("there is no rule for so long a shift")
        if kind == "lsl":
            kept, out = split(x, 32 - count)
            return kept * (1 << count), low(out, 1)
        out, kept = split(x, count)
        above = {"lsr": 0, "ror": out, "asr": high(x, 31) * ((1 << count) - 1)}[kind]
        return kept + above * (1 << 32 - count), high(out, count - 1)

    def flexible(self, operands: Sequence[str]) -> tuple[Word, Word | None]:
        """A last operand: a constant, or a register and perhaps its shift. Also its carry."""
        x = self.read(operands[0])
        if len(operands) == 2:
            kind, _, count = operands[1].partition(" ")
            return self.shifted(x, kind, known(self.read(count or "#1"), "a shift") & 0xFF)
        if operands[0][0] == "#" and isinstance(x, int):
            byte = (x | x >> 8) & 0xFF
            is_rotated = x not in (byte, byte * 0x010001, byte * 0x01000100, byte * 0x01010101)
            return x, x >> 31 if is_rotated else None
        return x, None

    # Arithmetic -----------------------------------------------------------------------------------

    def data_processing(self, name: str, sets_flags: bool, operands: Sequence[str]) -> None:
        target = operands[0]
        if name in SHIFTS:
            source, count = operands[-2:]
            name, operands = "mov", (target, source, f"{name} {count}")
        last = -2 if operands[-1][:3] in (*SHIFTS, "rrx") else -1
        y, out = self.flexible(operands[last:])
        read = self.base if operands[last][0] == "#" else self.read
        x = 0 if name in ("mov", "mvn") else read(operands[last - 1])
        if name == "rsb":
            x, y = y, x
        if name in ("sub", "sbc", "rsb", "cmp", "bic", "orn", "mvn"):
            y = ONES - y

        if name in LOGIC:
            result = logic(LOGIC[name], x, y, 32)
        else:
            carry = self.flags["C"] if name in ("adc", "sbc") else int(name not in ("add", "cmn"))
            result, out = split(x + y + carry, 32)
            if sets_flags:
                self.flags["V"] = lambda: overflows(x, y, carry, 32)
        if sets_flags:
            self.flags.describe(result, 32)
            if out is not None:
                self.flags["C"] = out
        if name not in COMPARISONS:
            self.write(target, result)

    def product(self, name: str, sets_flags: bool, operands: Sequence[str]) -> None:
        words = [self.read(operand) for operand in operands]
        if name[0] == "u":
            addend = {"umull": 0, "umlal": join(words[:2], 32), "umaal": words[0] + words[1]}[name]
            lower, upper = split(words[2] * words[3] + addend, 32)
            self.write(operands[0], lower)
            self.write(operands[1], low(upper, 32) if name == "umlal" else upper)
            return
        if name == "mul":
            result = low(words[-2] * words[-1], 32)
        else:
            result = low(words[3] + words[1] * words[2] * (1 if name == "mla" else -1), 32)
        self.write(operands[0], result)
        if sets_flags:
            self.flags.describe(result, 32)

    def on_fields(self, name: str, operands: Sequence[str]) -> None:
        old, x, *others = (self.read(operand) for operand in operands)
        match name:
            case "movw":
                result = x
            case "movt":
                result = join([low(old, 16), x], 16)
            case "uxtb" | "uxth":
                result = low(x, 8 * SIZES[name[-1]])
            case "sxtb" | "sxth":
                width = 8 * SIZES[name[-1]]
                result = sign_extended(low(x, width), width, 32)
            case "ubfx" | "sbfx":
                start, width = (known(word, "a field") for word in others)
                result = low(high(x, start), width)
                if name == "sbfx":
                    result = sign_extended(result, width, 32)
            case "uadd8":
                sums = [split(byte_of(x, i) + byte_of(others[0], i), 8) for i in range(4)]
                result = join([byte for byte, _ in sums], 8)
                for i, (_, carry) in enumerate(sums):
                    self.flags[str(i)] = carry
            case "sel":
                mask = 255 * join([self.flags[str(i)] for i in range(4)], 8)
                result = logic(Kind.AND, x, mask, 32) + logic(Kind.AND, others[0], ONES - mask, 32)
        self.write(operands[0], result)

    # Memory ---------------------------------------------------------------------------------------

    def move(
        self, is_load: bool, names: Sequence[str], at: int, size: int, base: str, to: int
    ) -> None:
        """Loads or stores registers. The base changes first where that makes room on the stack."""
        if at % size:
            raise StoppedError("its address is not aligned")
        words = [
            self.memory.load(at + 4 * i, size) if is_load else self.read(name)
            for i, name in enumerate(names)
        ]
        if base:
            self.write(base, to & ONES)
        for i, (name, word) in enumerate(zip(names, words, strict=True)):
            if is_load:
                self.write(name, word)
            else:
                self.memory.store(at + 4 * i, word if size == 4 else low(word, 8 * size), size)

    def transfer(self, name: str, operands: Sequence[str]) -> None:
        count = 2 if name[-1] == "d" else 1
        place, *after = operands[count:]
        base, *offset = place.strip("[]!").split(", ")
        address = known(self.base(base), "an address")
        moved = address + known(self.flexible(offset or after or ["#0"])[0], "an address") & ONES
        changed = base if after or place[-1] == "!" else ""
        at = address if after else moved
        self.move(name[0] == "l", operands[:count], at, SIZES[name[3:]], changed, moved)

    def block(self, name: str, operands: Sequence[str]) -> None:
        if name in ("push", "pop"):
            name, operands = "stmdb" if name == "push" else "ldmia", ("sp!", *operands)
        names = operands[1].strip("{}").split(", ")
        base = operands[0].rstrip("!")
        address = known(self.read(base), "an address")
        moved = address + 4 * len(names) * (-1 if name[3:] == "db" else 1)
        changed = base if operands[0][-1] == "!" else ""
        self.move(name[0] == "l", names, min(address, moved), 4, changed, moved)

    # Control --------------------------------------------------------------------------------------

    def holds(self, condition: str) -> bool:
        def flag(name: str) -> bool:
            return known(self.flags[name], "a branch") == 1

        test, is_inverted = divmod(CONDITIONS.index(condition), 2)
        if test < 4:
            result = flag("ZCNV"[test])
        elif test == 4:
            result = flag("C") and not flag("Z")
        else:
            result = flag("N") == flag("V") and (test == 5 or not flag("Z"))
        return result != is_inverted

    def control(self, name: str, operands: Sequence[str]) -> None:
        if name == "nop":
            return
        if name[0] == "c" and (known(self.read(operands[0]), "a branch") == 0) != (name == "cbz"):
            return
        target = self.read(operands[0]) if name[-1] == "x" else int(operands[-1].split()[0], 16) + 1
        if name[:2] == "bl":
            self.registers[LR] = self.pc + 1
        self.write("pc", target)


def byte_of(word: Word, i: int) -> Word:
    return low(high(word, 8 * i), 8)
