"""What a routine may touch: its arguments, its live stack, and the image's constants."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .values import Word, high, low, total, unknown


class StoppedError(Exception):
    """The run met something that a kernel must not do, or that the front end has no rule for."""


def known(word: Word, use: str) -> int:
    if not isinstance(word, int):
        raise StoppedError(f"{use} depends on the operands")
    return word


class Byte(NamedTuple):
    """Words are stored whole, so that one which is loaded as it was stored is the same value."""

    word: Word
    size: int  # of the word
    place: int  # of this byte in it


class Memory:
    """Little-endian."""

    def __init__(self, constants: Mapping[int, int], stack: range) -> None:
        self.constants = constants
        self.stack = stack
        self.live = stack.stop  # the lowest byte of the stack that no interrupt would overwrite
        self.deepest = self.live
        self.bytes: dict[int, Byte] = {}
        self.writable: set[int] = set()

    def provide(self, address: int, words: Sequence[Word], size: int) -> None:
        """Lets the routine read these words."""
        for i, word in enumerate(words):
            for place in range(size):
                self.bytes[address + size * i + place] = Byte(word, size, place)

    def permit(self, address: int, length: int) -> None:
        """Lets the routine write there, and read what it has written."""
        self.writable.update(range(address, address + length))

    def move_stack(self, live: int) -> None:
        if not self.stack.start <= live <= self.stack.stop:
            raise StoppedError("the stack pointer leaves the stack")
        for address in range(self.live, live):
            self.bytes.pop(address, None)
        self.live = live
        self.deepest = min(self.deepest, live)

    def store(self, address: int, word: Word, size: int) -> None:
        for place in range(address, address + size):
            if not (self.live <= place < self.stack.stop or place in self.writable):
                raise StoppedError("it writes outside its result and its live stack")
        self.provide(address, [word], size)

    def load(self, address: int, size: int) -> Word:
        pieces = []
        done = 0
        while done < size:
            word, whole, place = self._byte(address + done)
            count = 1
            while done + count < size and self._byte(address + done + count) == (
                word,
                whole,
                place + count,
            ):
                count += 1
            piece = high(word, 8 * place) if place else word
            if place + count < whole:
                piece = low(piece, 8 * count)
            if count == size:
                return piece
            pieces.append((piece, 1 << 8 * done))
            done += count
        return total(pieces)

    def _byte(self, address: int) -> Byte:
        if address in self.bytes:
            return self.bytes[address]
        if self.live <= address < self.stack.stop:
            return self.bytes.setdefault(address, Byte(unknown(8), 1, 0))
        if address in self.constants:
            return Byte(self.constants[address], 1, 0)
        raise StoppedError("it reads outside its operands and its live stack")
