"""Measures the benchmark's images: cycles, stack, flash and static RAM."""

import csv
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from curve_table import MONTGOMERY, WEIERSTRASS

WITHOUT_GLV = [c.name for c in WEIERSTRASS if not c.beta] + [c.name for c in MONTGOMERY]


@dataclass(frozen=True)
class Target:
    heading: str
    subjects: str = ""  # a regular expression; the rest are not measured
    inputs: int = 16


# bench/CMakeLists.txt builds an image for each. The slowest come first.
TARGETS = {
    "avr": Target("AVR"),
    "msp430": Target("MSP430"),
    "msp430-mpy32": Target("MSP430, 32x32"),
    "m4": Target("Cortex-M4, estimated"),
    "avr-small": Target("AVR, `MCV_SMALL`", f"^({'|'.join(WITHOUT_GLV)}|ted127)$", 1),
    "m4-small": Target("Cortex-M4, `MCV_SMALL`, estimated", "^(p256|curve25519)$", 1),
    "avr-strict": Target("AVR, `MCV_STRICT_CT`", "gcm|ghash|gf128"),
}


@dataclass(frozen=True)
class Cost:
    mean: int
    most: int
    stack: int
    function: str


@dataclass(frozen=True)
class Footprint:
    flash: int
    stack: int
    static_ram: int


@dataclass
class Measurement:
    costs: dict[str, Cost]
    programs: dict[str, Footprint] = field(default_factory=dict)
    yield_gap: int = 0

    def figures(self) -> dict[str, float]:
        """Every figure that can have a budget."""
        figures: dict[str, float] = {name: cost.mean for name, cost in self.costs.items()}
        for name, cost in self.costs.items():
            if name.endswith(".ecmqv"):
                ecdh = self.costs[name.replace(".ecmqv", ".ecdh")]
                figures[f"{name}_over_ecdh"] = cost.mean / ecdh.mean
        for name, footprint in self.programs.items():
            figures |= {f"{name}.{key}": value for key, value in vars(footprint).items()}
        return figures | ({"yield.gap": self.yield_gap} if self.yield_gap else {})


def output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def measure_costs(build: Path, target: str, subjects: str) -> dict[str, Cost]:
    image = build / f"images/bench-{target}.elf"
    text = output(build / "tests/bench/cycles", image, subjects, str(TARGETS[target].inputs))
    return {
        row["operation"]: Cost(
            int(row["mean"]), int(row["most"]), int(row["stack"]), row["function"]
        )
        for row in csv.DictReader(text.splitlines())
    }


def flash_and_ram(image: Path) -> tuple[int, int]:
    text, data, bss = map(int, output("llvm-size-19", image).splitlines()[1].split()[:3])
    return text + data, data + bss


def measure_programs(build: Path, target: str, costs: dict[str, Cost]) -> dict[str, Footprint]:
    """A program's stack is the deepest of the measured calls that it makes."""
    prefix = f"footprint-{target}."
    empty_flash, empty_ram = flash_and_ram(build / f"images/{prefix}empty.elf")
    programs = {}
    for image in sorted(build.glob(f"images/{prefix}*.elf")):
        source, _, curve = image.stem.removeprefix(prefix).partition("-")
        called = output("llvm-nm-19", "-uj", image.with_suffix("") / f"{source}.c.o").split()
        stacks = [
            c.stack for row, c in costs.items() if c.function in called and row.startswith(curve)
        ]
        if stacks:
            flash, ram = flash_and_ram(image)
            name = "_".join([curve, *source.split("_")[1:]]) if curve else source
            programs[name] = Footprint(flash - empty_flash, max(stacks), ram - empty_ram)
    return programs


def measure_yield_gap(build: Path) -> int:
    report = output(build / "tests/checks/yield", build / "images/avr-yield.elf", str(2**32))
    return int(report.split()[-2])


def measure_all(build: Path) -> dict[str, Measurement]:
    def measure(target: str) -> Measurement:
        costs = measure_costs(build, target, TARGETS[target].subjects)
        return Measurement(costs, measure_programs(build, target, costs))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        gap = pool.submit(measure_yield_gap, build)
        measured = dict(zip(TARGETS, pool.map(measure, TARGETS), strict=True))
    # The products that are only compared with each other are in the image that has room.
    measured["avr"].costs |= {
        n: c for n, c in measured["avr-small"].costs.items() if ".product_" in n
    }
    measured["avr"].yield_gap = gap.result()
    return measured
