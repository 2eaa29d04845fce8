"""Measures the depths of the stack wipes for tools/depths, or checks them for the tests."""

import argparse
import csv
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from depth_classes import CLASSES, HAS_HOOKS, Measurement, depth_of, header

ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "tests/checks/depths.csv"
HEADER = ROOT / "lib/generated/wipe_depths.h"
WIPE = re.compile(r"^(?:static )?MCV_STACK_WIPE\((\w+),\s*([^;]*)\);", re.MULTILINE)
RERUN = "run tools/depths"

# The preprocessor turns this into one line of words for each fact about a build.
QUESTIONS = "\n".join(
    [
        f'#include "{ROOT}/lib/port/wipe_depth.h"',
        "#if !MCV_GNU_C\n@compiler unknown 0",
        "#elif defined(__clang__)\n@compiler clang __clang_major__",
        "#else\n@compiler gcc __GNUC__\n#endif",
        f"#if {HAS_HOOKS}\n@hooks\n#endif",
        "#if MCV_KNOWN_FRAMES && MCV_IS_MEASURED\n@exact\n#endif",
        *(f'#if {group.condition}\n@class "{group.name}"\n#endif' for group in CLASSES),
        "",
    ]
)


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Build:
    """A line of the list that tests/checks/parts/depths.cmake writes."""

    name: str
    base: str  # the build that it adds a fault to, or else itself; it is held to that row
    target: str
    image: str
    compile: list[str]


@dataclass(frozen=True)
class Result:
    measurement: Measurement
    wiped: dict[str, int]
    calls: dict[str, str]  # the one that goes deepest under each wipe
    counts: bool  # towards its class; if not, it is only checked
    has_margin: bool


def output(*command: str | Path, stdin: str = "") -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise Failure(f"{' '.join(map(str, command[:2]))}: {done.stdout}{done.stderr}")
    return done.stdout


def find_wipes() -> dict[str, str]:
    """The macro of each wipe's depth."""
    macros: dict[str, str] = {}
    for source in sorted(ROOT.glob("lib/*/*.c")):
        for wipe, depth in WIPE.findall(source.read_text()):
            if not re.fullmatch(r"MCV_\w+_DEPTH", depth) or depth in macros.values():
                raise Failure(f"{source}: the depth of {wipe} is not a macro of its own")
            if wipe in macros:
                raise Failure(f"{source}: another wipe is named {wipe}")
            macros[wipe] = depth
    return macros


def read_builds(folder: Path) -> list[Build]:
    lines = (line.split(";") for line in (folder / "depths.txt").read_text().splitlines() if line)
    return [Build(a, b, c, d, command) for a, b, c, d, *command in lines]


def read_table() -> dict[str, Measurement]:
    with TABLE.open(newline="") as file:
        return {
            row.pop("build"): Measurement(
                row.pop("compiler"),
                row.pop("classes").split(),
                {wipe: int(depth) for wipe, depth in row.items() if depth},
            )
            for row in csv.DictReader(file)
        }


def write_table(table: dict[str, Measurement], wipes: list[str]) -> None:
    with TABLE.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["build", "compiler", "classes", *wipes])
        for build, found in sorted(table.items()):
            depths = (found.depths.get(wipe, "") for wipe in wipes)
            writer.writerow([build, found.compiler, " ".join(found.classes), *depths])


def write_header(table: dict[str, Measurement]) -> None:
    """Only if it changes, since every image is then built again."""
    text = header(find_wipes(), table)
    if HEADER.read_text() != text:
        HEADER.write_text(text)
        print(f"wrote {HEADER.relative_to(ROOT)}")


def measure(folder: Path, build: Build, *options: str) -> Result:
    answers = output(*build.compile, "-E", "-P", "-xc", "-", stdin=QUESTIONS)
    compiler = re.findall(r"@compiler (\w+ \d+)", answers)[0]
    classes = re.findall(r'@class "(.*)"', answers)
    gauge = (folder / "tests/checks/depths", build.image)
    lines = output(*gauge, "|".join(find_wipes()), "", *options)
    rows = [line.split(maxsplit=3) for line in lines.splitlines()]
    return Result(
        Measurement(compiler, classes, {wipe: int(work) for wipe, work, _, _ in rows}),
        {wipe: int(wiped) for wipe, _, wiped, _ in rows},
        {wipe: call for wipe, _, _, call in rows},
        counts="@hooks" not in answers and not build.name.endswith("-slack"),
        has_margin="@exact" not in answers,
    )


def update(folder: Path, builds: list[Build], chosen: list[Build]) -> None:
    macros = find_wipes()
    known = {build.name for build in builds}
    table = {name: found for name, found in read_table().items() if name in known}
    defined = HEADER.read_text()
    if not all(f"#define {macro} " in defined for macro in macros.values()):
        write_header(table)
    targets = [build.target for build in chosen]
    if subprocess.run(["cmake", "--build", folder, "--target", *targets], check=False).returncode:
        raise Failure("the images cannot be built")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = {build.name: pool.submit(measure, folder, build) for build in chosen}
    if failures := [str(error) for done in results.values() if (error := done.exception())]:
        raise Failure("\n".join(failures))
    table |= {n: r.measurement for n, done in results.items() if (r := done.result()).counts}
    write_table(table, sorted(macros))
    write_header(table)
    check_header(HEADER)


def check_header(file: Path) -> None:
    table = read_table()
    if file.read_text().split() != header(find_wipes(), table).split():
        raise Failure(f"{file} is out of date: {RERUN}")
    for wipe in find_wipes():
        if not any(wipe in found.depths for found in table.values()):
            raise Failure(f"no SecretCall in tests/operations reaches {wipe}")


def check_complete(builds: list[Build]) -> None:
    table = read_table()
    if gone := table.keys() - {build.name for build in builds}:
        raise Failure(f"{', '.join(sorted(gone))} can no longer be built: {RERUN}")
    for group in CLASSES:
        if not any(group.name in found.classes for found in table.values()):
            raise Failure(f"no build is in the class {group.name}")


def tolerance(depth: int) -> int:
    """How far a figure may drift before it must be measured again."""
    return depth // 16 + 16


def check(build: Build, result: Result) -> None:
    table, now = read_table(), result.measurement
    for wipe, work in now.depths.items():
        if work > result.wiped[wipe]:
            raise Failure(
                f"{result.calls[wipe]} goes {work} bytes deep, "
                f"but {wipe} wipes {result.wiped[wipe]}: {RERUN}"
            )
    if not result.counts:
        return
    before = table.get(build.base)
    if before is None or (before.classes, before.depths.keys()) != (now.classes, now.depths.keys()):
        raise Failure(f"{build.base} is not measured as it now is: {RERUN}")
    if before.compiler != now.compiler:  # another version is not held to these figures
        return
    own_class = next(group for group in CLASSES if group.name in now.classes)
    for wipe, work in now.depths.items():
        if abs(work - before.depths[wipe]) > tolerance(work):
            raise Failure(
                f"{wipe} is stale: its work takes {work} bytes, not {before.depths[wipe]}: {RERUN}"
            )
        wanted, _ = depth_of(own_class, wipe, table)
        if not result.has_margin and result.wiped[wipe] > wanted + tolerance(wanted):
            raise Failure(f"{wipe} is wasteful: it wipes {result.wiped[wipe]} bytes, not {wanted}")


def run(options: argparse.Namespace) -> None:
    builds = read_builds(options.folder)
    if options.check_header:
        check_header(options.header)
        if options.complete:
            check_complete(builds)
        return
    candidates = builds if options.check else [b for b in builds if b.name == b.base]
    chosen = [build for build in candidates if re.search(options.only, build.name)]
    if not chosen:
        raise Failure(f"no build matches {options.only}")
    if not options.check:
        update(options.folder, builds, chosen)
        return
    for build in chosen:
        result = measure(options.folder, build)
        if options.unskipped:
            whole = measure(options.folder, build, "whole").measurement
            if whole != result.measurement:
                raise Failure(f"skipping gives {result.measurement}, and not {whole}")
        check(build, result)
        print(f"{build.name}: {len(result.wiped)} wipes cover their work")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the host's build folder")
    parser.add_argument("--only", default="", help="a pattern for the names of the builds")
    parser.add_argument("--check", action="store_true", help="check the builds; write nothing")
    parser.add_argument("--unskipped", action="store_true", help="also simulate every instruction")
    parser.add_argument("--check-header", action="store_true", help="check only the header")
    parser.add_argument("--complete", action="store_true", help="the folder has every build")
    parser.add_argument("--header", type=Path, default=HEADER, help="another header to check")
    try:
        run(parser.parse_args())
    except (Failure, OSError) as failure:
        sys.exit(f"FAILED: {failure}")


if __name__ == "__main__":
    main()
