"""The checkout and the bundle as libraries of PlatformIO, which builds them for an Uno."""

import json
import shutil
import tarfile
from pathlib import Path

from boards import PROGRAMS, RUNNERS, avr, caught, fault_in, require
from manual import recipe
from sdks import MOCKS, PAGE, checkout, hashing_checkout, tool
from ways_in import bundle, first_line

FIRMWARE = Path(".pio/build/uno/program.elf")
SCRIPT = "packaging/platformio_assembly.py"


def project(settings: str, *sources: Path) -> None:
    """With the tests' platform. PlatformIO would download SCons, so PyPI's is laid out for it."""
    core = Path("home/.platformio")
    shutil.copytree(MOCKS / "platformio", core / "platforms/mock", dirs_exist_ok=True)
    wanted = "from platformio.dependencies import *; print(get_core_dependencies()['tool-scons'])"
    package = {"name": "tool-scons", "version": tool("python", "-c", wanted).strip("~\n")}
    record = package | {"type": "tool", "spec": {"owner": "platformio", "name": "tool-scons"}}
    scons = core / "packages/tool-scons"
    scons.mkdir(parents=True, exist_ok=True)
    (scons / "package.json").write_text(json.dumps(package))
    (scons / ".piopm").write_text(json.dumps(record))
    (scons / "scons.py").write_text("import SCons.Script\nSCons.Script.main()\n")

    Path("platformio.ini").write_text(f"[env:uno]\nplatform = mock\nboard = uno\n{settings}\n")
    shutil.rmtree("src", ignore_errors=True)
    Path("src").mkdir()
    for source in sources:
        shutil.copy(source, "src")


def build(*words: str) -> None:
    tool("pio", "run", "--jobs", "1", *words)


def commands() -> dict[str, str]:
    build("--target", "compiledb")
    listed = json.loads(Path("compile_commands.json").read_text())
    return {Path(entry["file"]).name: entry["command"] for entry in listed}


def watchdog_project(settings: str) -> None:
    """Its include/ has a header of options."""
    project(settings, PROGRAMS / "watchdog.c", RUNNERS / "board_avr.c", RUNNERS / "board.h")
    Path("include").mkdir(exist_ok=True)
    Path("include/motecurve_config.h").write_text(recipe("vendoring.md", "Options", "c"))


def in_lib() -> None:
    hashing_checkout("lib/motecurve")
    watchdog_project(recipe(PAGE, "PlatformIO", "ini"))
    build()
    avr("atmega328p", "gcc").run(FIRMWARE)


def faults() -> None:
    library = hashing_checkout("lib/motecurve")
    watchdog_project("")
    with caught("mcv_files_disagree_about_MCV_"):
        build()
    watchdog_project(recipe(PAGE, "PlatformIO", "ini"))
    with fault_in(library / SCRIPT, '"$CCFLAGS", ', ""), caught("mcv_needs_its_S_files"):
        build()


def other_compiler() -> None:
    hashing_checkout("lib/motecurve")
    for compiler in ("avr-gcc", "sdcc"):
        project(f"custom_compiler = {compiler}", PROGRAMS / "hashing.c")
        files = commands()
        require("sha256.c" in files, f"{compiler} gets no library")
        has_assembly = "avr_sha256.S" in files
        require(has_assembly == (compiler == "avr-gcc"), f"{compiler} gets the wrong sources")


def require_micro_ecc_sketch(settings: str) -> None:
    """Nothing but its #include <uECC.h> leads PlatformIO to a library in lib/."""
    project(f"framework = arduino\n{settings}", PROGRAMS / "micro_ecc_sketch.ino")
    build()
    line = first_line(FIRMWARE)
    require("agreed" in line, f"the sketch says: {line}")


def packed() -> None:
    source = checkout("source")
    (source / "tests").mkdir()
    shutil.copy(PROGRAMS / "hashing.c", source / "tests")
    # To check the licence's name, PlatformIO would download the list of them.
    with fault_in(source / "library.json", '  "license": "MIT",\n', ""):
        tool("pio", "pkg", "pack", source, "--output", "motecurve.tar.gz")
        with fault_in(source / "library.json", '"ecdh"', '"ECDH!"'), caught("keywords"):
            tool("pio", "pkg", "pack", source, "--output", "faulty.tar.gz")
    with tarfile.open("motecurve.tar.gz") as archive:
        tops = {name.split("/")[0] for name in archive.getnames()}
    expected = {"LICENSE", "library.json", "asm", "compat", "include", "lib", "packaging"}
    require(tops == expected, f"the archive has {sorted(tops)}")
    shutil.rmtree(source)
    require_micro_ecc_sketch(f"lib_deps = {Path('motecurve.tar.gz').resolve().as_uri()}")


def from_bundle() -> None:
    shutil.copytree(bundle() / "arduino", "lib")
    require_micro_ecc_sketch("")
