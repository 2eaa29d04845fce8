"""examples/seed_store, with its power cut at every write."""

import ctypes
import hashlib
import hmac
import itertools
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from boards import (
    HOST_IMAGE,
    PROGRAMS,
    ROOT,
    avr,
    built_library,
    caught,
    host,
    planted,
    require,
    run,
)
from manual import WARNINGS, follow

EXAMPLE = ROOT / "examples/seed_store"
SOURCES = [EXAMPLE / "main.c", EXAMPLE / "seed_store.c"]
NAIVE = [PROGRAMS / "naive_seed_store.c"]

EEPROM_BYTES, RECORD_BYTES, SLOTS = 1024, 40, 8
WRITES = 2 * RECORD_BYTES  # of a start, less one for each old byte that happens to be blank
WAS_CUT, NEVER = -1, -1
FIRST_SEED = hashlib.sha256(b"the factory").digest()


class Life(ctypes.Structure):
    """See programs/power_up.h."""

    _fields_ = (
        ("eeprom", ctypes.c_uint8 * EEPROM_BYTES),
        *((name, ctypes.c_int) for name in ("writes_left", "worn_from", "worn_to")),
        *((name, ctypes.c_int) for name in ("address", "byte", "output_len")),
        ("output", ctypes.c_uint8 * 64),
    )


class Device:
    def __init__(self, *link: str | Path, firmware: Path = Path()) -> None:
        shared = Path(tempfile.mkdtemp(dir=".")).resolve() / "device.so"
        run("gcc", "-O1", "-shared", "-fPIC", *WARNINGS, *link, "-o", shared)
        self.library, self.firmware = ctypes.CDLL(str(shared)), bytes(firmware)

    def power_up(self, eeprom: bytes, cut: int = NEVER, worn: range = range(0)) -> tuple[int, Life]:
        life = Life(writes_left=cut, worn_from=worn.start, worn_to=worn.stop)
        ctypes.memmove(life.eeprom, eeprom, EEPROM_BYTES)
        status = self.library.power_up(ctypes.byref(life), self.firmware)
        require(status >= WAS_CUT, "the firmware crashed or hung")
        return status, life


def host_device(sources: list[Path]) -> Device:
    renamed = ("-Dmain=firmware_main", "-Dputchar=firmware_putchar")
    objects = host("gcc").using("-std=c99", "-fPIC", *WARNINGS).compile(sources, *renamed)
    return Device(PROGRAMS / "power_up_host.c", *objects, *built_library(HOST_IMAGE))


def avr_device(sources: list[Path]) -> Device:
    chip = avr("atmega328p", "gcc").using("-Os", *WARNINGS)
    built = ("sha256", "sha256_compress", "hmac_sha256", "drbg", "seed", "compare", "bytes")
    library = [path for name in built for path in ROOT.glob(f"lib/*/{name}.c")]
    library += [*ROOT.glob("lib/port/*.c"), ROOT / "lib/generated/options.c"]
    library += [ROOT / f"asm/avr/avr_{name}.S" for name in ("present", "sha256", "byte_loops")]
    firmware = chip.firmware([*sources, EXAMPLE / "storage_avr.c"], chip.compile(library))
    simavr = run("pkg-config", "--cflags", "--libs", "simavr", "libelf").decode()
    words = simavr.replace("-I", "-isystem").split()
    return Device(PROGRAMS / "power_up_avr.c", *words, firmware=firmware)


def two_requests(seed: bytes) -> tuple[bytes, bytes]:
    """The next seed and the program's output, by SP 800-90A."""
    key, v = bytes(32), b"\x01" * 32

    def next_v() -> bytes:
        nonlocal v
        v = hmac.digest(key, v, "sha256")
        return v

    def next_key(data: bytes) -> None:
        nonlocal key
        key = hmac.digest(key, v + data, "sha256")
        next_v()

    next_key(b"\x00" + seed)
    next_key(b"\x01" + seed)
    following = next_v()
    next_key(b"\x00")
    return following, next_v()[:16]


def descendants(seed: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each seed in turn, and its output."""
    while True:
        following, output = two_requests(seed)
        yield seed, output
        seed = following


SEEDS, OUTPUTS = zip(*itertools.islice(descendants(FIRST_SEED), 4 * SLOTS), strict=True)


def provisioned(seed: bytes) -> bytes:
    return (seed + hashlib.sha256(seed).digest()[:8]).ljust(EEPROM_BYTES, b"\xff")


def output_of(life: Life) -> bytes:
    return bytes(life.output)[: life.output_len]


@dataclass(frozen=True)
class Moment:
    """A device without power: its EEPROM, and what it has ever put out."""

    eeprom: bytes = provisioned(FIRST_SEED)
    outputs: tuple[bytes, ...] = ()

    def after(self, life: Life) -> "Moment":
        output = output_of(life)
        require(output not in self.outputs, "the output repeats")
        require(not output or output in OUTPUTS, "the output does not come of the first seed")
        return Moment(bytes(life.eeprom), (*self.outputs, output) if output else self.outputs)

    def restart(self, device: Device) -> "Moment":
        status, life = device.power_up(self.eeprom)
        require(status == 0 and life.output_len != 0, "the device is locked out")
        later = self.after(life)
        # Four bytes anywhere in a seed that has been used, or that leads to one that has.
        for secret in (*SEEDS[: OUTPUTS.index(later.outputs[-1]) + 1], *later.outputs):
            pieces = (secret[i : i + 4] for i in range(0, len(secret), 4))
            require(not any(map(later.eeprom.__contains__, pieces)), "the store tells of the past")
        return later

    def cut(self, device: Device, write: int, chance: random.Random) -> list["Moment"]:
        """With the byte in flight old, new, erased and garbage. Empty past the last write."""
        status, life = device.power_up(self.eeprom, write)
        if status != WAS_CUT:
            return []
        moments = []
        for byte in (life.eeprom[life.address], life.byte, 0xFF, chance.randrange(256)):
            life.eeprom[life.address] = byte
            moments.append(self.after(life))
        return moments

    def cuts(self, device: Device, chance: random.Random) -> Iterator[list["Moment"]]:
        every = (self.cut(device, write, chance) for write in itertools.count())
        return itertools.takewhile(bool, every)


def aged(device: Device, starts: int) -> Moment:
    moment = Moment()
    for _ in range(starts):
        moment = moment.restart(device)
    return moment


def cut_everywhere(device: Device, starts: int, depth: str) -> None:
    """Cuts each write of the start that follows so many sound ones. By `depth`, it then recovers:
    "sample"  from one of the four values of the byte in flight, in turn;
    "again"   from all four, and also after a second cut somewhere in each recovery;
    "twice"   from all four, and after every second cut, with all four values of its byte."""
    chance = random.Random(starts)
    writes, recoveries = 0, 0
    for writes, four in enumerate(aged(device, starts).cuts(device, chance), 1):
        moments = [four[(writes - 1) % 4]] if depth == "sample" else list(dict.fromkeys(four))
        for first in moments.copy():
            if depth == "again":
                seconds = first.cut(device, chance.randrange(WRITES), chance)
                moments.append(chance.choice(seconds or [first]))
            elif depth == "twice":
                moments += itertools.chain(*first.cuts(device, chance))
        for moment in dict.fromkeys(moments):
            recovered = moment.restart(device)
            if depth != "sample":
                recovered.restart(device)
            recoveries += 1
    require(writes > WRITES - 4, f"only {writes} writes were cut")
    print(f"after {starts} starts: {writes} writes cut, and {recoveries} recoveries")


def require_refusal(device: Device, eeprom: bytes, worn: range = range(0)) -> Life:
    status, life = device.power_up(eeprom, worn=worn)
    require(status == 1 and life.output_len == 0, "a bad store is not refused")
    return life


def bad_stores(device: Device, step: int = 1) -> None:
    """One with no sound record is left as it is. After a write that fails, the seed is not lost."""
    used = aged(device, 1)
    stores = [bytes([byte]) * EEPROM_BYTES for byte in (0, 0xFF)]
    stores += [random.Random(0).randbytes(EEPROM_BYTES), provisioned(bytes(32))]
    for bit in range(8 * RECORD_BYTES, 16 * RECORD_BYTES, step):
        flipped = int.from_bytes(used.eeprom, "little") ^ 1 << bit
        stores.append(flipped.to_bytes(EEPROM_BYTES, "little"))
    for eeprom in stores:
        require(bytes(require_refusal(device, eeprom).eeprom) == eeprom, "a bad store is written")

    later = used.restart(device).eeprom
    written = [i for i in range(EEPROM_BYTES) if later[i] != used.eeprom[i]]
    for worn in (range(EEPROM_BYTES), *(range(i, i + 1) for i in written[::step])):
        used.after(require_refusal(device, used.eeprom, worn)).restart(device)


def wear(device: Device) -> None:
    """Twice round the ring, no seed is passed over, and no cell written more than four times."""
    moment, chance = Moment(), random.Random(0)
    writes: Counter[int] = Counter()
    for _ in range(2 * SLOTS):
        for write, _ in enumerate(moment.cuts(device, chance)):
            writes[device.power_up(moment.eeprom, write)[1].address] += 1
        moment = moment.restart(device)
    require(moment.outputs == OUTPUTS[: 2 * SLOTS], "a seed is passed over")
    require(max(writes.values()) == 4 and max(writes) < SLOTS * RECORD_BYTES, "the wear is uneven")


def from_the_factory(device: Device) -> None:
    """The manual's commands make an image that starts, and another each time."""
    outputs = set()
    for _ in range(2):
        follow("random.md", "Provisioning")
        run("avr-objcopy", "-I", "ihex", "-O", "binary", "seed.hex", "image.bin")
        image = Path("image.bin").read_bytes()
        require(len(image) == SLOTS * RECORD_BYTES, "the image does not cover the store")
        outputs.add(output := output_of(device.power_up(image.ljust(EEPROM_BYTES))[1]))
        require(output == two_requests(image[:32])[1], "the image does not start")
    require(len(outputs) == 2, "two devices get one seed")


def on_host(depth: str) -> None:
    device = host_device(SOURCES)
    for starts in range(SLOTS):  # the last goes round the end of the ring
        cut_everywhere(device, starts, depth if starts in (0, SLOTS - 2, SLOTS - 1) else "again")
    bad_stores(device)
    wear(device)
    from_the_factory(device)

    def faulty(old: str, new: str) -> Device:
        return host_device([SOURCES[0], planted(SOURCES[1], old, new)])

    with caught("the output repeats"):
        cut_everywhere(host_device(NAIVE), 1, "sample")
    for old, new, message in (
        ("(slot + RECORD_BYTES) %", "slot %", "locked out"),
        (
            "save(next, record) && erase_all_but(next)",
            "erase_all_but(next) && save(next, record)",
            "locked out",
        ),
        ("!is_kept &&", "!is_kept && address % RECORD_BYTES >= SEED_BYTES &&", "tells of the past"),
        (
            "!is_kept &&",
            "!is_kept && address + RECORD_BYTES >= slot && address < slot &&",
            "tells of the past",
        ),
    ):
        with caught(message):
            cut_everywhere(faulty(old, new), 1, "sample")
    for old, new in (
        ("storage_read(address) == byte", "1"),
        ("record + SEED_BYTES, CHECK_BYTES)", "record + SEED_BYTES, CHECK_BYTES - 1)"),
    ):
        with caught("is not refused"):
            bad_stores(faulty(old, new))
    with caught("the wear is uneven"):
        wear(faulty("RECORD_BYTES) % STORE_BYTES", "RECORD_BYTES) % (2 * RECORD_BYTES)"))


def on_avr(depth: str) -> None:
    device = avr_device(SOURCES)
    cut_everywhere(device, 1 if depth == "sample" else SLOTS - 1, depth)
    bad_stores(device, 67)
    from_the_factory(device)
    with caught("the output repeats"):
        cut_everywhere(avr_device(NAIVE), 1, "sample")
