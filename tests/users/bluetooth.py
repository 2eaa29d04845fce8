"""examples/bluetooth, against a peer on Python's cryptography and the specification's samples."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from boards import PROGRAMS, ROOT, caught, require
from cryptography.hazmat.primitives.ciphers.algorithms import AES
from cryptography.hazmat.primitives.cmac import CMAC
from radio import (
    PRIME,
    Console,
    Program,
    chip,
    ecdh,
    flipped,
    public_key,
    published_records,
    sanitized_host,
)

FOLDER = ROOT / "examples/bluetooth"
PAIRING, TOOLBOX = FOLDER / "pairing.c", FOLDER / "toolbox.c"
DEVICE = (FOLDER / "device.c", PAIRING, TOOLBOX)
CONFIRM, RANDOM, FAILED, PUBLIC_KEY, CHECK = 0x03, 0x04, 0x05, 0x0C, 0x0D
CONFIRM_FAILED, UNSPECIFIED, INVALID, CHECK_FAILED, COMPARISON_FAILED = 0x04, 0x08, 0x0A, 0x0B, 0x0C
ROLES = (b"C", b"P")


def cmac(key: bytes, *parts: bytes) -> bytes:
    mac = CMAC(AES(key))
    mac.update(b"".join(parts))
    return mac.finalize()


def f4(u: bytes, v: bytes, x: bytes, z: bytes) -> bytes:
    return cmac(x, u, v, z)


def f5(w: bytes, n1: bytes, n2: bytes, a1: bytes, a2: bytes) -> bytes:
    """The MacKey, then the LTK."""
    t = cmac(bytes.fromhex("6c888391aaf5a53860370bdb5a6083be"), w)
    return b"".join(cmac(t, bytes([i]), b"btle", n1, n2, a1, a2, b"\1\0") for i in (0, 1))


def g2(u: bytes, v: bytes, x: bytes, y: bytes) -> bytes:
    return cmac(x, u, v, y)[-4:]


f6 = cmac


def other_order(key: bytes) -> bytes:
    return key[:32][::-1] + key[32:][::-1]


@dataclass
class Side:
    """Most significant byte first."""

    address: bytes
    io_cap: bytes
    key: bytes = b""
    nonce: bytes = b""

    @property
    def x(self) -> bytes:
        return self.key[:32]


class Peer:
    """The other end of the air. It knows nothing of the example's secrets.

    `changes` alters the packet of each code that it sends."""

    def __init__(self, number: int, changes: dict[int, Callable[[bytes], bytes]] | None = None):
        source = random.Random(number)
        self.a, self.b = (
            Side(bytes([source.randrange(2)]) + source.randbytes(6), source.randbytes(3))
            for _ in ROLES
        )
        self.private_key, self.nonce = source.randbytes(32), source.randbytes(16)
        self.its_random, self.answer = source.randbytes(56), b"y"
        self.changes = changes or {}

    def send(self, code: int, on_air: bytes) -> None:
        self.console.send(self.changes.get(code, bytes)(bytes([code]) + on_air))

    def hear(self, what: str) -> bytes:
        heard = self.console.receive()
        require(len(heard) != 2 or heard[0] != FAILED, f"reason {heard[-1]} in place of {what}")
        return heard

    def receive(self, code: int, size: int) -> bytes:
        heard = self.hear(f"packet {code}")
        require(heard[0] == code and len(heard) == 1 + size, f"{heard.hex()} is no packet {code}")
        return heard[1:]

    def confirm(self) -> bytes:
        return f4(self.b.x, self.a.x, self.b.nonce, b"\0")[::-1]

    def compare_numbers(self) -> None:
        number = int.from_bytes(g2(self.a.x, self.b.x, self.a.nonce, self.b.nonce))
        require(self.hear("the number") == b"%06d" % (number % 10**6), "the numbers differ")
        self.console.write(self.answer)

    def keys(self, it: Side) -> bytes:
        a, b = self.a, self.b
        return f5(ecdh(self.private_key, b"\4" + it.key), a.nonce, b.nonce, a.address, b.address)

    @staticmethod
    def check(keys: bytes, by: Side, to: Side) -> bytes:
        return f6(keys[:16], by.nonce, to.nonce, bytes(16), by.io_cap, by.address, to.address)[::-1]

    def as_peripheral(self, we: Side, it: Side) -> bytes:
        it.key = other_order(self.receive(PUBLIC_KEY, 64))
        self.send(PUBLIC_KEY, other_order(we.key))
        self.send(CONFIRM, self.confirm())
        it.nonce = self.receive(RANDOM, 16)[::-1]
        self.send(RANDOM, we.nonce[::-1])
        self.compare_numbers()
        keys = self.keys(it)
        require(self.receive(CHECK, 16) == self.check(keys, it, we), "its check value is wrong")
        self.send(CHECK, self.check(keys, we, it))
        return keys[16:]

    def as_central(self, we: Side, it: Side) -> bytes:
        self.send(PUBLIC_KEY, other_order(we.key))
        it.key = other_order(self.receive(PUBLIC_KEY, 64))
        confirm = self.receive(CONFIRM, 16)
        self.send(RANDOM, we.nonce[::-1])
        it.nonce = self.receive(RANDOM, 16)[::-1]
        require(confirm == self.confirm(), "its confirm value is wrong")
        self.compare_numbers()
        keys = self.keys(it)
        self.send(CHECK, self.check(keys, we, it))
        require(self.receive(CHECK, 16) == self.check(keys, it, we), "its check value is wrong")
        return keys[16:]

    def pair(self, program: Program, its_role: bytes) -> Side:
        """Gives the example's side."""
        we, it = (self.b, self.a) if its_role == b"C" else (self.a, self.b)
        we.key, we.nonce = public_key(self.private_key), self.nonce
        devices = b"".join(side.address[::-1] + side.io_cap[::-1] for side in (self.a, self.b))
        with program.running() as console:
            self.console: Console = console
            console.write(its_role + devices + self.its_random)
            ltk = (self.as_peripheral if its_role == b"C" else self.as_central)(we, it)
            require(self.hear("the LTK") == ltk[::-1], "the LTKs differ")
        require(it.nonce == self.its_random[40:], "its nonce is not its random bytes")
        return it


def pairing(board_name: str, image: str, runs: str) -> None:
    target = chip(board_name, image)
    program = Program(*target, DEVICE)
    for number in range(int(runs)):
        for role in ROLES:
            Peer(number).pair(program, role)

    fault = (PAIRING, "copy_reversed(side->io_cap,", "memcpy(side->io_cap,")
    with caught(f"reason {CHECK_FAILED}"):
        Peer(0).pair(Program(*target, DEVICE, fault=fault), b"P")


def refusals(program: Program, role: bytes) -> None:
    def refused(peer: Peer, reason: int, in_place_of: str = "") -> None:
        with caught(f"reason {reason} in place of {in_place_of}"):
            peer.pair(program, role)

    central = role == b"C"
    own = Peer(0).pair(program, role).key
    negative = own[:32] + (PRIME - int.from_bytes(own[32:])).to_bytes(32)
    good = public_key(Peer(0).private_key)
    for key in (own, negative, flipped(good), good[:32] + bytes(32), bytes(64), b"\xff" * 64):
        peer = Peer(0, {PUBLIC_KEY: lambda sent, key=key: sent[:1] + other_order(key)})
        refused(peer, CHECK_FAILED, f"packet {RANDOM if central else PUBLIC_KEY}")
    for at in (1, 16):
        wrong = {code: lambda sent, at=at: flipped(sent, at) for code in (CONFIRM, RANDOM, CHECK)}
        late = "the LTK" if central else f"packet {CHECK}"
        refused(Peer(0, {CHECK: wrong[CHECK]}), CHECK_FAILED, late)
        for code in (CONFIRM, RANDOM) if central else ():
            refused(Peer(0, {code: wrong[code]}), CONFIRM_FAILED, "the number")
    for code in (PUBLIC_KEY, RANDOM, CHECK, *([CONFIRM] if central else [])):
        for change in (lambda sent: sent[:-1], lambda sent: sent + b"\0", lambda s: flipped(s, 0)):
            refused(Peer(0, {code: change}), INVALID)

    unwilling, dead = Peer(0), Peer(0)
    unwilling.answer, dead.its_random = b"n", bytes(56)
    refused(unwilling, COMPARISON_FAILED, f"packet {CHECK}")
    refused(dead, UNSPECIFIED, f"packet {PUBLIC_KEY}")


def bad_input() -> None:
    host = sanitized_host()
    program = Program(*host, DEVICE)
    for role in ROLES:
        refusals(program, role)
    for role, old, new, complaint in (
        (b"P", "p->b.x, 32) == 0", "p->b.x, 32) == 0 && 0", "not with 'reason 11"),
        (b"C", "(confirm, p->confirm, 16)", "(confirm, p->confirm, 15)", "nothing failed"),
        (b"P", "peer->check, 16)", "peer->check, 15)", "nothing failed"),
    ):
        faulty = Program(*host, DEVICE, fault=(PAIRING, old, new))
        with caught(complaint):
            refusals(faulty, role)

    def calls(*fault: object) -> None:
        program = Program(*host, (PROGRAMS / "bluetooth_calls.c", PAIRING, TOOLBOX), fault=fault)
        program.board.run(program.firmware)

    calls()
    for old, new in (("p->step == step", "1"), (" || step == ENDED", "")):
        with caught("FAILED at line"):
            calls(PAIRING, old, new)


# Each function's model, and the names of its inputs and outputs.
SAMPLES = {
    "f4": (f4, "u v x z", "out"),
    "f5": (f5, "w n1 n2 a1 a2", "mac_key ltk"),
    "f6": (f6, "w n1 n2 r io_cap a1 a2", "out"),
    "g2": (g2, "u v x y", "out"),
}


def published(board_name: str, image: str, vectors: str = "") -> None:
    files = {name: published_records(vectors, f"{name}_bluetooth.txt") for name in SAMPLES}
    if not all(files.values()):
        return

    def check(*fault: object) -> None:
        sources = (PROGRAMS / "bluetooth_toolbox.c", TOOLBOX)
        program = Program(*chip(board_name, image), sources, fault=fault)
        for name, (model, inputs, outputs) in SAMPLES.items():
            for record in files[name]:
                values = [record[key] for key in inputs.split()]
                expected = b"".join(record[key] for key in outputs.split())
                require(model(*values) == expected, f"the peer's {name} differs from the sample")
                request = name[1].encode() + b"".join(value.ljust(32) for value in values)
                got = program.board.run(program.firmware, request.ljust(1 + 7 * 32))
                require(got == expected, f"{name} is {got.hex()}, not {expected.hex()}")

    check()
    with caught("f5 is"):
        check(TOOLBOX, "= {1, 0};", "= {0, 1};")
