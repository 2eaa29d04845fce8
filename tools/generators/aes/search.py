"""Looks for a faster circuit than that of orders.py, by simulated annealing, and prints it.

cd tools && python3 -m generators.aes.search armv7m 100000

It moves gates, and finds other ways to make the same sums. The ANDs and the OR keep their operands.
"""

import argparse
import math
import textwrap
from collections.abc import Sequence
from random import Random

from .allocator import allocate, draft
from .circuit import INPUTS, OUTPUTS, Gate, Wire, equations, parse
from .machines import MACHINES, Machine
from .orders import ORDERS
from .spills import FitError

HOT, COLD = 0.25, 0.1  # in cycles
LIVE_COST = 0.005  # of a wire that is live at a gate, which leads the search towards fewer spills


def pruned(gates: Sequence[Gate]) -> tuple[list[Gate], float]:
    """The gates that the outputs need, and the sum of the wires live at each: infinite if a wire
    is read before it is made."""
    live = set(OUTPUTS)
    kept = []
    total = 0
    for gate in reversed(gates):
        if gate.result in live:
            kept.append(gate)
            total += len(live)
            live.remove(gate.result)
            live.update(gate.operands)
    return kept[::-1], total if live == set(INPUTS) else math.inf


def shifted(gates: list[Gate], i: int, coin: Random) -> list[Gate]:
    """Moves gate i later with the gates that depend on it, or earlier with those that it needs."""
    reach = coin.randint(1, 2 << coin.randrange(6))
    moved = [gates[i]]
    passed: list[Gate] = []
    if coin.random() < 0.5:
        for gate in gates[i + 1 : i + 1 + reach]:
            (moved if any(x.result in gate.operands for x in moved) else passed).append(gate)
        return gates[:i] + passed + moved + gates[i + 1 + reach :]
    start = max(i - reach, 0)
    for gate in reversed(gates[start:i]):
        (moved if any(gate.result in x.operands for x in moved) else passed).insert(0, gate)
    return gates[:start] + moved + passed + gates[i + 1 :]


def resummed(gates: list[Gate], i: int, coin: Random) -> list[Gate]:
    """Makes an operand of gate i afresh, or makes its sum from two or three other wires."""
    known = dict.fromkeys([*INPUTS, *(gate.result for gate in gates[:i])])

    def sums(wire: Wire) -> list[Gate]:
        return [Gate(wire, part, "^", wire ^ part) for part in known if wire ^ part in known]

    gate = gates[i]
    ways = [[first, gate] for wire in gate.operands for first in sums(wire)]
    if gate.kind == "^" and coin.random() < 0.8:
        nearby = [wire for other in gates[max(i - 18, 0) : i + 12] for wire in other.operands]
        ways = [[other] for other in sums(gate.result)]
        for part in filter(known.__contains__, coin.sample(nearby, 4)):
            rest = gate.result ^ part
            ways += [[first, Gate(gate.result, part, "^", rest)] for first in sums(rest)]
    return gates[:i] + coin.choice(ways or [[gate]]) + gates[i + 1 :]


def varied(gates: list[Gate], coin: Random) -> list[Gate]:
    i = coin.randrange(len(gates))
    if coin.random() < 0.05:  # which leaves a circuit only if the wire was made before
        return gates[:i] + gates[i + 1 :]
    return coin.choice((shifted, resummed))(gates, i, coin)


def anneal(m: Machine, gates: list[Gate], tries: int, coin: Random) -> list[Gate]:
    least = draft(m, gates).cycles(), pruned(gates)[1]
    best, cost = gates, least[0] + LIVE_COST * least[1]
    for done in range(tries):
        other, live = pruned(varied(gates, coin))
        limit = cost + coin.expovariate(1) * HOT * (COLD / HOT) ** (done / tries)
        if other == gates or len(other) + LIVE_COST * live > limit:
            continue
        try:
            cycles = draft(m, other).cycles()
        except FitError:
            continue
        if cycles + LIVE_COST * live <= limit:
            gates, cost = other, cycles + LIVE_COST * live
            if (cycles, live) < least:
                best, least = gates, (cycles, live)
    return best


def record(gates: Sequence[Gate]) -> str:
    """As orders.py has it."""
    text = " ".join(line.replace(" ", "") for line in equations(gates))
    return textwrap.indent(textwrap.fill(text, 92), 8 * " ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("machine", choices=MACHINES)
    parser.add_argument("tries", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    m = MACHINES[options.machine]
    start = parse(ORDERS[m.order])
    gates = anneal(m, start, options.tries, Random(options.seed))
    before, after = (allocate(m, circuit).cycles() for circuit in (start, gates))
    print(f"{after} cycles, from {before}:\n{record(gates)}")


if __name__ == "__main__":
    main()
