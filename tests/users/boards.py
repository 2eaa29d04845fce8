"""Building firmware as a user would, in the current folder, and running it on a simulated board."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))

from generators.processors import boards as table

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "tests/users/programs"
RUNNERS = ROOT / "tests/runners"
BUILD = Path(os.environ.get("MCV_BUILD", ROOT / "build/host"))
HOST_IMAGE = "host-32"
SECTIONS = ("-ffunction-sections", "-fdata-sections")

Word = str | Path


class Failure(Exception):
    pass


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


@contextmanager
def caught(message: str) -> Iterator[None]:
    """The block must fail, with this in its message."""
    try:
        yield
    except Failure as failure:
        require(message in str(failure), f"it failed, but not with {message!r}: {failure}")
    else:
        raise Failure(f"nothing failed with {message!r}")


def run(*command: Word, stdin: bytes = b"", cwd: Word = ".") -> bytes:
    done = subprocess.run(command, input=stdin, cwd=cwd, capture_output=True, check=False)
    output = (done.stdout + done.stderr).decode(errors="replace")
    require(done.returncode == 0, f"{command[0]} ended with {done.returncode}:\n{output}")
    return done.stdout


def copy_from_checkout(folder: str, *names: str) -> None:
    Path(folder).mkdir(exist_ok=True)
    for name in names:
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, Path(folder) / name)


def changed(file: Path, old: str, new: str) -> str:
    text = file.read_text()
    require(old in text, f"a fault cannot be planted: {file} has no {old!r}")
    return text.replace(old, new)


@contextmanager
def fault_in(file: Path, old: str, new: str) -> Iterator[None]:
    """Plants a fault in a file of the test's own, for the length of the block."""
    text = file.read_text()
    file.write_text(changed(file, old, new))
    yield
    file.write_text(text)


def planted(file: Path, old: str, new: str) -> Path:
    """A copy of a file with a fault in it."""
    copy = Path(f"planted_{file.name}").resolve()
    copy.write_text(changed(file, old, new).replace('#include "', f'#include "{file.parent}/'))
    return copy


@dataclass(frozen=True)
class Board:
    compiler: tuple[Word, ...]
    linker: tuple[Word, ...]
    emulator: tuple[Word, ...] = ()
    support: tuple[Path, ...] = ()
    assembly: str = "none"  # its folder in asm/
    flags: tuple[str, ...] = ()  # the user's, for the library and the program alike

    def using(self, *flags: str) -> "Board":
        return replace(self, flags=self.flags + flags)

    def compile(self, sources: Iterable[Path], *flags: Word) -> list[Path]:
        sources = list(sources)
        run(*self.compiler, *SECTIONS, *self.flags, *flags, f"-I{ROOT}/include", "-c", *sources)
        return [Path(f"{source.stem}.o") for source in sources]

    def library(self) -> list[Path]:
        """Less other processors' assembly, which the ways in show to be empty."""
        return self.compile([*sorted(ROOT.glob("lib/*/*.c")), *self.assembly_sources()])

    def assembly_sources(self) -> list[Path]:
        return sorted(ROOT.glob(f"asm/{self.assembly}/*.S"))

    def firmware(self, sources: Iterable[Path], library: Iterable[Word], *flags: Word) -> Path:
        """The flags are for the program's own sources."""
        return self.link(*self.compile(sources, *flags), *self.support_objects(), *library)

    def support_objects(self) -> list[Path]:
        """Never under LTO, which would drop the routines that only it calls."""
        return replace(self, flags=("-O1",)).compile(self.support) if self.support else []

    def link(self, *words: Word) -> Path:
        link_flags = self.flags if self.linker[0] == self.compiler[0] else ()
        run(*self.linker, *link_flags, *words, "-o", "firmware.elf")
        return Path("firmware.elf").resolve()

    def run(self, firmware: Path, stdin: bytes = b"") -> bytes:
        return run(*self.emulator, firmware.resolve(), stdin=stdin)


def with_fault(board: Board, library: list[Path], file: str, old: str, new: str) -> list[Path]:
    """The library, with a fault planted in one of its files."""
    source = ROOT / file
    others = [path for path in library if path.name not in (f"{source.name}.o", f"{source.stem}.o")]
    return others + board.compile([planted(source, old, new)])


def described(row: table.Board, compiler: str, *link: Word, support: Iterable[str] = ()) -> Board:
    """A board of the table, given more words for its linker and the sources of its runner."""
    command = row.compilers["clang19" if compiler == "clang" else compiler]
    linker = command if compiler == "gcc14" or not row.linker else row.linker
    return Board(
        table.words(command),
        (*table.words(linker), *link),
        table.words(row.emulator),
        tuple(RUNNERS / source for source in support),
        row.assembly or "none",
    )


def host(compiler: str) -> Board:
    return described(table.HOST, compiler, "-Wl,--gc-sections")


def avr(part: str, compiler: str) -> Board:
    board = described(table.avr(part), compiler, "-Wl,--gc-sections", support=["board_avr.c"])
    return replace(board, emulator=(BUILD / "tests/users/run_avr", part))


def avr_without_multiplier(compiler: str) -> Board:
    """No such part that the simulator knows has the RAM. So the code is for an ATtiny167, with the
    memory of an ATmega1284P, on which it runs."""
    tiny = avr("attiny167", compiler)
    sizes = ("__stack=0x40ff", "__TEXT_REGION_LENGTH__=0x10000", "__DATA_REGION_LENGTH__=0x4000")
    linker = (*tiny.linker, *(f"-Wl,--defsym={size}" for size in sizes))
    return replace(tiny, linker=linker, emulator=avr("atmega1284p", compiler).emulator)


def cortex_m(core: str, compiler: str) -> Board:
    row, script = table.cortex_m(table.CORTEX_M[core]), f"-T{RUNNERS}/cortex_m.ld"
    link = (*table.words(row.firmware), "-Wl,--gc-sections,-z,noexecstack", script)
    return described(row, compiler, *link, support=["board_cortex_m.c"])


def riscv(isa: str, compiler: str) -> Board:
    row = table.riscv(isa)
    link = (*table.words(row.firmware), "-Wl,--gc-sections", f"-T{RUNNERS}/rv32.ld")
    return described(row, compiler, *link, support=["board_rv32.c"])


def msp430(width: int) -> Board:
    link = ("--gc-sections", f"-T{RUNNERS}/msp430/msp430.ld")
    support = ["msp430/start.S", "msp430/runtime.c"]
    board = described(table.msp430(width), "clang", *link, support=support)
    compiler = (*board.compiler, f"-I{RUNNERS}/msp430/include")
    return replace(board, compiler=compiler, emulator=(BUILD / "tests/users/run_msp430",))


def board_named(name: str) -> Board:
    """Such as atmega128-gcc, attiny167-gcc, m33-nodsp-clang, rv32ec-gcc, a7-gcc, mpy32-clang or
    host-gcc."""
    part, compiler = name.rsplit("-", 1)
    if part == "host":
        return host(compiler)
    if part.startswith("mpy"):
        return msp430(int(part[3:]))
    if part.startswith("rv32"):
        return riscv(part, compiler)
    if part == "a7":
        return described(table.CORTEX_A7, compiler, "-Wl,--gc-sections")
    if part == "attiny167":
        return avr_without_multiplier(compiler)
    return avr(part, compiler) if part.startswith("at") else cortex_m(part, compiler)


def built_library(image: str) -> list[Path]:
    """The library's objects in one of the images that the checks use, which saves building it."""
    sources = sorted([*ROOT.glob("lib/*/*.c"), *ROOT.glob("asm/*/*.S")])
    objects = (BUILD / "images" / image / f"{source.name}.o" for source in sources)
    return [path for path in objects if path.exists()]


def symbols(*files: Word, only: Iterable[str] = ()) -> dict[str, int]:
    """The address of each symbol that the files define."""
    lines = run("llvm-nm-19", "-P", "--defined-only", *only, *files).decode().splitlines()
    return {words[0]: int(words[2], 16) for words in map(str.split, lines) if len(words) > 2}
