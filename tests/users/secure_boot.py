"""examples/secure_boot, with images that MCUboot's imgtool signs as docs/secure-boot.md shows."""

import os
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from boards import (
    HOST_IMAGE,
    PROGRAMS,
    ROOT,
    Board,
    Word,
    board_named,
    built_library,
    caught,
    host,
    planted,
    require,
    run,
)
from manual import WARNINGS, recipe

EXAMPLE = ROOT / "examples/secure_boot"
VENV = ROOT / "build/venv/bin"
SLOT_ADDRESS = SLOT_BYTES = 0x20000
HEADER_BYTES = 0x100
ERASED = b"\xff"
KEY_HASH, ECDSA, COUNTER = 0x01, 0x22, 0x50

Slots = dict[str, bytes]  # by what is special about each


@dataclass(frozen=True)
class Scheme:
    key_type: str
    options: str
    source: str
    hash_bits: int

    def follow(self, heading: str, more: str = "") -> None:
        require((VENV / "imgtool").exists(), f"tools/test has not yet put imgtool in {VENV}")
        variables = (
            f"PATH={VENV}:{os.environ['PATH']}",
            f"KEY_TYPE={self.key_type}",
            f"OPTIONS={self.options} {more}",
        )
        commands = recipe("secure-boot.md", heading, "sh")
        run("env", *variables, "bash", "-euo", "pipefail", "-c", commands)

    def sign(self, payload_len: int, more: str = "") -> bytes:
        Path("application.bin").write_bytes(os.urandom(payload_len))
        self.follow("Sign an image", more)
        return Path("signed.bin").read_bytes()

    def keys(self, payload_len: int) -> bytes:
        """Makes a stranger's key and then the vendor's. Returns an image of the stranger's."""
        self.follow("Make a key")
        image = self.sign(payload_len)
        self.follow("Make a key")
        return image

    def build(self, board: Board, main: Path, library: list[Word], *fault: str) -> Path:
        """A fault is a file, its text and the replacement."""
        sources = {name: EXAMPLE / name for name in ("image.c", "verify.c", self.source)}
        flags = ["-std=c99", "-I.", f"-DHASH_BITS={self.hash_bits}"]
        if fault:
            name, old, new = fault
            sources[name] = planted(sources[name], old, new)
        else:
            flags += [*WARNINGS, "-pedantic", "-Wconversion"]
        return board.firmware([main, *sources.values()], library, *flags)


SCHEMES = {
    "p256": Scheme("ecdsa-p256", "", "ecdsa.c", 256),
    "p384": Scheme("ecdsa-p384", "", "ecdsa.c", 384),
    "ed25519": Scheme("ed25519", "", "ed25519.c", 256),
    "ed25519-sha512": Scheme("ed25519", "--sha 512", "ed25519.c", 512),
    "ed25519-pure": Scheme("ed25519", "--pure", "ed25519_pure.c", 512),
}


def put(image: bytes, at: int, new: bytes) -> bytes:
    return image[:at] + new + image[at + len(new) :]


def flip(image: bytes, at: int, bit: int = 0) -> bytes:
    return put(image, at, bytes([image[at] ^ 1 << bit]))


class Parts:
    """An image, as what is signed and the other TLVs. The hash is the first, the signature last."""

    def __init__(self, image: bytes) -> None:
        header_len, protected_len, payload_len = struct.unpack_from("<HHI", image, 8)
        self.protected_at = header_len + payload_len
        self.signed = image[: self.protected_at + protected_len]
        self.tlvs: dict[int, bytes] = {}
        rest = image[len(self.signed) + 4 :]
        while rest:
            kind, size = struct.unpack_from("<HH", rest)
            self.tlvs[kind], rest = rest[4 : 4 + size], rest[4 + size :]
        self.hash, *_, self.signature = self.tlvs

    def having(self, changes: dict[int, bytes | None]) -> bytes:
        tlvs = {kind: value for kind, value in (self.tlvs | changes).items() if value is not None}
        area = b"".join(struct.pack("<HH", kind, len(v)) + v for kind, v in tlvs.items())
        return self.signed + struct.pack("<HH", 0x6907, 4 + len(area)) + area

    def rehashed(self, at: int) -> bytes:
        """With a signed byte changed, and the hash made to fit, as anyone can."""
        other = Parts(flip(self.having({}), at))
        bits = 8 * len(self.tlvs[self.hash])
        digest = run("openssl", "dgst", f"-sha{bits}", "-binary", stdin=other.signed)
        return other.having({self.hash: digest})


def altered(scheme: Scheme, image: bytes, strangers: bytes) -> Slots:
    parts = Parts(image)
    signature, tlvs_at = parts.tlvs[parts.signature], len(parts.signed)
    slots = {
        "payload": flip(image, parts.protected_at - 1),
        "payload and hash": parts.rehashed(HEADER_BYTES),
        "version and hash": parts.rehashed(20),
        "counter and hash": parts.rehashed(tlvs_at - 1),
        "signature": flip(image, len(image) - 9),
        "no signature": parts.having({parts.signature: None}),
        "short signature": parts.having({parts.signature: signature[:-1]}),
        "long signature": parts.having({parts.signature: signature + bytes(200)}),
        "bytes after the signature": parts.having({parts.signature: signature + b"\1"}),
        "key hash": parts.having({KEY_HASH: flip(parts.tlvs[KEY_HASH], 0)}),
        "short key hash": parts.having({KEY_HASH: parts.tlvs[KEY_HASH][:1]}),
        "another key": strangers,
        "another key, named as ours": Parts(strangers).having({KEY_HASH: parts.tlvs[KEY_HASH]}),
        "long header": put(image, 8, ERASED * 2),
        "long payload": put(image, 12, struct.pack("<I", SLOT_BYTES - HEADER_BYTES + 1)),
        "payload that wraps round": put(image, 12, struct.pack("<I", 2**32 - HEADER_BYTES)),
        "long protected area": put(image, parts.protected_at + 2, ERASED * 2),
        "long other area": put(image, tlvs_at + 2, ERASED * 2),
        "long TLV": put(image, tlvs_at + 6, ERASED * 2),
        "erased": ERASED * 64,
    }
    if scheme.options != "--pure":
        slots["hash"] = parts.having({parts.hash: flip(parts.tlvs[parts.hash], 0)})
    return slots


def on_flash(board_name: str, image_name: str, *scheme_names: str) -> None:
    """The example as it stands, on a Cortex-M. The image is in flash, and larger than the RAM."""
    board = board_named(board_name).using("-Os")

    def boot(loader: Path, image: bytes) -> bytes:
        Path("slot.bin").write_bytes(image.ljust(SLOT_BYTES, ERASED))
        device = f"loader,file=slot.bin,addr={SLOT_ADDRESS},force-raw=on"
        return run(*board.emulator, loader, "-device", device)

    for name in scheme_names or SCHEMES:
        scheme = SCHEMES[name]
        strangers = scheme.keys(40_001)
        image = scheme.sign(40_001)
        loader = scheme.build(board, EXAMPLE / "boot.c", [*built_library(image_name)])
        booting = f"booting at {SLOT_ADDRESS + HEADER_BYTES:#x}\n".encode()
        require(boot(loader, image) == booting, f"the image of {name} does not boot")
        for slot in altered(scheme, image, strangers).values():
            with caught("refused"):
                boot(loader, slot)


def judge(board: Board, program: Path, good: Slots, bad: Slots) -> None:
    slots = good | bad
    stream = b"".join(struct.pack(">H", len(slot)) + slot for slot in slots.values())
    verdicts = board.run(program, stream + bytes(2)).decode()
    for name, verdict in zip(slots, verdicts, strict=True):
        require(verdict == "y" or name in bad, f"it refuses an image: {name}")
        require(verdict == "n" or name in good, f"it boots an image: {name}")


def each_byte(scheme: Scheme, image: bytes) -> Iterator[tuple[str, bytes]]:
    """Each byte changed, and each length of slot that is too short."""
    parts = Parts(image)
    hash_at = len(parts.signed) + 4
    unread = (hash_at, hash_at + 1, *range(hash_at + 4, hash_at + 4 + len(parts.tlvs[parts.hash])))
    for at in range(len(image)):
        if scheme.options != "--pure" or at not in unread:
            yield f"byte {at} changed", flip(image, at, at % 8) + ERASED * 99
    for size in range(1, len(image)):
        yield f"cut to {size} bytes", image[:size]


# A file, its text, the replacement, and the complaint.
FAULTS = {
    "p256": (
        ("image.c", "len > from->len", "len > from->len + 1", "FAILED at line"),
        ("image.c", " || value.len != len", "", "boots an image: short key hash"),
        ("image.c", "im->protected_tlvs, TLV_SEC", "im->other_tlvs, TLV_SEC", "refuses an image"),
        ("image.c", "{0, rest.start}", "{0, im->payload.start}", "refuses an image"),
        ("verify.c", " && im->flags == 0", "", "boots an image: not bootable"),
        ("verify.c", ">= least_counter", ">= least_counter - 1", "boots an image: old"),
        ("ecdsa.c", "len--;", "break;", "refuses an image: padded signature"),
        ("ecdsa.c", "sizeof digest) == MCV_OK", "sizeof digest) != 1", "image: payload and hash"),
    ),
    "ed25519-pure": (
        ("ed25519_pure.c", "final(&verifier) == MCV_OK", "final(&verifier) != 1", "boots an"),
    ),
}


def on_host(*scheme_names: str) -> None:
    """imgtool's other options, and a change to every byte, where a read outside the slot fails."""
    traps = ("-fsanitize=undefined,bounds-strict", "-fsanitize-undefined-trap-on-error")
    board = host("gcc").using("-fstack-protector-all", *traps)
    main, library = PROGRAMS / "boot_slots.c", [*built_library(HOST_IMAGE)]

    for name in scheme_names or SCHEMES:
        scheme = SCHEMES[name]
        strangers = scheme.keys(100)
        image = scheme.sign(100)
        more_tlvs = "--boot-record app --dependencies (1,1.0.0) --custom-tlv 0xa0 text"
        good = {
            "plain": image,
            "whole key": scheme.sign(1, "--public-key-format full"),
            "more protected TLVs": scheme.sign(128, more_tlvs),
            "with a trailer": scheme.sign(9, "--pad --overwrite-only --slot-size 1024"),
            "short header": scheme.sign(9, "--header-size 32"),
        }
        while scheme.source == "ecdsa.c" and "padded signature" not in good:
            padded = scheme.sign(9, "--pad-sig")
            der = Parts(padded).tlvs[ECDSA]
            if len(der) > 2 + der[1]:
                good["padded signature"] = padded
        old = scheme.sign(9, "--security-counter 1")
        bad = altered(scheme, image, strangers) | {
            "not bootable": scheme.sign(9, "--non-bootable"),
            "old": old,
            "old, with an unprotected counter": Parts(old).having({COUNTER: ERASED * 4}),
        }
        bad |= each_byte(scheme, image)

        judge(board, scheme.build(board, main, library), good, bad)
        for *fault, message in FAULTS.get(name, ()):
            faulty = scheme.build(board, main, library, *fault)
            with caught(message):
                judge(board, faulty, good, bad)


def on_avr(image_name: str, scheme_name: str) -> None:
    """With an int of 16 bits, in the ATmega128's second bank of flash, where a boot loader lies."""
    board, scheme = board_named("atmega128-gcc").using("-Os"), SCHEMES[scheme_name]
    strangers = scheme.keys(100)
    image = scheme.sign(100)
    library = ["-Wl,--section-start=.text=0x10000", *built_library(image_name)]
    bad = altered(scheme, image, strangers)
    few = {name: slot for name, slot in bad.items() if "long" in name or "payload" in name}
    judge(board, scheme.build(board, PROGRAMS / "boot_slots.c", library), {"plain": image}, few)
