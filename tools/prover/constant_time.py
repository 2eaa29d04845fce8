"""Claims that no secret steers a branch, an address or a duration, or stays in the stack.

The proof is tests/checks/constant_time.cpp, which runs a linked image beside a shadow of its
secrets. This builds that check and its images, and makes a claim of each run.
"""

import subprocess
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .claim import Claim, NotProvedError

ROOT = Path(__file__).resolve().parents[2]
HOST = ROOT / "build/host"

EVERY_CALL = "."
# The calls that take no curve, and enough of the others to come to every reveal.
SOME_CALLS = "^(?!.* on )|(sign_message|ecdh|keygen_start) on secp160r1|ted127_keygen"
SYMMETRIC_CALLS = "gf128|ghash|aes|gcm"


def run(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        lines = (done.stdout + done.stderr).splitlines()
        raise NotProvedError("\n".join(line for line in lines if "for all secrets" not in line))
    return done.stdout


@dataclass(frozen=True)
class Run:
    target: str
    image: str  # of tests/cmake/processors
    calls: str = EVERY_CALL
    in_sample: bool = False  # if so, the usual tests must have the image

    def prove(self) -> str:
        options = ["every-retry", *["every-reveal"] * (self.calls != SYMMETRIC_CALLS)]
        image = HOST / f"images/{self.image}.elf"
        report = run(HOST / "tests/checks/constant_time", image, self.calls, *options)
        return f"{report.count('for all secrets')} calls, with each reveal both ways"

    def claim(self) -> Claim:
        subjects = {EVERY_CALL: "every call", SOME_CALLS: "some calls", SYMMETRIC_CALLS: "AES-GCM"}
        return Claim(self.target, self.image, subjects[self.calls], self.prove, self.in_sample)


# The slowest come first.
WHOLE = (
    Run("rv32", "rv32ec-gcc-Os-default"),
    Run("rv32", "rv32imc-gcc-Os-default"),
    Run("xtensa", "lx106-gcc-Os-default"),
    Run("avr", "avr-gcc-Os-small"),
    Run("cortex-m0", "m0-gcc-Os-default"),
    Run("cortex-m3", "m3-gcc-Os-default"),
    Run("avr", "avr-gcc-Os-default"),
    Run("msp430", "msp430-clang19-Os-small"),
    Run("msp430", "msp430-clang19-Os-default"),
    Run("msp430", "msp430-mpy32-clang19-Os-default"),
    Run("cortex-m4", "m4-gcc-Os-small"),
    Run("cortex-m4", "m4-gcc-Os-default"),
    Run("cortex-m0", "m0-gcc-Os-small", SOME_CALLS),
    Run("rv32", "rv32ec-gcc-Os-small", SOME_CALLS),
    Run("xtensa", "lx106-gcc-Os-small", SOME_CALLS),
    Run("avr", "avr-gcc-Os-strict", SYMMETRIC_CALLS),
)

SAMPLE = (
    Run("cortex-m4", "m4-gcc-Os-default", EVERY_CALL, in_sample=True),
    Run("avr", "avr-gcc-Os-default", SOME_CALLS, in_sample=True),
    Run("msp430", "msp430-clang19-Os-default", SOME_CALLS, in_sample=True),
)

TARGETS = ("avr", "msp430", "cortex-m4", "cortex-m0", "cortex-m3", "rv32", "xtensa")


def claims(targets: Collection[str], sample: bool) -> list[Claim]:
    """Brings the check and the images of those targets up to date with the sources."""
    runs = [one for one in (SAMPLE if sample else WHOLE) if one.target in targets]
    if runs:
        run("cmake", "--preset", "host", *["-DMCV_FULL_TESTS=ON"] * (not sample))
        run("cmake", "--build", HOST, "--target", "constant_time", *(one.image for one in runs))
    return [one.claim() for one in runs]
