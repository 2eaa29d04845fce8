"""What all front ends share: running a call, and holding it to the calling convention."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from ..claim import NotProvedError
from .circuit import Circuit
from .fusion import fused
from .image import Image, Listed
from .memory import Memory, StoppedError, known
from .values import Word, high, is_zero, next_serial, unknown

STACK_BYTES = 0x600
LONGEST_RUN = 2_000_000  # instructions


class Flags:
    """Condition flags, by their letters. Few are ever read, so each is worked out only then."""

    def __init__(self, letters: str) -> None:
        self._flags: dict[str, Word | Callable[[], Word]] = {name: unknown(1) for name in letters}

    def __getitem__(self, name: str) -> Word:
        flag = self._flags[name]
        if callable(flag):
            flag = self._flags[name] = flag()
        return flag

    def __setitem__(self, name: str, flag: Word | Callable[[], Word]) -> None:
        self._flags[name] = flag

    def later(self, name: str) -> Callable[[], Word]:
        """The flag as it is now, for one that depends on it."""
        flag = self._flags[name]
        return flag if callable(flag) else lambda: flag

    def describe(self, result: Word, bits: int) -> None:
        """Sets Z and N."""
        self._flags["Z"] = lambda: is_zero(result, bits)
        self._flags["N"] = lambda: high(result, bits - 1)


class Machine(ABC):
    """A processor in the middle of a call. Addresses and branches must not depend on unknowns."""

    BITS: ClassVar[int]  # of a register
    REGISTERS: ClassVar[int]
    SAVED: ClassVar[Sequence[int]]  # the registers that a function keeps
    FLAGS: ClassVar[str]
    RAM: ClassVar[int]  # where the stack starts; the arguments lie above it
    OUTSIDE: ClassVar[int]  # a return address that no image has code at
    OBJDUMP: ClassVar[Sequence[str]] = ()  # options for the listing that it reads

    def __init__(self, image: Image) -> None:
        self.image = image
        self.registers: list[Word] = [unknown(self.BITS) for _ in range(self.REGISTERS)]
        self.flags = Flags(self.FLAGS)
        self.memory = Memory(self.readable_constants(), range(self.RAM, self.RAM + STACK_BYTES))
        self.pc = self.OUTSIDE
        # By a function's address, what may take the place of a call. Each tells whether it did.
        self.contracts: dict[int, list[Callable[[], bool]]] = defaultdict(list)
        self.saved = self.SAVED  # a private routine may keep fewer
        self._free = self.RAM + STACK_BYTES + 0x40
        self._serials: list[int] = []  # as each instruction began
        self._addresses: list[int] = []

    @abstractmethod
    def enter(self, arguments: Sequence[Word]) -> None:
        """Does what a caller does: passes pointers or 16-bit numbers, and OUTSIDE to return to."""

    @abstractmethod
    def step(self) -> None:
        """Runs the instruction at pc, or raises StoppedError if it has no rule."""

    def instruction(self) -> Listed:
        """That at pc."""
        if self.pc not in self.image.listing:
            raise StoppedError("it jumps out of the code")
        return self.image.listing[self.pc]

    def entered(self) -> tuple[list[Word], Word]:
        """The first four arguments of a call that has just begun, and where it will return."""
        raise NotImplementedError

    def leave(self, link: Word, saved: Sequence[int]) -> None:
        """Returns from a function that may have changed any other register."""
        for number in range(self.REGISTERS):
            if number not in saved:
                self.registers[number] = unknown(self.BITS)
        self.flags = Flags(self.FLAGS)
        self.pc = known(link, "a jump") & ~1

    def kept_state(self) -> Mapping[str, Word]:
        """What must be the same when a function returns as when it was entered."""
        return {f"r{number}": self.registers[number] for number in self.saved}

    def readable_constants(self) -> Mapping[int, int]:
        return self.image.constants

    def field_of(self, curve: str) -> int:
        """The address that kernels get for the field of that curve object."""
        return self.image.symbols[curve].address

    def allocate(self, length: int) -> int:
        """Room for an argument, apart from all others. It straddles a multiple of 256, so that a
        pointer into it carries between its bytes."""
        address = (self._free + length + 0xFF & ~0xFF) - length // 8 * 4
        self._free = address + length + 0x10
        return address

    def put(self, address: int, words: Sequence[Word]) -> None:
        self.memory.provide(address, words, self.BITS // 8)

    def get(self, address: int, count: int) -> list[Word]:
        size = self.BITS // 8
        return [self.memory.load(address + size * i, size) for i in range(count)]

    def substitute(self, words: Mapping[Word, Word]) -> None:
        """Replaces each of those words, wherever a register or memory holds it."""
        self.registers[:] = [words.get(word, word) for word in self.registers]
        for address, byte in self.memory.bytes.items():
            if byte.word in words:
                self.memory.bytes[address] = byte._replace(word=words[byte.word])

    def call(
        self, function: str, *arguments: Word, after_step: Callable[[], None] = lambda: None
    ) -> None:
        self.pc = address = self.image.symbols[function].address
        self.enter(arguments)
        before = self.kept_state()
        try:
            while self.pc != self.OUTSIDE:
                address = self.pc
                self._serials.append(next_serial())
                self._addresses.append(address)
                if len(self._addresses) > LONGEST_RUN:
                    raise StoppedError("it does not return")
                if not any(contract() for contract in self.contracts.get(address, ())):
                    self.step()
                after_step()
            if self.memory.live != self.memory.stack.stop:
                raise StoppedError("it returns with the stack pointer moved")
            for name, word in self.kept_state().items():
                if word != before[name]:
                    raise StoppedError(f"it returns with {name} changed")
        except StoppedError as error:
            raise NotProvedError(f"{error}: {self.image.describe(address)}") from None

    def for_algebra(self, circuit: Circuit) -> Circuit:
        """The same function, with the sums that it would have if there were flags."""
        return circuit if self.FLAGS else fused(circuit)

    def origin(self, serial: int) -> str:
        """The instruction that made a value."""
        count = bisect(self._serials, serial)
        return self.image.describe(self._addresses[count - 1]) if count else "an input"
