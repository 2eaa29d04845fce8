"""What the tests of the provers share. Run them from the top, with PYTHONPATH=tools."""

import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "full: only the full tests run it")


@pytest.fixture
def planted(tmp_path: Path) -> Callable[[str, str, str], Path]:
    """Gives planted(path, old, new), which returns the root of a copy of the sources. In it `new`
    has replaced the one `old` of that file. A second call adds its fault to the same copy."""

    def plant(path: str, old: str, new: str) -> Path:
        for folder in ("include", "lib", "asm"):
            if not (tmp_path / folder).exists():
                shutil.copytree(ROOT / folder, tmp_path / folder)
        file = tmp_path / path
        text = file.read_text()
        if (count := text.count(old)) != 1:
            pytest.fail(f"{path} has {old!r} {count} times, so the fault cannot be planted")
        file.write_text(text.replace(old, new))
        return tmp_path

    return plant
