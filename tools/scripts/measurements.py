"""Measures the benchmark's images, and reads the budgets and the figures of others."""

import csv
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path

# The calls whose deepest stack counts against a curve's budget.
FOOTPRINT_CALLS = (
    "keygen",
    "public_key",
    "ecdh",
    "sign",
    "sign_message",
    "verify",
    "verify_message",
)


@dataclass(frozen=True)
class Cost:
    mean: int
    least: int
    most: int
    stack: int


def output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def measure_costs(build: Path) -> dict[str, Cost]:
    text = output(build / "tests/bench/cycles", build / "images/bench-avr.elf")
    _, *rows = csv.reader(text.splitlines())
    return {name: Cost(*map(int, numbers)) for name, *numbers in rows}


def flash_and_ram(image: Path) -> tuple[int, int]:
    text, data, bss = map(int, output("avr-size", image).splitlines()[1].split()[:3])
    return text + data, data + bss


def curves_of(costs: dict[str, Cost]) -> list[str]:
    return [name.removesuffix(".ecdh") for name in costs if name.endswith(".ecdh")]


def all_figures(build: Path, costs: dict[str, Cost]) -> dict[str, float]:
    """Every figure that can have a budget."""
    figures: dict[str, float] = {name: cost.mean for name, cost in costs.items()}
    empty, _ = flash_and_ram(build / "images/footprint-avr-empty.elf")
    for curve in curves_of(costs):
        flash, ram = flash_and_ram(build / f"images/footprint-avr-{curve}.elf")
        figures |= {
            f"{curve}.flash": flash - empty,
            f"{curve}.static_ram": ram,
            f"{curve}.stack": max(costs[f"{curve}.{call}"].stack for call in FOOTPRINT_CALLS),
            f"{curve}.ecmqv_over_ecdh": figures[f"{curve}.ecmqv"] / figures[f"{curve}.ecdh"],
        }
    return figures


@dataclass(frozen=True)
class Row:
    """A line of budgets.csv or others.csv. Its value stands for the sum of the named figures."""

    figures: tuple[str, ...]
    value: float
    source: str


def read_rows(path: Path, column: str) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        lines = [[cell.strip() for cell in line] for line in csv.reader(file)]
    header, *rest = [line for line in lines if any(line)] or [[]]
    header = [name.lower() for name in header]
    if not rest:
        raise ValueError(f"{path} has no rows")
    if not {"target", "figure", column} <= set(header):
        raise ValueError(f"{path} must start with 'target,figure,{column}', split by commas")
    rows = []
    for line in rest:
        cells = dict(zip(header, line, strict=False))
        try:
            value = float(cells[column])
            if (
                any(line[len(header) :])
                or cells["target"].lower() != "avr"
                or not math.isfinite(value)
            ):
                raise ValueError
            names = tuple(cells["figure"].lower().split("+"))
            rows.append(Row(names, value, cells.get("source", "")))
        except (KeyError, ValueError):
            raise ValueError(
                f"{path}: expected avr, a figure and a plain number in {line}"
            ) from None
    return rows
