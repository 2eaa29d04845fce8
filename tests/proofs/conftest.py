"""Faults are planted by their text, in a copy of the sources that all the tests share."""

import shutil
from pathlib import Path

import pytest

from prover.builds import builds

ROOT = Path(__file__).parents[2]
FOLDERS = ("asm", "compat", "include", "lib", "packaging", "toolchains")
FILES = ("CMakeLists.txt", "CMakePresets.json", "LICENSE")


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    """The top of the copy. Between tests it has no faults."""
    copy = tmp_path_factory.mktemp("sources")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder)
    for file in FILES:
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture
def planted(sources):
    """planted(file, old, new) replaces the first `old` until the test ends. It gives the top of
    the copy."""
    originals = {}

    def plant(file, old, new):
        path = sources / file
        text = path.read_text()
        assert old in text, f"The fault cannot be planted: {file} has no {old!r}"
        originals.setdefault(path, text)
        path.write_text(text.replace(old, new, 1))
        return sources

    yield plant
    for path, text in originals.items():
        path.write_text(text)


@pytest.fixture
def planted_build(planted):
    """planted_build(name, file, old, new) gives the `Build` of that name, made with the fault."""

    def make(name, *fault):
        build = next(build for build in builds(planted(*fault)) if build.name == name)
        build.make()
        return build

    return make
