"""What the tests of docs/sdks.md share: the makers' tools, and checkouts to give them."""

import os
import re
import shutil
from pathlib import Path

from boards import ROOT, Word, caught, copy_from_checkout, run
from options import C_SOURCES
from ways_in import CMAKE_FILES

PAGE = "sdks.md"
MOCKS = ROOT / "tests/users/mocks"
VENV = ROOT / "build/venv/bin"


def tool(name: str, *words: Word, cwd: Word = ".") -> str:
    """Runs a Python tool with no network, only these settings, and a home in the test's folder."""
    home = Path("home").resolve()
    home.mkdir(exist_ok=True)
    shutil.copy(MOCKS / "offline.py", home / "sitecustomize.py")
    settings = {
        "PATH": os.environ["PATH"],
        "HOME": home,
        "PYTHONPATH": home,
        "PLATFORMIO_SETTING_ENABLE_TELEMETRY": "no",
        "PLATFORMIO_DISABLE_UPGRADE_CHECK": "true",
        "IDF_COMPONENT_CHECK_NEW_VERSION": "0",
        "IDF_PATH": home,
        "IDF_TARGET": "esp32c3",
        "IDF_VERSION": "6.0.0",
    }
    environment = (f"{key}={value}" for key, value in settings.items())
    return run("env", "-i", *environment, VENV / name, *words, cwd=cwd).decode()


def offline() -> None:
    """The event is only announced: no socket is made."""
    tool("python", "-c", "import sys; sys.audit('harmless')")
    with caught("reached for the network"):
        tool("python", "-c", "import sys; sys.audit('socket.connect')")


def checkout(folder: str) -> Path:
    Path(folder).mkdir(parents=True)
    copy_from_checkout(folder, *CMAKE_FILES, "Kconfig", "library.json", "zephyr")
    return Path(folder).resolve()


def hashing_checkout(folder: str) -> Path:
    """One with only the sources that SHA-256 needs, which saves compiling the rest."""
    copy = checkout(folder)
    for source in (*ROOT.glob("lib/*/*.c"), *ROOT.glob("asm/*/*.S")):
        if source not in C_SOURCES and not re.search(r"(sha256.*|present)\.S", source.name):
            (copy / source.relative_to(ROOT)).unlink()
    return copy
