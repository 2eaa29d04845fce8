"""Runs Frama-C on some of the library's files and a driver."""

import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..claim import NotProvedError
from .builds import Build

DRIVERS = Path(__file__).resolve().parent / "drivers"

# Frama-C takes a volatile object to change by itself. The library's never do: the qualifier only
# holds back the optimizer. So does its inline assembly, which is empty but for MSP430's product.
PREPROCESSOR = ("-undef", "-DMCV_NO_ASM", "-Dvolatile=")
KERNEL = (
    "-no-asm-contracts",
    "-warn-invalid-pointer",  # also where it is only computed
    "-kernel-verbose=0",
    "-kernel-warn-key=typing:incompatible-types-call=inactive",  # for noinline, which is no type
    "-kernel-warn-key=typing:implicit-conv-void-ptr=inactive",
)

TAIL = 2000  # characters of the output to show if Frama-C stops


@dataclass(frozen=True)
class Program:
    """One translation unit: files of the library, and then one of drivers/."""

    root: Path
    build: Build
    library: tuple[str, ...]  # patterns within lib/
    driver: str
    macros: tuple[str, ...] = ()

    def source(self) -> str:
        files: list[Path] = []
        for pattern in self.library:
            if not (found := sorted((self.root / "lib").glob(pattern))):
                raise NotProvedError(f"no file of lib/ matches {pattern}")
            files += found
        return "".join(f'#include "{file}"\n' for file in (*files, DRIVERS / self.driver))

    def preprocessor_options(self) -> list[str]:
        folders = (self.root / "include", self.root / "lib", DRIVERS)
        return [
            *PREPROCESSOR,
            *(f"-D{macro}" for macro in (*self.build.macros, *self.macros)),
            *(f"-I{folder}" for folder in folders),
        ]


@dataclass(frozen=True)
class Output:
    """Its paths start at the top of the checkout, or at drivers/."""

    messages: list[str]  # each on one line
    files: dict[str, str]  # what Frama-C wrote, by name

    @property
    def log(self) -> str:
        return "\n".join(self.messages)


def run(program: Program, plugins: str, options: Iterable[str], **environment: str) -> Output:
    def shorten(text: str) -> str:
        for top in (DRIVERS.parent, program.root):
            text = text.replace(f"{top}/", "")
        return text

    command = (
        *("frama-c", "-no-autoload-plugins", f"-load-module={plugins}"),
        f"-machdep={program.build.machine}",
        f"-cpp-extra-args={shlex.join(program.preprocessor_options())}",
        *KERNEL,
        "unit.c",
        *options,
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "unit.c").write_text(program.source())
        environment = {**os.environ, "PWD": folder, **environment}
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=False
        )
        files = {file.name: shorten(file.read_text()) for file in Path(folder).iterdir()}
    log = shorten(done.stdout)
    if done.returncode != 0:
        raise NotProvedError(f"Frama-C failed:\n{done.stderr[-TAIL:]}{log[-TAIL:]}")
    return Output([" ".join(message.split()) for message in re.split(r"\n(?=\[)", log)], files)
