"""examples/spake2plus, against a model of RFC 9383 on python-ecdsa and against the RFC's vector."""

import hashlib
import hmac
import random
from contextlib import suppress
from pathlib import Path

from boards import (
    HOST_IMAGE,
    PROGRAMS,
    ROOT,
    Board,
    board_named,
    built_library,
    caught,
    host,
    planted,
    require,
)
from ecdsa import NIST256p
from ecdsa.ellipticcurve import PointJacobi
from ecdsa.errors import MalformedPointError
from manual import WARNINGS
from records import Record, read_records

FOLDER = ROOT / "examples/spake2plus"
PROTOCOL = FOLDER / "spake2plus.c"
STRICT = ("-std=c99", "-pedantic", "-Wconversion", *WARNINGS)
NAMES = ("context", "id_prover", "id_verifier")
SUITE = b"SPAKE2+-P256-SHA256-HKDF-SHA256-HMAC-SHA256 "
LENGTH, SEED, RANGE, NOT_ON_CURVE, PREFIX, INFINITY, MISMATCH = 2, 3, 5, 6, 7, 12, 15  # base.h
G, ORDER = NIST256p.generator, int(NIST256p.order)


def point_from_seed(letter: str) -> PointJacobi:
    """M or N, found from its seed as the RFC's appendix B does."""
    block = f"1.2.840.10045.3.1.7 point generation seed ({letter})".encode()
    while True:
        block = hashlib.sha256(block).digest()
        candidate = bytes([block[0] & 1 | 2]) + block[1:] + hashlib.sha256(block).digest()[:1]
        with suppress(MalformedPointError):
            return PointJacobi.from_bytes(NIST256p.curve, candidate)


M, N = point_from_seed("M"), point_from_seed("N")


def encoded(point: PointJacobi) -> bytes:
    return bytes(point.to_bytes("uncompressed"))


def hkdf(secret: bytes, info: bytes) -> tuple[bytes, bytes]:
    """Its first two blocks."""
    prk = hmac.digest(b"", secret, "sha256")
    first = hmac.digest(prk, info + b"\1", "sha256")
    return first, hmac.digest(prk, first + info + b"\2", "sha256")


def modelled(inputs: Record) -> Record:
    """A whole run, from the names, w0, w1, x and y."""
    w0, w1, x, y = (int.from_bytes(inputs[name]) for name in ("w0", "w1", "x", "y"))
    share_p, share_v = encoded(G * x + M * w0), encoded(G * y + N * w0)
    parts = (
        *(inputs[name] for name in NAMES),
        *(encoded(M), encoded(N), share_p, share_v),
        *(encoded(G * (x * y)), encoded(G * (w1 * y)), inputs["w0"]),
    )
    k_main = hashlib.sha256(b"".join(len(p).to_bytes(8, "little") + p for p in parts)).digest()
    k_confirm_p, k_confirm_v = hkdf(k_main, b"ConfirmationKeys")
    return inputs | {
        "l": encoded(G * w1),
        "share_p": share_p,
        "share_v": share_v,
        "confirm_p": hmac.digest(k_confirm_p, share_v, "sha256"),
        "confirm_v": hmac.digest(k_confirm_v, share_p, "sha256"),
        "k_shared": hkdf(k_main, b"SharedKey")[0],
    }


def random_run(number: int) -> Record:
    """Every other one has no identities, like Matter's."""
    source = random.Random(number)
    sizes = (64, 0, 0) if number % 2 else (source.randrange(65) for _ in NAMES)
    names = {name: source.randbytes(size) for name, size in zip(NAMES, sizes, strict=True)}
    scalars = {name: source.randrange(1, ORDER).to_bytes(32) for name in ("w0", "w1", "x", "y")}
    return modelled(names | scalars)


def widened(scalar: bytes, less: int = 0) -> bytes:
    """40 bytes that reduce to the scalar: for a seed, by mcv_keygen's seed mod (n - 1) + 1."""
    return (int.from_bytes(scalar) - less + 0x9E3779B97F4A7C15 * (ORDER - less)).to_bytes(40)


class Party:
    """The example's program. Each method gives it one side's inputs, and checks all it writes."""

    def __init__(self, board: Board, image: str, protocol: Path = PROTOCOL) -> None:
        self.board = board
        self.firmware = board.firmware(
            [FOLDER / "party.c", protocol], built_library(image), *STRICT
        )

    def ask(self, request: bytes, **expected: bytes) -> None:
        reply = self.board.run(self.firmware, request)
        for name, value in expected.items():
            got, reply = reply[: len(value)], reply[len(value) :]
            require(got == value, f"{name} is {got.hex()}, not {value.hex()}")
        require(not reply, "it writes more than it should")

    @staticmethod
    def opening(run: Record, scalar: str) -> bytes:
        names = b"".join(bytes([len(run[name])]) + run[name] for name in NAMES)
        return names + run.get("seed", widened(run[scalar], less=1))

    def register(self, run: Record) -> None:
        self.ask(b"R" + widened(run["w0"]) + widened(run["w1"]), w0=run["w0"], l=run["l"][1:])

    def prove(self, run: Record) -> None:
        request = b"P" + self.opening(run, "x") + widened(run["w0"]) + widened(run["w1"])
        expected = {name: run[name] for name in ("share_p", "confirm_p", "k_shared")}
        self.ask(request + run["share_v"] + run["confirm_v"], **expected)

    def verify(self, run: Record) -> None:
        request = b"V" + self.opening(run, "y") + run["w0"] + run["l"][1:]
        expected = {name: run[name] for name in ("share_v", "confirm_v", "k_shared")}
        self.ask(request + run["share_p"] + run["confirm_p"], **expected)

    def follow(self, run: Record) -> None:
        self.register(run)
        self.prove(run)
        self.verify(run)


def flipped(value: bytes) -> bytes:
    return value[:-1] + bytes([value[-1] ^ 1])


def refusals(party: Party) -> None:
    run, other = random_run(0), random_run(2)
    for side, peer, base in ((party.prove, "v", N), (party.verify, "p", M)):
        share, confirm = f"share_{peer}", f"confirm_{peer}"
        changes = [
            ({confirm: flipped(run[confirm])}, MISMATCH),
            ({share: other[share]}, MISMATCH),
            ({share: flipped(run[share])}, NOT_ON_CURVE),
            ({share: b"\4" + bytes(64)}, NOT_ON_CURVE),
            ({share: b"\4" + b"\xff" * 64}, RANGE),
            ({share: b"\6" + run[share][1:]}, PREFIX),
            ({share: encoded(base * int.from_bytes(run["w0"]))}, INFINITY),
            ({"seed": bytes(40)}, SEED),
            ({"context": bytes(65)}, LENGTH),
        ]
        # A peer that is honest but for its password, or its idea of who is talking.
        for name in ("w0", "w1", *NAMES):
            theirs = modelled(run | {name: other[name]})
            changes.append(({share: theirs[share], confirm: theirs[confirm]}, MISMATCH))
        for change, status in changes:
            with caught(f"refused with status {status}\n"):
                side(run | change)


def model(board_name: str, image: str, runs: str) -> None:
    party = Party(board_named(board_name).using("-Os"), image)
    for number in range(int(runs)):
        party.follow(random_run(number))
    run = random_run(0)
    with caught(f"refused with status {MISMATCH}\n"):
        party.prove(run | {"w1": flipped(run["w1"])})

    faulty = planted(PROTOCOL, "prover->w1, s.v);", "prover->x, s.v);")
    with caught(f"refused with status {MISMATCH}\n"):
        Party(party.board, image, faulty).prove(run)


def bad_input() -> None:
    board = host("gcc").using("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error")

    def calls(protocol: Path) -> None:
        sources = [PROGRAMS / "spake2plus_calls.c", protocol]
        board.run(board.firmware(sources, built_library(HOST_IMAGE), *STRICT))

    refusals(Party(board, HOST_IMAGE))
    for old, new in (
        ("mcv_compare(confirm_v, s.confirm_v,", "mcv_compare(confirm_v, confirm_v,"),
        ("verifier->confirm_p, SPAKE_CONFIRM_BYTES);", "verifier->confirm_p, 31);"),
    ):
        party = Party(board, HOST_IMAGE, planted(PROTOCOL, old, new))
        with caught("nothing failed"):
            refusals(party)

    calls(PROTOCOL)
    for old, new in (
        ("verifier->alive ? MCV_OK : MCV_ERR_STATE", "MCV_OK"),
        ("sizeof s);\n    mcv_wipe(prover, sizeof *prover);", "sizeof s);"),
        ("mcv_wipe(out, len);", "memcpy(out, in, len);"),
    ):
        faulty = planted(PROTOCOL, old, new)
        with caught("FAILED at line"):
            calls(faulty)


def published(board_name: str, image: str, vectors: str = "") -> None:
    file = Path(vectors, "spake2plus_p256_rfc9383.txt")
    if not (vectors and file.exists()):
        print(f"SKIPPED: MCV_VECTORS names no folder with {file.name}")
        return
    runs = [run for run in read_records(file) if run["context"].startswith(SUITE)]
    require(runs, f"{file} has no record of this suite")
    party = Party(board_named(board_name).using("-Os"), image)
    for run in runs:
        require(modelled(run) == run, "the model differs from the vector")
        party.follow(run)

    faulty = Party(party.board, image, planted(PROTOCOL, '"SharedKey"', '"SharedKeys"'))
    with caught("k_shared is"):
        faulty.verify(runs[0])
