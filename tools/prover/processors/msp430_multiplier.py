"""The MSP430's multiplier, as registers. Only the simulator checks its latencies."""

from ..code.memory import StoppedError
from ..code.values import Word, join, split, unknown

BASES = {0x130: 16, 0x4C0: 32}  # where the tested parts have it, and the width of its operands
SPAN = 0x2C
MPY, MAC, OP2, RESLO, RESHI, SUMEXT = 0x00, 0x04, 0x08, 0x0A, 0x0C, 0x0E
MPY32L, MPY32H, MAC32L, MAC32H, OP2L, OP2H, RES0 = 0x10, 0x12, 0x18, 0x1A, 0x20, 0x22, 0x24
RESULTS = {RESLO: 0, RESHI: 1, **{RES0 + 2 * i: i for i in range(4)}}


def offset_of(address: int) -> int | None:
    """Of the register at that address, if there is one."""
    for base, bits in BASES.items():
        if base <= address < base + (SPAN if bits == 32 else MPY32L):
            return address - base
    return None


class Multiplier:
    """Unsigned products of equal widths. As in the simulator, SUMEXT holds until the next one."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """An interrupt handler may have used it."""
        self.first: list[Word] = []
        self.second: list[Word] = []
        self.accumulates = False
        self.results: list[Word] = [unknown(16) for _ in range(4)]
        self.carry: Word = unknown(16)

    def read(self, offset: int) -> Word:
        if self.second:
            raise StoppedError("it reads the multiplier in the middle of a product")
        if offset == SUMEXT:
            return self.carry
        if offset not in RESULTS:
            raise StoppedError("there is no rule for reading this register of the multiplier")
        return self.results[RESULTS[offset]]

    def write(self, offset: int, word: Word) -> None:
        if (offset == OP2H) != bool(self.second) or (offset in (MPY32H, MAC32H) and not self.first):
            raise StoppedError("it gives the multiplier half of an operand")
        if offset in (MPY, MAC, MPY32L, MAC32L, MPY32H, MAC32H):
            self.first = [*self.first[:1], word] if offset in (MPY32H, MAC32H) else [word]
            self.accumulates = offset in (MAC, MAC32L, MAC32H)
        elif offset == OP2L:
            self.second = [word]
        elif offset in (OP2, OP2H):
            self.multiply([word] if offset == OP2 else [*self.second, word])
        elif offset in RESULTS:
            self.results[RESULTS[offset]] = word
        else:
            raise StoppedError("there is no rule for writing this register of the multiplier")

    def multiply(self, second: list[Word]) -> None:
        if len(second) != len(self.first):
            raise StoppedError("the multiplier has no first operand of that width")
        count = 2 * len(second)
        rest = join(self.first, 16) * join(second, 16)
        if self.accumulates:
            rest += join(self.results[:count], 16)
        rest, self.carry = split(rest, 16 * count)
        for i in range(count):
            self.results[i], rest = split(rest, 16)
        self.results[count:] = [unknown(16) for _ in range(count, 4)]
        self.second = []
