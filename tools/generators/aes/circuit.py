"""The S-box by its definition, and circuits that compute it.

A wire is known by its truth table: an integer whose bit x is the wire's value for the input x. So
one pass over the gates tries all 256 inputs. A circuit may compute a wire more than once, and a
gate then reads the latest copy. Circuits leave out the constant 0x63, and so need no NOT.
"""

import operator
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

CONSTANT = 0x63
OPERATIONS = {"^": operator.xor, "&": operator.and_, "|": operator.or_}

Wire = int


def inverses() -> dict[int, int]:
    """In GF(2)[x] / (x^8 + x^4 + x^3 + x + 1), which x + 1 generates. 0 is its own."""
    powers = [1]
    while len(powers) < 255:
        last = powers[-1]
        powers.append(last ^ last << 1 ^ (0x11B if last & 0x80 else 0))
    return {0: 0} | {power: powers[-i] for i, power in enumerate(powers)}


def affine_map(byte: int) -> int:
    spread = byte ^ byte << 1 ^ byte << 2 ^ byte << 3 ^ byte << 4
    return spread & 0xFF ^ spread >> 8 ^ CONSTANT


def planes(table: Sequence[int]) -> list[Wire]:
    return [sum((byte >> bit & 1) << x for x, byte in enumerate(table)) for bit in range(8)]


TABLE = [affine_map(inverse) for _, inverse in sorted(inverses().items())]
INPUTS = planes(range(256))
OUTPUTS = planes([byte ^ CONSTANT for byte in TABLE])


class Gate(NamedTuple):
    result: Wire
    left: Wire
    kind: str
    right: Wire

    @property
    def operands(self) -> tuple[Wire, Wire]:
        return self.left, self.right


def parse(text: str) -> list[Gate]:
    """Reads gates such as `u1=x0^x3`, where x0 is the input's lowest bit."""
    wires = {f"x{bit}": wire for bit, wire in enumerate(INPUTS)}
    gates = []
    for name, left, kind, right in re.findall(r"(\w+)=(\w+)([&^|])(\w+)", text):
        result = OPERATIONS[kind](wires[left], wires[right])
        gates.append(Gate(result, wires[left], kind, wires[right]))
        wires[name] = result
    if not set(OUTPUTS) <= set(wires.values()):
        raise ValueError("the circuit does not compute the S-box")
    return gates


LEGEND = (
    "x: input, u: linear in x, n: towards its norm in GF(16), v: towards the norm's inverse,"
    " p: products of v and u, and their sums, s: output"
)


def names(gates: Sequence[Gate]) -> dict[Wire, str]:
    """Names each wire after its stage of the inversion, as LEGEND says."""
    stages = dict.fromkeys(INPUTS, "u")
    found = {wire: f"x{bit}" for bit, wire in enumerate(INPUTS)}
    found |= {wire: f"s{bit}" for bit, wire in enumerate(OUTPUTS)}
    counts: Counter[str] = Counter()
    for gate in gates:
        first, last = sorted((stages[wire] for wire in gate.operands), key="unvp".index)
        if gate.kind != "^":
            last = {"uu": "n", "uv": "p"}.get(first + last, "v")
        stage = stages.setdefault(gate.result, last)
        if gate.result not in found:
            found[gate.result] = f"{stage}{counts[stage]}"
            counts[stage] += 1
    return found


def equations(gates: Sequence[Gate]) -> list[str]:
    name = names(gates)
    return [f"{name[g.result]} = {name[g.left]} {g.kind} {name[g.right]}" for g in gates]
