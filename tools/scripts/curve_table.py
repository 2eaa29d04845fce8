"""Gives the scripts of this folder the generators' table of curves."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from generators.curves.families import Weierstrass
from generators.curves.table import MONTGOMERY, WEIERSTRASS

__all__ = ["MONTGOMERY", "WEIERSTRASS", "Weierstrass"]
