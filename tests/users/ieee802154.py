"""examples/ieee802154, against frames that are built here with Python's cryptography."""

import random
import struct
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product

from boards import PROGRAMS, ROOT, caught, require
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from radio import Console, Program, chip, flipped, packet, sanitized_host

FOLDER = ROOT / "examples/ieee802154"
WPAN = FOLDER / "wpan.c"
NODE = (FOLDER / "node.c", WPAN)
OK, MALFORMED, TOO_LONG, IMPROPER_LEVEL, WRONG_PARTY, COUNTER_ERROR, SECURITY_ERROR = range(7)
BEACON, DATA, COMMAND = 0, 1, 3
LEVELS, LONGEST, SPENT = range(1, 8), 125, 2**32 - 1
MIC_BYTES = {1: 4, 2: 8, 3: 16, 4: 0, 5: 4, 6: 8, 7: 16}
ADDRESS_BYTES = {0: 0, 2: 2, 3: 8}  # by mode


@dataclass(frozen=True)
class Frame:
    """With all that goes into its protection."""

    key: bytes
    level: int
    index: int
    sender: int
    counter: int
    control: int
    addressing: bytes  # with the sequence number
    fields: bytes  # the part of the payload that is never encrypted
    text: bytes

    def plain(self) -> bytes:
        return struct.pack("<H", self.control) + self.addressing + self.fields + self.text

    def protected(self) -> bytes:
        header = struct.pack("<H", self.control | 0x1008) + self.addressing
        header += struct.pack("<BI", self.level | bool(self.index) << 3, self.counter)
        header += bytes([self.index] if self.index else []) + self.fields
        nonce = struct.pack(">QIB", self.sender, self.counter, self.level)
        if self.level == 4:
            stream = Cipher(algorithms.AES(self.key), modes.CTR(b"\1" + nonce + b"\0\1"))
            return header + stream.encryptor().update(self.text)
        clear, hidden = (header, self.text) if self.level > 4 else (header + self.text, b"")
        return clear + AESCCM(self.key, MIC_BYTES[self.level]).encrypt(nonce, hidden, clear)

    def longest(self, more: int = 0) -> "Frame":
        return replace(self, text=self.text + bytes(LONGEST + more - len(self.protected())))


def random_frame(source: random.Random, level: int, kind: int) -> Frame:
    sender = source.getrandbits(64)
    to, by = source.choice([pair for pair in product(ADDRESS_BYTES, repeat=2) if any(pair)])
    one_pan = bool(to and by and source.randrange(2))
    control = kind | source.randrange(4) << 4 | one_pan << 6 | to << 10 | 1 << 12 | by << 14
    addressing = source.randbytes(1 + (2 + ADDRESS_BYTES[to] if to else 0))
    if by:
        addressing += source.randbytes(0 if one_pan else 2)
        addressing += sender.to_bytes(8, "little") if by == 3 else source.randbytes(2)
    fields = source.randbytes(kind == COMMAND)
    if kind == BEACON:
        slots, short, extended = source.choice((0, 1, 7)), source.randrange(5), source.randrange(3)
        fields = source.randbytes(2) + bytes([slots | 0x80])
        fields += source.randbytes(1 + 3 * slots if slots else 0)
        fields += bytes([short | extended << 4]) + source.randbytes(2 * short + 8 * extended)
    key, index = source.randbytes(16), source.choice((0, source.randrange(1, 256)))
    counter, text = source.randrange(1, SPENT - 9), source.randbytes(source.randrange(28))
    return Frame(key, level, index, sender, counter, control, addressing, fields, text)


@dataclass
class Node:
    console: Console

    def set_up(self, frame: Frame, more: bytes = b"") -> None:
        """To send that frame, or to receive it."""
        device = frame.sender.to_bytes(8, "little") + frame.counter.to_bytes(4)
        self.console.write(b"K" + frame.key + bytes([frame.level, frame.index]) + 2 * device + more)

    def ask(self, command: bytes, frame: bytes) -> tuple[int, bytes]:
        self.console.write(command + packet(frame))
        return self.console.read(1)[0], self.console.receive()

    def passes(self, frame: Frame) -> None:
        plain, protected = frame.plain(), frame.protected()
        require(self.ask(b"P", plain) == (OK, protected), f"it protects {frame} wrongly")
        require(self.ask(b"O", protected) == (OK, plain), f"it opens {frame} wrongly")

    def refuses(self, what: str, command: bytes, frame: bytes, *results: int) -> None:
        """With no results named, any failure will do."""
        result, output = self.ask(command, frame)
        expected = result in results if results else result != OK
        require(expected and not output, f"{what} gives {result} and {output.hex()!r}")


def every_level(node: Node, rounds: int) -> None:
    source = random.Random(0)
    for _, level, kind in product(range(rounds), LEVELS, (BEACON, DATA, COMMAND)):
        frame = random_frame(source, level, kind)
        node.set_up(frame)
        node.passes(frame)
        node.console.write(b"R")
        node.passes(replace(frame, counter=frame.counter + 1).longest())


def counters(node: Node) -> None:
    for level in (4, 5):
        frame = random_frame(random.Random(level), level, DATA)
        older, later, last, spent = (
            replace(frame, counter=counter)
            for counter in (frame.counter - 1, frame.counter + 9, SPENT - 1, SPENT)
        )
        node.set_up(frame)
        node.refuses("an old frame", b"O", older.protected(), COUNTER_ERROR)
        node.refuses("a spent counter", b"O", spent.protected(), COUNTER_ERROR)
        if level != 4:
            node.refuses("a forgery", b"O", flipped(last.protected()), SECURITY_ERROR)
        node.passes(frame)
        node.refuses("a replay", b"O", frame.protected(), COUNTER_ERROR)
        require(node.ask(b"O", later.protected())[0] == OK, "it takes no frame after lost ones")
        overtaken = replace(frame, counter=frame.counter + 8)
        node.refuses("a late frame", b"O", overtaken.protected(), COUNTER_ERROR)
        node.set_up(last)
        node.passes(last)
        for _ in range(2):
            node.refuses("a frame after the last", b"P", frame.plain(), COUNTER_ERROR)
        node.refuses("a counter that wraps", b"O", replace(frame, counter=0).protected())


def downgrades(node: Node) -> None:
    for level in LEVELS:
        frame = replace(random_frame(random.Random(level), level, DATA), text=bytes(20))
        node.set_up(frame)
        node.refuses("a plain frame", b"O", frame.plain(), IMPROPER_LEVEL)
        for other in set(LEVELS) - {level}:
            theirs = replace(frame, level=other).protected()
            node.refuses("another level", b"O", theirs, IMPROPER_LEVEL)
        for driver in (b"", b"R"):
            node.set_up(frame, driver + b"W")
            node.refuses("a wiped key", b"P", frame.plain(), SECURITY_ERROR)
            node.refuses("a wiped key", b"O", frame.protected(), SECURITY_ERROR)
    for level in (0, 8):
        node.set_up(replace(frame, level=level))
        node.refuses("a key of no level", b"P", frame.plain(), IMPROPER_LEVEL)
        node.refuses("a key of no level", b"O", frame.plain(), IMPROPER_LEVEL)


def headers(node: Node) -> None:
    """At level 4, where no MIC backs the parser up."""
    sender = 0x0102030405060708
    addressing = bytes(5) + sender.to_bytes(8, "little")
    frame = Frame(bytes(range(16)), 4, 7, sender, 0, 0xD841, addressing, b"", bytes(30))
    node.set_up(frame)
    # Other types, reserved bits and modes, a later version, and addresses that cannot be.
    changes = (0x03, 0x04, 0x80, 0x100, 0x200, 0xC00, 0x8000, 0x3000, 0x800, 0xC000, 0xC840)
    for change in changes:
        odd = replace(frame, control=frame.control ^ change)
        node.refuses(f"control {odd.control:#x}", b"P", odd.plain(), MALFORMED)
        node.refuses(f"control {odd.control:#x}", b"O", odd.protected(), MALFORMED)
    node.refuses("protecting twice", b"P", frame.protected(), MALFORMED)
    node.refuses("the security of 2003", b"O", flipped(frame.protected(), 1, 4), MALFORMED)
    node.refuses("another source", b"P", flipped(frame.plain(), 14), WRONG_PARTY)
    for at, bit in ((7, 0), (14, 0), (20, 0), *((15, bit) for bit in range(3, 8))):
        node.refuses(
            "another source or key", b"O", flipped(frame.protected(), at, bit), WRONG_PARTY
        )
    version_0 = flipped(frame.plain(), 1, 4)
    require(node.ask(b"P", version_0) == (OK, frame.protected()), "it leaves the version at 0")


def damage(node: Node) -> None:
    source = random.Random(1)
    for level, kind in product(LEVELS, (BEACON, DATA, COMMAND)):
        frame = random_frame(source, level, kind)
        plain, protected = frame.plain(), frame.protected()
        node.set_up(frame)
        for size in range(len(plain) - len(frame.text)):
            node.refuses("a cut frame", b"P", plain[:size], MALFORMED)
        for size in range(len(protected) - (len(frame.text) if level == 4 else 0)):
            node.refuses("a cut frame", b"O", protected[:size])
        for at in range(len(protected) if level != 4 else 0):
            node.refuses("an altered frame", b"O", flipped(protected, at, source.randrange(8)))
        for more in (1, 130):
            node.refuses("a long frame", b"P", frame.longest(more).plain(), TOO_LONG)
            node.refuses("a long frame", b"O", frame.longest(more).protected(), TOO_LONG)
        node.passes(frame)


def follow(program: Program, *trials: Callable[[Node], None]) -> None:
    with program.running() as console:
        for trial in trials:
            trial(Node(console))


def frames(board_name: str, image: str, rounds: str) -> None:
    def levels(node: Node) -> None:
        every_level(node, int(rounds))

    target = chip(board_name, image)
    follow(Program(*target, NODE), levels, counters, downgrades, headers)
    with caught("it protects"):
        follow(Program(*target, NODE, fault=(WPAN, "(nonce, 12)", "(nonce, 4)")), levels)


def bad_input() -> None:
    def program(*fault: object) -> Program:
        board, image = sanitized_host()
        board = replace(board, linker=(*board.linker, "-Wl,--wrap=wpan_open"))
        return Program(board, image, (*NODE, PROGRAMS / "wpan_exact.c"), fault=fault)

    follow(program(), counters, downgrades, headers, damage)
    for trial, old, new, complaint in (
        (counters, "= counter + 1;", "= counter;", "a replay gives 0"),
        (counters, "self->counter == SPENT_COUNTER", "0", "a frame after the last gives 0"),
        (downgrades, "key->level < 1 || ", "", "a key of no level gives 0"),
        (headers, " | LATER_VERSIONS", "", "control 0xe841 gives 0"),
        (damage, "n->header > len", "0", "a cut frame gives"),
        (damage, "len < 3 || ", "", "heap-buffer-overflow"),
    ):
        faulty = program(WPAN, old, new)
        with caught(complaint):
            follow(faulty, trial)
