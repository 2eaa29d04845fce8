"""Adding a row to the table of curves: what is refused, and what the other curves keep."""

import sys
from dataclasses import replace
from pathlib import Path

from boards import (
    ROOT,
    board_named,
    built_library,
    caught,
    copy_from_checkout,
    planted,
    require,
    run,
)

sys.path.append(str(ROOT / "tools"))

from generators.curves import montgomery, weierstrass
from generators.curves.comb import Comb
from generators.curves.table import MONTGOMERY, TEST_CURVES

# Prints the generated files of lib/ and include/ that would change. It leaves out the generators
# of assembly, which take seconds.
LIST_CHANGES = """
import importlib, pathlib, pkgutil, generators
for found in pkgutil.walk_packages(generators.__path__, "generators."):
    if not found.name.startswith(("generators.avr", "generators.armv7m")):
        for name, text in getattr(importlib.import_module(found.name), "files", dict)().items():
            path = pathlib.Path("..", name)
            if name.startswith(("lib/", "include/")):
                print(name, path.exists() and path.read_text() == text)
"""


def refused(emitter, row, complaint: str, **changes) -> None:
    try:
        emitter.constants(replace(row, **changes))
    except ValueError as error:
        require(complaint in str(error), f"it is refused, but not with {complaint!r}: {error}")
    else:
        require(False, f"a row with {changes} is accepted")


def limits() -> None:
    """The generator refuses a row that the library would get wrong, and says why."""
    row = next(curve for curve in TEST_CURVES if curve.name == "test384")
    for complaint, changes in (
        ("at most 60 bytes", {"p": 2**512 - 569, "n": 2**512 - 975}),
        ("at most 60 bytes", {"p": 2**480 - 1, "n": 2**480 + 1}),
        ("g is not on the curve", {"p": 2**480 - 1, "n": 2**480 - 3}),  # so its size has passed
        ("under 160 bits", {"p": 2**128 - 2**97 - 1}),
        ("top bit", {"p": 2**255 - 19}),
        ("a square root needs", {"p": 2**224 - 2**96 + 2**64 + 1}),
        ("no cofactor", {"n": row.n // 4}),
        ("g is not on the curve", {"b": row.b + 1}),
        ("the order n", {"n": row.n + 2}),
        ("under 256 entries", {"comb": Comb(teeth=8, blocks=2)}),
        ("two blocks or more", {"comb": Comb(teeth=4, blocks=1)}),
    ):
        refused(weierstrass, row, complaint, **changes)
    refused(montgomery, MONTGOMERY[0], "one byte for top_bit", top_bit=447)
    with caught("is accepted"):
        refused(weierstrass, row, "")


def library_stays(addition: str) -> None:
    """With that at the end of the table, the generators write lib/ and include/ as they are."""
    table = "tools/generators/curves/table.py"
    Path("copy", table).write_text((ROOT / table).read_text() + addition)
    lines = run(sys.executable, "-B", "-c", LIST_CHANGES, cwd="copy/tools").decode().splitlines()
    same = dict(line.split() for line in lines)
    require("lib/generated/curve_p256.c" in same, "the curves were not generated")
    changed = [name for name, verdict in same.items() if verdict != "True"]
    require(not changed, f"these change: {changed}")


def generated_files() -> None:
    """The library is the same without the rows of the curves that only tests have."""
    require(TEST_CURVES, "there is no such row")
    copy_from_checkout("copy", "tools", "lib", "include", "tests/cmake")
    library_stays("TEST_CURVES = ()\n")
    with caught("include/motecurve/curves.h"):
        library_stays("WEIERSTRASS += TEST_CURVES\n")
    for path in (path for top in ("lib", "include", "asm") for path in (ROOT / top).rglob("*.*")):
        text = path.read_text().lower()
        require(not any(row.name in text for row in TEST_CURVES), f"{path} names such a curve")


def programs(curve: str, board_name: str, image: str) -> None:
    """A program on P-256 has the same bytes, and so the same stack, with that curve's objects."""
    board = board_named(board_name).using("-Os")
    Path("main.c").write_text("int main(void) { return 0; }\n")
    roots = [f"-Wl,-u,mcv_{name}" for name in ("self_test", "test_p256", "ecmqv", "ecdh_start")]

    def flash(*sources: Path) -> bytes:
        extra = board.compile(sources) if sources else []
        program = board.firmware([Path("main.c")], [*roots, *extra, *built_library(image)])
        run("llvm-objcopy-19", "-Obinary", "-j.text", "-j.data", program, "flash.bin")
        return Path("flash.bin").read_bytes()

    def stays(*sources: Path) -> None:
        require(flash(*sources) == alone, f"{curve} changes a program that does not name it")

    alone = flash()
    require(len(alone) > 10000, "P-256 is not linked")
    field, constants = (ROOT / f"tests/curves/{part}_{curve}.c" for part in ("field", "curve"))
    stays(field, constants)
    kept = "const mcv_curve mcv_"
    with caught("changes a program"):
        start = '__attribute__((constructor)) void mcv_register_curve(void) { __asm__("nop"); }\n'
        stays(field, planted(constants, kept, start + kept))
