"""examples/uno_timer on a simulated Uno, whose pin 13 is watched. Times are simulated cycles."""

import random
import re
from pathlib import Path

from boards import PROGRAMS, ROOT, avr, caught, planted, require, run
from ecdsa import NIST256p
from ecdsa.ellipticcurve import PointJacobi
from manual import WARNINGS
from ways_in import bundle, run_sketch

EXAMPLE = ROOT / "examples/uno_timer/uno_timer.c"
TICK = 160_000  # 10 ms at 16 MHz
STEP = 150_000  # the most that a call on a job may take
FLASH, RAM = 32_256, 2_048  # beside the bootloader
RAM_TO_SPARE = 128  # for the frame of main, and for an interrupt at the deepest moment


def require_on_time(times: list[int]) -> int:
    """The first time is tick 0. A tick that is missed makes the next look a whole tick late."""
    delays = [time - times[0] - number * TICK for number, time in enumerate(times)]
    require(max(delays) <= STEP, f"a tick's work is {max(delays)} cycles late")
    require(min(delays) > -TICK // 100, "a tick's work is early")
    require(len(times) > 50, f"there were only {len(times)} ticks")
    return max(delays)


def example() -> None:
    uno = avr("atmega328p", "gcc").using("-Os")
    library = uno.library()

    source = random.Random(0)
    seed, theirs = source.randbytes(40), source.randrange(1, NIST256p.order)
    ours = int.from_bytes(seed) % (NIST256p.order - 1) + 1
    peer = (NIST256p.generator * theirs).to_bytes()
    public = NIST256p.generator * ours
    expected = public.to_bytes() + (public * theirs).to_bytes()[:32]

    def check(program: Path) -> Path:
        firmware = uno.firmware([program, PROGRAMS / "watch_pin13.c"], library, *WARNINGS)
        output = uno.run(firmware, seed + peer)
        require(output.endswith(expected), "the public key or the secret is wrong")
        numbers = [int(word) for word in output.removesuffix(expected).split()]
        delay = require_on_time(numbers[::2])

        text, data, bss = map(int, run("avr-size", firmware).splitlines()[1].split()[:3])
        flash, ram = text + data, data + bss + numbers[-1]
        require(flash <= FLASH and ram + RAM_TO_SPARE <= RAM, f"it takes {flash} and {ram} bytes")
        print(f"{len(numbers) // 2} ticks, at most {delay} cycles late; flash {flash}, RAM {ram}")
        return firmware

    firmware = check(EXAMPLE)
    for bad in (bytes(40) + peer, seed + peer[:-1] + bytes([peer[-1] ^ 1])):
        with caught("refused"):
            uno.run(firmware, bad)

    finish = "mcv_job_finish(job, my.shared, sizeof my.shared)"
    blocking = planted(EXAMPLE, finish, "mcv_ecdh(&mcv_p256, my.shared, my.keys, peer)")
    start = "mcv_ecdh_start(job, sizeof job, &mcv_p256, my.keys, peer)"
    blocking.write_text(blocking.read_text().replace(start, "MCV_OK"))
    with caught("cycles late"):
        check(blocking)


def sketch() -> None:
    """The same in the Arduino library, by the sketch's own clock, which is a simulated timer."""
    libraries = bundle() / "arduino"
    file = libraries / "motecurve/examples/AgreeWhileBlinking/AgreeWhileBlinking.ino"
    keys = bytes.fromhex("".join(re.findall(r"0x(\w\w)\b", file.read_text())))
    shared = PointJacobi.from_bytes(NIST256p.curve, keys[32:]) * int.from_bytes(keys[:32])

    def check() -> None:
        line = run_sketch(libraries, file)
        require(f"ends in {shared.x() % 2**16}," in line, f"the sketch says: {line}")
        delay = 16 * int(re.findall(r"(\d+) us", line)[0])
        require(0 < delay <= STEP, f"a tick's work is {delay} cycles late")

    check()
    step = "!mcv_job_step(job)"
    blocking = "!mcv_job_step(job) && mcv_ecdh(&mcv_p256, unused, TEST_PRIVATE_KEY, TEST_PEER) == 0"
    file.write_text("uint8_t unused[32];\n" + planted(file, step, blocking).read_text())
    with caught("cycles late"):
        check()
