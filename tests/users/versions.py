"""The version stands in version.h, and a request for it is met as the promise there says."""

import json
import os
import re
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path

from boards import ROOT, caught, copy_from_checkout, fault_in, require, run
from sdks import hashing_checkout

HEADER = "include/motecurve/version.h"


def require_manifest(root: Path) -> None:
    """PlatformIO reads library.json as it stands, so that file must repeat the version."""
    text = run("gcc", "-E", "-P", "-include", root / HEADER, "-", stdin=b"MCV_VERSION_STRING")
    version = re.sub(r'[\s"]', "", text.decode())
    stated = json.loads((root / "library.json").read_text())["version"]
    require(stated == version, f"library.json has {stated}, and version.h {version}")


def install(source: Path) -> None:
    """Only the first call configures, so the build must notice a new version by itself."""
    if not Path("built").exists():
        run("cmake", "-GNinja", f"-S{source}", "-Bbuilt", "-DCMAKE_INSTALL_PREFIX=installed")
    shutil.rmtree("installed", ignore_errors=True)
    run("cmake", "--build", "built", "--parallel", "1", "--target", "install")


def require_requests(met: tuple[str, ...], refused: tuple[str, ...]) -> None:
    Path("user").mkdir(exist_ok=True)
    for request in met + refused:
        Path("user/CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(user NONE)\n"
            f"find_package(motecurve {request} REQUIRED PATHS {Path('installed').resolve()})\n"
        )
        with caught("considered but not accepted") if request in refused else nullcontext():
            run("cmake", "-GNinja", "-Suser", "-Buser/out")


def release(source: Path, version: str) -> None:
    text = (ROOT / HEADER).read_text()
    for part, number in zip(("MAJOR", "MINOR", "PATCH"), version.split("."), strict=True):
        text = re.sub(rf"(#define MCV_VERSION_{part} +)\d+", rf"\g<1>{number}", text)
    (source / HEADER).write_text(text)
    install(source)


def one_place() -> None:
    require_manifest(ROOT)
    source = hashing_checkout("source")
    for unneeded in (*source.glob("lib/*/*.c"), *source.glob("asm/*/*.S")):
        if unneeded.name != "bytes.c":
            unneeded.unlink()

    release(source, "0.12.3")
    require_requests(("0.1", "0.12.3"), ("0.12.4", "0.13", "1.0"))
    script = source / "packaging/install.cmake"
    with fault_in(script, "SameMajorVersion", "SameMinorVersion"), caught("not accepted"):
        install(source)
        require_requests(("0.1",), ())

    release(source, "2.10.1")
    require_requests(("2", "2.9.7"), ("0.1", "1.0", "2.11", "3"))
    os.environ["PKG_CONFIG_PATH"] = str(next(Path("installed").rglob("pkgconfig")))
    require(run("pkg-config", "--modversion", "motecurve") == b"2.10.1\n", "pkg-config is behind")
    with caught("library.json has"):
        require_manifest(source)

    (source / "tools").mkdir()
    copy_from_checkout("source", "tools/bundle")
    run(sys.executable, source / "tools/bundle", "bundle")
    require(Path("bundle/motecurve-2.10.1-arduino.zip").exists(), "the zip's name is behind")
    for name in ("library.json", "library.properties", "src/motecurve.c"):
        text = Path("bundle/arduino/motecurve", name).read_text()
        require("2.10.1" in text, f"the bundle's {name} is behind")
