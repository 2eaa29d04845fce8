"""What the tests of the radio examples share: a running program, and the packets it exchanges."""

import select
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from boards import HOST_IMAGE, Board, Word, board_named, built_library, planted, require
from cryptography.hazmat.primitives.asymmetric import ec
from manual import WARNINGS
from records import Record, read_records

STRICT = ("-std=c99", "-pedantic", "-Wconversion", *WARNINGS)
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
HANG_SECONDS = 300
P256 = ec.SECP256R1()
PRIME = 2**256 - 2**224 + 2**192 + 2**96 - 1
ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551


def packet(value: bytes) -> bytes:
    return bytes([len(value)]) + value


def flipped(value: bytes, at: int = -1, bit: int = 0) -> bytes:
    changed = bytearray(value)
    changed[at] ^= 1 << bit
    return bytes(changed)


def seed_of(private_key: bytes) -> bytes:
    """40 bytes that mcv_keygen turns into the key, by its seed mod (n - 1) + 1."""
    return (int.from_bytes(private_key) - 1 + 0x9E3779B97F4A7C15 * (ORDER - 1)).to_bytes(40)


def public_key(private_key: bytes) -> bytes:
    point = ec.derive_private_key(int.from_bytes(private_key), P256).public_key().public_numbers()
    return point.x.to_bytes(32) + point.y.to_bytes(32)


def ecdh(private_key: bytes, sec1_point: bytes) -> bytes:
    peer = ec.EllipticCurvePublicKey.from_encoded_point(P256, sec1_point)
    return ec.derive_private_key(int.from_bytes(private_key), P256).exchange(ec.ECDH(), peer)


def published_records(vectors: str, name: str) -> list[Record]:
    """Gives no records, and the test counts as skipped, if the folder lacks the file."""
    if vectors and Path(vectors, name).exists():
        return read_records(Path(vectors, name))
    print(f"SKIPPED: MCV_VECTORS names no folder with {name}")
    return []


@dataclass
class Console:
    process: subprocess.Popen[bytes]

    def write(self, data: bytes) -> None:
        assert self.process.stdin is not None
        with suppress(BrokenPipeError):  # the next read tells why
            self.process.stdin.write(data)

    def read(self, size: int) -> bytes:
        assert self.process.stdout is not None
        data = b""
        while len(data) < size:
            require(select.select([self.process.stdout], [], [], HANG_SECONDS)[0], "it hangs")
            more = self.process.stdout.read(size - len(data))
            require(more, f"it has stopped: {Path('errors').read_text(errors='replace')}")
            data += more
        return data

    def send(self, value: bytes) -> None:
        self.write(packet(value))

    def receive(self) -> bytes:
        return self.read(self.read(1)[0])


class Program:
    """An example, built for a board. A fault is one of its files, a text and the replacement."""

    def __init__(
        self, board: Board, image: str, sources: Iterable[Path], *flags: Word, fault: tuple = ()
    ) -> None:
        sources = [planted(*fault) if fault and path == fault[0] else path for path in sources]
        flags = (*flags, *(("-std=c99",) if fault else STRICT))
        self.board = board
        self.firmware = board.firmware(sources, built_library(image), *flags)

    @contextmanager
    def running(self) -> Iterator[Console]:
        emulator = ("stdbuf", "-o0", *self.board.emulator) if self.board.emulator else ()
        pipe = subprocess.PIPE
        with (
            Path("errors").open("wb") as errors,
            subprocess.Popen(
                (*emulator, self.firmware), bufsize=0, stdin=pipe, stdout=pipe, stderr=errors
            ) as process,
        ):
            try:
                yield Console(process)
            finally:
                process.kill()


def chip(board_name: str, image: str) -> tuple[Board, str]:
    return board_named(board_name).using("-Os"), image


def sanitized_host() -> tuple[Board, str]:
    return board_named("host-gcc").using(*SANITIZERS), HOST_IMAGE
