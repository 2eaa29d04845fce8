"""The commands in tools/ and .ci/, in a copy of the checkout where nothing can be installed or
built: each program that would do so is a stand-in, which notes where it ran and fails."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from boards import ROOT, Word, caught, copy_from_checkout, fault_in, require, run

FOLDERS = ("tools", ".ci")
# Of the commands that need some.
ARGUMENTS = {"leakage": ("avr", "p256.ecdh"), "profile": ("avr", "p256.ecdh")}


def prepare() -> list[Path]:
    copy_from_checkout("check out", *FOLDERS, "CMakeLists.txt")
    Path("bin").mkdir()
    Path("elsewhere").mkdir()
    for name in ("apt-get", "sudo", "cmake", "ninja", "ctest", "git", "dpkg-query"):
        stand_in = Path("bin", name)
        stand_in.write_text(f'#!/bin/sh\npwd -P >>"{Path.cwd()}/calls"\nexit 1\n')
        stand_in.chmod(0o755)
    files = (file for folder in FOLDERS for file in sorted(Path("check out", folder).rglob("*")))
    commands = [file.resolve() for file in files if file.is_file() and os.access(file, os.X_OK)]
    require({"demo", "bundle", "run"} <= {file.name for file in commands}, "commands are missing")
    return commands


def call(command: Path, *arguments: Word) -> tuple[int, str, set[str]]:
    """Its status, its output, and the folders in which it ran stand-ins."""
    Path("calls").write_text("")
    environment = os.environ | {"PATH": f"{Path.cwd()}/bin:{os.environ['PATH']}"}
    done = subprocess.run(
        (command, *arguments),
        cwd="elsewhere",
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout, set(Path("calls").read_text().splitlines())


def link_to(command: Path) -> Path:
    """A relative link of another name, to a link to the command."""
    for link, to in (("elsewhere/first", command), ("second", "elsewhere/first")):
        Path(link).unlink(missing_ok=True)
        Path(link).symlink_to(to)
    return Path("../second")


def answers_help(command: Path) -> None:
    for path in (command, link_to(command)):
        for option in ("--help", "-h"):
            status, output, calls = call(path, option)
            require(not calls, f"{command.name} {option} sets to work")
            require(status == 0, f"{command.name} {option} ends with {status}")
            require(output.lower().startswith("usage: "), f"{command.name} {option} has no usage")


def works_through_link(command: Path) -> None:
    """It gets as far as its first stand-in, at the top of the checkout, and stops with it."""
    status, _, calls = call(link_to(command), *ARGUMENTS.get(command.name, ()))
    require(calls == {str(command.parents[1])}, f"{command.name} does not find the checkout")
    require(status != 0, f"{command.name} hides a failure")


def fails_alone(command: Path) -> None:
    copy = Path(shutil.copy(command, "elsewhere")).resolve()
    status, _, calls = call(copy, *ARGUMENTS.get(command.name, ()))
    require(status != 0 and not calls, f"{command.name} goes on without the checkout")


def every_command() -> None:
    commands = prepare()
    for command in commands:
        answers_help(command)
        fails_alone(command)
        if "bash" in command.read_text().partition("\n")[0]:
            works_through_link(command)
    require(not Path("check out/build").exists(), "something was built")

    # The commands in Python install nothing, so they run on the real checkout.
    require(call(link_to(ROOT / "tools/bundle"), "out")[0] == 0, "tools/bundle fails")
    require(
        Path("elsewhere/out/drop-in/motecurve.c").exists(), "the bundle is not where it was asked"
    )

    demo = Path("check out/tools/demo").resolve()
    faults: tuple[tuple[Callable[[Path], None], Path, str, str, str], ...] = (
        (answers_help, demo.parent / "scripts/setup.sh", "|| usage 0", "|| usage 2", "ends with 2"),
        (
            answers_help,
            demo.parent / "scripts/setup.sh",
            "for argument",
            "need gcc || :\nfor argument",
            "sets to work",
        ),
        (works_through_link, demo, '$(readlink -f "$0")', "$0", "does not find the checkout"),
        (fails_alone, demo, " || exit\n", "\n", "goes on without the checkout"),
    )
    for check, file, old, new, complaint in faults:
        with fault_in(file, old, new), caught(complaint):
            check(demo)


def files_to_lint() -> None:
    """A pattern of tools/lint that matches no file must stop it."""
    copy_from_checkout("checkout", "tools")
    run("git", "init", "-q", "checkout")
    listing = ("bash", "-c", 'source checkout/tools/scripts/setup.sh; files "$1" | cat', "lint")
    require(run(*listing, "tools/lin*") == b"tools/lint\n", "the files are not listed")
    with caught("No file matches *.none"):
        run(*listing, "*.none")
