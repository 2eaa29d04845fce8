"""examples/benchmark and its sketch. Every count is simulated, and every figure is read from
docs/figures.csv, so that a figure may change."""

import csv
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from boards import (
    HOST_IMAGE,
    PROGRAMS,
    ROOT,
    RUNNERS,
    Board,
    Word,
    avr,
    board_named,
    built_library,
    caught,
    changed,
    host,
    planted,
    require,
    run,
    with_fault,
)
from manual import WARNINGS
from ways_in import build_sketch, bundle

sys.path.append(str(ROOT / "tools/scripts"))

import board_figures
from board_figures import OPERATIONS

EXAMPLE = ROOT / "examples/benchmark"
FIGURES = (ROOT / "docs/figures.csv").read_text()
STRICT = ("-std=c99", "-pedantic", "-Wconversion", *WARNINGS)
P256, SYMMETRIC = OPERATIONS[:3], OPERATIONS[-3:]
FLASH, RAM = 32_256, 2_048  # of an Uno, beside the bootloader
RAM_TO_SPARE = 32  # for the frame of main, and for an interrupt at the deepest moment

# How far a count on simavr may be from our figure. Timer1's interrupt adds 0.06%. The figures are
# an ATmega128's, whose reads of flash select a bank, so an Uno takes a little less, as does LTO.
TOLERANCE, TOLERANCE_ON_AN_UNO, TOLERANCE_OF_A_MEAN = 0.001, 0.01, 0.02
READING = 8  # cycles by which one reading of Timer1 may differ from the next

TICKS = {"m0": 0.016, "m4": 0.025, "rv32": 1}  # of the timer in a nanosecond, on QEMU's boards

ROW = re.compile(
    r"^(\S+) +([\d,]+) +(?:no figure|([\d,]+) +(\d+\.\d{3})(  ours is a mean)?)$", re.MULTILINE
)

# The simulator prints its own count, and the most stack so far, at each reading of the timer.
METER = f"""#include "{RUNNERS}/board.h"
__attribute__((constructor)) static void start_meter(void)
{{
    BOARD_REGISTER(BOARD_METER) = BOARD_METER_START;
}}
uint32_t benchmark_cycles(void)
{{
    cli();
    BOARD_REGISTER(BOARD_METER) = BOARD_METER_STOP;
"""
METERED = ("timer_avr.c", "uint32_t benchmark_cycles(void)\n{\n", METER)
METERING = re.compile(r"^(?:\d+ \d+ )+", re.MULTILINE)

Edit = tuple[str, str, str]  # a file, its text and the replacement


@dataclass(frozen=True)
class Row:
    cycles: int
    ours: int
    is_mean: bool


def figures(target: str) -> dict[str, tuple[int, bool]]:
    """The cycles, and whether they are a mean."""
    rows = csv.DictReader(FIGURES.splitlines())
    return {
        row["name"]: (int(row["cycles"]), row["most_cycles"] not in ("", row["cycles"]))
        for row in rows
        if (row["target"], row["kind"]) == (target, "call")
    }


def read_report(report: str, target: str, names: tuple[str, ...]) -> dict[str, Row]:
    """It has these operations, each with the target's figure and the right ratio."""
    require(report.endswith("\nAll passed.\n"), f"the report is:\n{report}")
    rows, known = {}, figures(target)
    for name, cycles, ours, ratio, mean in ROW.findall(report):
        row = Row(int(cycles.replace(",", "")), int(ours.replace(",", "") or 0), bool(mean))
        require(cycles == f"{row.cycles:,}", f"{cycles} is badly written")
        require((row.ours, row.is_mean) == known.get(name, (0, False)), f"{name}: not our figure")
        if row.ours:
            right = (2000 * row.cycles + row.ours) // (2 * row.ours)
            require(int(ratio.replace(".", "")) == right, f"{name}: the ratio is not {ratio}")
        rows[name] = row
    require(tuple(rows) == names, f"the report has {tuple(rows)}:\n{report}")
    return rows


def require_our_cycles(rows: dict[str, Row], exact: float = TOLERANCE_ON_AN_UNO) -> None:
    for name, row in rows.items():
        tolerance = TOLERANCE_OF_A_MEAN if row.is_mean else exact
        require(abs(row.cycles / row.ours - 1) <= tolerance, f"{name} is far from ours: {row}")


def require_simulators_cycles(rows: dict[str, Row], output: str) -> None:
    """Each call has pairs of readings with nothing between, and last the pair round the call."""
    times = [int(word) for line in METERING.findall(output) for word in line.split()[::2]]
    spans = [stop - start for start, stop in zip(times[::2], times[1::2], strict=False)]
    each = len(spans) // len(rows)
    for number, (name, row) in enumerate(rows.items()):
        *empty, call = spans[each * number : each * (number + 1)]
        counted = call - min(empty)
        require(abs(row.cycles - counted) <= READING, f"{name}: the simulator counted {counted}")


def require_fits_an_uno(firmware: Word, output: str) -> None:
    text, data, bss = map(int, run("avr-size", firmware).splitlines()[1].split()[:3])
    flash, ram = text + data, data + bss + int(METERING.findall(output)[-1].split()[-1])
    require(flash <= FLASH and ram + RAM_TO_SPARE <= RAM, f"it takes {flash} and {ram} bytes")
    print(f"flash {flash}, RAM {ram}")


def edit(folder: Path, *edits: Edit) -> None:
    for name, old, new in edits:
        (folder / name).write_text(changed(folder / name, old, new))


def build(board: Board, library: list[Word], timer: Word, *edits: Edit, groups: str = "") -> Path:
    """From a copy of the example. The groups are named as in `p256 sha256`."""
    folder = Path(shutil.copytree(EXAMPLE, "example", dirs_exist_ok=True))
    shutil.copy(PROGRAMS / "benchmark_timer.c", folder)
    edit(folder, ("benchmark_timer.c", "../../../examples/benchmark/", ""), *edits)
    sources = [folder / name for name in ("main.c", "benchmark.c", "groups.c", timer)]
    chosen = ",".join(f"&benchmark_{group}" for group in groups.split())
    flags = (*(() if edits else STRICT), *([f"-DBENCHMARK_GROUPS={chosen}"] if chosen else []))
    return board.firmware(sources, library, *flags)


def failed_report(board: Board, firmware: Path, message: str) -> str:
    """The program must fail and say so, with no cycles for what went wrong."""
    done = subprocess.run([*board.emulator, firmware], capture_output=True, text=True, check=False)
    report = done.stdout
    require(done.returncode == 1 and report.endswith("Something FAILED.\n"), f"it says:\n{report}")
    require(message in report, f"it does not say {message!r}:\n{report}")
    return report


def on_host() -> None:
    """With a counter whose every step is known, and with each kind of failure."""
    board, timer = host("gcc"), "benchmark_timer.c"
    library: list[Word] = [*built_library(HOST_IMAGE), "-Wl,--wrap=mcv_sha256"]

    def check(*edits: Edit) -> None:
        report = board.run(build(board, library, timer, *edits, groups="sha256")).decode()
        require("Ours: no figures for this processor" in report, f"it says:\n{report}")
        cycles = read_report(report, "host", ("sha256.1024",))["sha256.1024"].cycles
        require(cycles == 1_234_567, f"it counts {cycles} cycles")

    check()
    with caught("it counts 1234574"):
        check(("benchmark.c", "m.cycles -= overhead;", ""))

    wrong, dead = "FAILED: a wrong result", "FAILED: the counter does not count up"
    for group, fault, message in (
        ("sha256", ("groups.c", "mcv_sha256(digest, message, LONG_BYTES);", ""), wrong),
        ("p256", ("groups.c", "sizeof sig - SHORT_BYTES", "0"), f"p256.verify      {wrong}"),
        ("sha256", (timer, "return now;", "return 0;"), dead),
        ("sha256", (timer, "return now;", "return ~now;"), dead),
        ("sha256", (timer, "return now;", "return now & 0xffffff;"), dead),
    ):
        report = failed_report(board, build(board, library, timer, fault, groups=group), message)
        require(not ROW.search(report), f"a failed call has cycles:\n{report}")

    answer = ("lib/self_test/self_test.c", "work[i] = (uint8_t)~i;", "work[i] = i;")
    broken = [*with_fault(board, built_library(HOST_IMAGE), *answer), library[-1]]
    report = failed_report(board, build(board, broken, timer, groups="sha256"), "self-test FAILED")
    require("sha256.1024" not in report, "a group is timed after its self-test has failed")


def choice_of_figures() -> None:
    """ours.h is up to date, and each build finds its own figures there, or none."""
    require(board_figures.header(FIGURES) == (EXAMPLE / "ours.h").read_text(), "ours.h is stale")
    small, strict = "-DMCV_SMALL", "-DMCV_STRICT_CT"
    builds = {
        "avr": ["atmega328p-gcc", "atmega2560-clang"],
        "avr-small": [f"atmega328p-gcc {small}"],
        "avr-strict": [f"atmega328p-gcc {strict}"],
        "msp430": ["mpy16-clang"],
        "msp430-mpy32": ["mpy32-clang"],
        "m0": ["m0plus-gcc", "m0-clang"],
        "m0-small": [f"m0plus-gcc {small}"],
        "m3": ["m3-gcc"],
        "m4": ["m4-gcc", f"m4-clang {strict}"],
        "m4-small": [f"m4-gcc {small}"],
        "rv32": ["rv32imc-gcc", f"rv32imc_zkt-clang {strict}"],
        "rv32-small": [f"rv32imc-gcc {small}"],
        "rv32e": ["rv32ec-gcc"],
        "none": [
            *("attiny167-gcc", "m33-gcc", "a7-gcc", "rv32i-gcc", "mpy0-clang", f"m3-gcc {small}"),
            *("m4-gcc -DMCV_NO_ASM", f"rv32imc-gcc {strict}", f"atmega128-gcc {small} {strict}"),
        ],
    }
    require(builds.keys() == {*board_figures.CONDITIONS, "none"}, "a target has no build here")
    macros = " ".join(f"OURS_{board_figures.macro(name)}" for name in OPERATIONS)
    source = f'#include "ours.h"\nOURS_TITLE {macros}\n'.encode()

    def check(target: str, words: str) -> None:
        name, *options = words.split()
        command = (*board_named(name).compiler, *options, f"-I{EXAMPLE}", f"-I{ROOT}/include")
        line = run(*command, "-E", "-P", "-xc", "-", stdin=source).decode().strip().splitlines()[-1]
        _, title, numbers = line.split('"')
        known = figures(target)
        right = [int(n) for operation in OPERATIONS for n in known.get(operation, (0, 0))]
        require(list(map(int, re.findall(r"\d+", numbers))) == right, f"{words} has {line}")
        modelled = target.startswith(("m0", "m3", "m4", "rv32"))
        require(title.endswith("estimated") == modelled, f"{words} has the title {title}")

    for target, all_words in builds.items():
        for words in all_words:
            check(target, words)
    with caught("m3-gcc has"):
        check("m0", "m3-gcc")


def cases() -> None:
    """cases.h is up to date. It needs the package cryptography."""
    import board_cases

    require(board_cases.header() == (EXAMPLE / "cases.h").read_text(), "cases.h is stale")


def check_on_avr(board: Board, firmware: Path, names: tuple[str, ...]) -> None:
    output = board.run(firmware).decode()
    print(report := METERING.sub("", output))
    rows = read_report(report, "avr", names)
    require_simulators_cycles(rows, output)
    require_our_cycles(rows, TOLERANCE)


def on_avr(image: str) -> None:
    """The short calls on an ATmega128, where a wrong figure and a wrong count are planted."""
    board = avr("atmega128", "gcc").using("-Os")
    library: list[Word] = [*built_library(image)]

    def check(*edits: Edit) -> None:
        firmware = build(board, library, "timer_avr.c", METERED, *edits, groups="gcm ccm sha256")
        check_on_avr(board, firmware, SYMMETRIC)

    build(board, library, "timer_avr.c", groups="sha256")  # with every warning
    check()
    cycles = figures("avr")["sha256.1024"][0]
    twice = "mcv_sha256(digest, message, 64);\n    mcv_sha256(digest"
    for fault, message in (
        (("ours.h", f" {cycles},", f" {cycles + 1},"), "sha256.1024: not our figure"),
        (("groups.c", "mcv_sha256(digest", twice), "sha256.1024 is far from ours"),
        (("timer_avr.c", "<< 16 | low", "<< 16"), "the simulator counted"),
    ):
        with caught(message):
            check(fault)


def all_on_avr(image: str) -> None:
    board = avr("atmega128", "gcc").using("-Os")
    check_on_avr(board, build(board, [*built_library(image)], "timer_avr.c", METERED), OPERATIONS)


def on_an_uno(*options: str) -> None:
    """The plain C, with its default group."""
    board = avr("atmega328p", "gcc").using("-Os", *options)
    library: list[Word] = [*board.library()]
    firmware = build(board, library, "timer_avr.c", METERED)
    output = board.run(firmware).decode()
    require_fits_an_uno(firmware, output)
    rows = read_report(METERING.sub("", output), "avr-small" if options else "avr", P256)
    require_our_cycles({name: row for name, row in rows.items() if row.ours})
    with caught("needs_more_than_2_KB_of_RAM"):
        build(board, library, "timer_avr.c", groups="p384")


def run_sketch(*edits: Edit) -> tuple[str, str]:
    """What an Uno sends to its serial port, and what the meter prints."""
    libraries = bundle() / "arduino"
    folder = libraries / "motecurve/examples/Benchmark"
    registers = (
        "Benchmark.ino",
        '"benchmark.h"\n',
        f'"benchmark.h"\n#include "{RUNNERS}/board.h"\n',
    )
    end = "BOARD_REGISTER(BOARD_METER) = BOARD_METER_STOP; BOARD_REGISTER(BOARD_EXIT) = 0;"
    edit(folder, METERED, registers, ("Benchmark.ino", "loop() {}", f"loop() {{ {end} }}"), *edits)
    build_sketch(libraries, folder / "Benchmark.ino")
    command = (*avr("atmega328p", "gcc").emulator, "out/Benchmark.ino.elf")
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    require(done.returncode == 0, f"the sketch crashed:\n{done.stderr}")
    require_fits_an_uno("out/Benchmark.ino.elf", done.stdout)
    # The simulator logs each line in colour, with a dot for each character that ends it.
    print(report := re.sub(r"\x1b\[\d+m|\.\.(?=\n)", "", done.stderr))
    return report, done.stdout


def sketch() -> None:
    report, meter = run_sketch()
    rows = read_report(report, "avr", P256)
    require_simulators_cycles(rows, meter)
    require_our_cycles(rows)


def choosing(line: str) -> Edit:
    """Takes the slashes from the sketch's line that starts with this group."""
    choice = f"#define BENCHMARK_GROUPS &benchmark_{line}"
    return "Benchmark.ino", f"// {choice}", choice


def sketch_groups() -> None:
    """Each list that the sketch offers, and Ted127."""
    ted127 = ("Benchmark.ino", "&benchmark_x25519", "&benchmark_ted127")
    for edits, names in (
        ([choosing("x25519")], ("curve25519.xdh",)),
        ([choosing("ed25519")], ("ed25519.sign", "ed25519.verify")),
        ([choosing("gcm")], SYMMETRIC),
        ([choosing("x25519"), ted127], ("ted127.ecdh",)),
    ):
        require_our_cycles(read_report(run_sketch(*edits)[0], "avr", names))


def sketch_over_micros() -> None:
    """As on a board without Timer1. The interrupt that serves micros() adds about 0.6%."""
    report, _ = run_sketch(
        choosing("gcm"),
        ("benchmark.h", "HAS_TIMER1 1", "HAS_TIMER1 0"),
        ("Benchmark.ino", "Serial.begin", "BOARD_REGISTER(BOARD_METER) = 1; Serial.begin"),
    )
    for name, row in read_report(report, "avr", SYMMETRIC).items():
        require(1 < row.cycles / row.ours < 1.01, f"{name} is far from ours: {row}")


def counting(board: Board, shift: int) -> Board:
    """QEMU's clock then goes on by 2^shift ns for each instruction, and by nothing else."""
    *command, last = board.emulator
    return replace(board, emulator=(*command, "-icount", f"shift={shift},sleep=off", last))


def on_qemu(name: str, image: str, target: str) -> None:
    """Every group. QEMU counts no cycles, so the timer is tried with two lengths of instruction. At
    the longer, SysTick wraps within calls, and so does mcycle."""
    board, library = board_named(name).using("-Os"), [*built_library(image)]
    is_arm = not name.startswith("rv32")
    timer, short, long = ("timer_systick.c", 6, 10) if is_arm else ("timer_rv32.c", 0, 8)
    vector = board.compile([PROGRAMS / "systick_vector.c"]) if is_arm else []

    def check(*edits: Edit) -> None:
        firmware = build(board, [*vector, *library], timer, *edits)
        reports = (counting(board, shift).run(firmware).decode() for shift in (short, long))
        few, many = (read_report(report, target, OPERATIONS) for report in reports)
        for operation, row in many.items():
            ratio = row.cycles / few[operation].cycles / 2 ** (long - short)
            require(abs(ratio - 1) < 0.001, f"{operation} has {few[operation]} and {row}")
            # An estimate has one or two cycles for an instruction, but is for -O2.
            instructions = few[operation].cycles / (2**short * TICKS[target])
            require(0.45 < instructions / row.ours < 1.3, f"{operation} has {instructions}")

    check()
    if is_arm:
        with caught("FAILED: the counter does not count up"):
            check((timer, "whole_periods += PERIOD;", ""))


def timers() -> None:
    """Readings that meet the interrupt, and an RV32 whose counter starts stopped."""
    folder = Path(shutil.copytree(EXAMPLE, "example"))
    program = PROGRAMS / "timer_readings.c"

    def check(board: Board, timer: str, needed: str, source: Path, *vector: Path) -> None:
        board.run(board.firmware([source, folder / timer], vector))
        edit(folder, (timer, needed, ""))
        with caught("out of line"):
            board.run(board.firmware([source, folder / timer], vector))

    check(avr("atmega328p", "gcc").using("-Os"), "timer_avr.c", "high++;", program)

    m0 = counting(board_named("m0-gcc").using("-Os"), 10)
    vector = m0.compile([PROGRAMS / "systick_vector.c"])
    edit(folder, ("timer_systick.c", "1UL << 24", "1UL << 16"))  # for thousands of interrupts
    check(m0, "timer_systick.c", " || before != whole_periods", program, *vector)

    start = "benchmark_start_timer();"
    stopped = planted(program, start, f'__asm__(".insn i 0x73, 6, x0, x1, 0x320"); {start}')
    restart = '__asm__ volatile(".insn i 0x73, 7, x0, x1, 0x320");'
    check(counting(board_named("rv32imc-gcc").using("-Os"), 0), "timer_rv32.c", restart, stopped)


def without_dwt() -> None:
    """QEMU's DWT has no counter, like that of some chips."""
    board = board_named("m4-gcc").using("-Os")
    firmware = build(board, [*built_library("m4-gcc-Os-default")], "timer_dwt.c", groups="sha256")
    failed_report(board, firmware, "sha256.1024      FAILED: the counter does not count up")
