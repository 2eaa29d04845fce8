"""The programs in examples/, on simulated chips."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import ecdsa
from boards import (
    HOST_IMAGE,
    PROGRAMS,
    ROOT,
    avr,
    built_library,
    caught,
    changed,
    host,
    planted,
    require,
    run,
)
from manual import WARNINGS
from records import read_records
from sensor_link import Link
from sensor_mishaps import MISHAPS

EXAMPLES = ROOT / "examples"
SENSOR = EXAMPLES / "sensor"
AVR_IMAGE = "avr-gcc-Os-default"


def sensor() -> None:
    """The node on its chip meets each mishap once, in one long run."""
    chip = avr("atmega128", "gcc").using("-Os", *WARNINGS)
    node = chip.firmware([SENSOR / "node.c", SENSOR / "link.c"], built_library(AVR_IMAGE))
    node = node.rename("node.elf").resolve()
    with Link((*chip.emulator, node), sensor_on_host()["gateway"]) as link:
        for mishap in MISHAPS:
            mishap(link)


def sensor_on_host(*fault: str) -> dict[str, tuple[Path]]:
    """The commands of its programs, perhaps with a fault: a file, its text and the replacement."""
    folder = Path(tempfile.mkdtemp(dir=".")).resolve() / "examples/sensor"
    shutil.copytree(EXAMPLES, folder.parent)
    if fault:
        name, old, new = fault
        (folder / name).write_text(changed(folder / name, old, new))
    traps = ("-fsanitize=undefined,bounds-strict", "-fsanitize-undefined-trap-on-error")
    board = host("gcc").using("-std=c99", *traps, *(() if fault else (*WARNINGS, "-Wconversion")))
    library = [*board.compile([folder / "link.c"]), *built_library(HOST_IMAGE)]
    sources = (folder / "node.c", folder / "gateway.c", PROGRAMS / "sensor_calls.c")
    return {
        source.stem: (board.firmware([source], library).rename(folder / source.stem),)
        for source in sources
    }


def sensor_mishaps() -> None:
    """Each mishap by itself on the host, where each must also catch the faults planted for it."""

    def meet(mishap: Callable[[Link], None], programs: dict[str, tuple[Path]]) -> None:
        with Link(programs["node"], programs["gateway"]) as link:
            mishap(link)

    sound = sensor_on_host()
    run(*sound["sensor_calls"])
    for mishap, faults in MISHAPS.items():
        meet(mishap, sound)
        for *fault, message in faults:
            faulty = sensor_on_host(*fault)
            with caught(message):
                meet(mishap, faulty)

    for old, new in (
        ("if (!h->alive)", "if (0)"),
        ("h->alive = status == MCV_OK", "h->alive = 1"),
        ("s->side == DEAD || s->sent", "s->sent"),
        ("s->side == DEAD || number", "number"),
        (" || s->sent == UINT32_MAX", ""),
    ):
        faulty = sensor_on_host("link.c", old, new)
        with caught("FAILED at line"):
            run(*faulty["sensor_calls"])


def key_exchange() -> None:
    """The Arduino sketch's functions, on the host. ways_in.arduino runs it on an Uno."""

    def check(sketch: Path) -> None:
        program = (f'-DSKETCH="{sketch}"', PROGRAMS / "sketch_calls.cpp")
        run("g++", *WARNINGS, f"-I{ROOT}/include", *program, *built_library(HOST_IMAGE))
        run("./a.out")

    sketch = ROOT / "packaging/arduino/examples/KeyExchange/KeyExchange.ino"
    check(sketch)
    for old, new in (
        ("    party.hasKey = false;\n", ""),
        ("        return false;", "        mcv_wipe(party.priv, 32);\n        return false;"),
    ):
        faulty = planted(sketch, old, new)
        with caught("FAILED at line"):
            check(faulty)


def demo_requests() -> None:
    """The demo's firmware takes no key that is cut short, and so is partly what the stack held."""
    folder, board = EXAMPLES / "demo", host("gcc").using(*WARNINGS)
    key, short = b"\x20" + bytes(range(1, 33)), b"\x1f" + bytes(range(1, 32))

    def firmware(source: str, curve: str) -> Path:
        sources = [folder / source, folder / "console.c"]
        return board.firmware(sources, built_library(HOST_IMAGE), f"-DCURVE=mcv_{curve}")

    agreement = firmware("agreement.c", "curve25519")
    require(b"ecdh " in board.run(agreement, key + key), "whole keys agree no secret")
    for request in (short + key, key + short, key + key[:-1]):
        with caught("bad request"):
            board.run(agreement, request)
    with caught("bad request"):
        board.run(firmware("demo.c", "p256"), short + key)


def find_hub(vectors: str = "") -> None:
    """Against OpenSSL's AES with python-ecdsa's curve, and Google's samples if they are at hand."""
    key, half = os.urandom(32), bytes.fromhex("0a89abcc00")
    block = b"\xff" * 11 + half + bytes(11) + half
    wide = run("openssl", "enc", "-aes-256-ecb", "-nopad", "-K", key.hex(), stdin=block)
    point = ecdsa.SECP160r1.generator * int.from_bytes(wide, "big")
    cases = [(key.hex(), "89abcdef", f"{int(point.x()):040x}")]
    if vectors:
        samples = read_records(Path(vectors) / "eid_secp160r1_findhub.txt")
        cases += [(s["eik"].hex(), s["clock"].hex(), s["eid"].hex()) for s in samples]

    chip = avr("atmega128", "gcc").using("-Os", *WARNINGS)
    beacon = chip.firmware([EXAMPLES / "find_hub/beacon.c"], built_library(AVR_IMAGE))
    for identity_key, clock, identifier in cases:
        got = chip.run(beacon, bytes.fromhex(identity_key + clock)).hex()
        require(got == identifier, f"the identifier is {got}, not {identifier}")
    later = chip.run(beacon, key + bytes.fromhex("89abd000")).hex()
    require(later != cases[0][2], "the identifier does not rotate")
