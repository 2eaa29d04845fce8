"""Improving the S-box's circuits: what the generator refuses, and what its search finds."""

import sys
from dataclasses import replace
from random import Random

from boards import ROOT, require

sys.path.append(str(ROOT / "tools"))

from generators.aes import search
from generators.aes.allocator import allocate
from generators.aes.circuit import parse
from generators.aes.machines import ARMV6M, MACHINES
from generators.aes.orders import ORDERS


def refused(check, *arguments) -> None:
    try:
        check(*arguments)
    except ValueError as error:
        require("does not compute the S-box" in str(error), f"it is refused with: {error}")
    else:
        require(False, "a wrong S-box is accepted")


def circuits() -> None:
    for m in MACHINES.values():
        refused(parse, ORDERS[m.order].replace("|", "^"))
        program = allocate(m, parse(ORDERS[m.order]))
        code = [x._replace(kind="&") if x.kind == "|" else x for x in program.code]
        refused(replace(program, code=code).check)

    start = parse(ORDERS["rv32"])  # which suits eight registers badly
    found = parse(search.record(search.anneal(ARMV6M, start, 300, Random(0))))
    before, after = (allocate(ARMV6M, gates).cycles() for gates in (start, found))
    require(after < before, f"the search took {before} cycles to {after}")
    print(f"the search took {before} cycles to {after}")
