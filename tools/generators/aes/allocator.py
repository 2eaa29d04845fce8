"""Turns a circuit into a machine's instructions, and checks them by running them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random

from .circuit import CONSTANT, INPUTS, OPERATIONS, OUTPUTS, TABLE, Gate, equations, planes
from .machines import MOVE, NOT, Instruction, Machine
from .spills import Plan, Value

TRIES = 6000  # of `route`, after which moves do the rest
HEAT, TRADE_COST = 0.15, 0.3  # in moves. A trade may cost an instruction its short encoding.

Trades = dict[int, tuple[str, str]]  # two registers swap roles, from an instruction's target on


@dataclass
class Program:
    machine: Machine
    code: list[Instruction]
    outputs: list[str]

    def cycles(self) -> int:
        steps = pairwise([Instruction(MOVE, "", (self.machine.registers[0],)), *self.code])
        return sum(self.machine.cycles(x, previous) for previous, x in steps)

    def places(self) -> set[str]:
        return {x.target for x in self.code}

    def check(self) -> None:
        """Runs it on all 256 inputs."""
        m = self.machine
        held = dict(zip(m.inputs, INPUTS, strict=True))
        for x in self.code:
            values = [held[source] for source in x.sources]
            if x.kind in OPERATIONS:
                assert x.target == x.sources[0] or not m.has_two_operands
                held[x.target] = OPERATIONS[x.kind](*values)
            else:
                held[x.target] = values[0] ^ ((1 << 256) - 1 if x.kind == NOT else 0)
        wanted = planes(TABLE) if m.adds_constant else OUTPUTS
        if [held[place] for place in m.outputs] != wanted:
            raise ValueError(f"the program for {m.order} does not compute the S-box")


def draft(m: Machine, gates: Sequence[Gate], remarks: Sequence[str] = ()) -> Program:
    """A result replaces an operand if it can, and else takes the first free register."""
    plan = Plan(m, gates)
    code: list[Instruction] = []
    held = {v: place for v, place in zip(plan.inputs, m.inputs, strict=True) if place != v.slot}

    def free_register() -> str:
        return next(name for name in m.registers if name not in held.values())

    def release(value: Value, now: int) -> None:
        if value in held and value.leaves(now):
            if now == min(value.absences, default=None):
                code.append(Instruction(MOVE, value.slot, (held[value],)))
            del held[value]

    def load(now: int) -> None:
        for value in plan.loads[now]:
            held[value] = free_register()
            code.append(Instruction(MOVE, held[value], (value.slot,)))

    for value in plan.inputs:
        release(value, -1)
    for now, gate in enumerate(gates):
        load(now)
        operands, result = plan.operands[now], plan.results[now]
        sources = [held.get(value, value.slot) for value in operands]
        for value in operands:
            release(value, now)
        freed = [name for name in m.registers if name in sources and name not in held.values()]
        held[result] = target = freed[0] if freed else free_register()
        if m.has_two_operands and not freed:
            code.append(Instruction(MOVE, target, (sources[0],)))
            sources[0] = target
        code.append(Instruction(gate.kind, target, tuple(sources), remarks[now] if remarks else ""))
        release(result, now)
    load(plan.exit)
    return Program(m, code, [held.get(value, value.slot) for value in plan.outputs])


def possible_trades(p: Program) -> dict[int, list[tuple[str, str]]]:
    """At each instruction, its target may trade with any register that holds nothing then.
    After a copy, so may the two registers that hold the same."""
    m = p.machine
    used = {*p.places(), *m.inputs}
    live = set(p.outputs)
    found = {}
    for i, x in reversed(list(enumerate(p.code))):
        live.discard(x.target)
        is_tied = m.has_two_operands and x.kind != MOVE
        pairs = [
            pair
            for bank in (m.registers, m.spare)
            for pair in combinations([name for name in bank if name in used - live], 2)
            if x.target in pair and (not is_tied or set(pair) == set(x.sources))
        ]
        if x.kind == MOVE and {x.target, *x.sources} <= set(m.registers):
            pairs.append((x.target, x.sources[0]))
        if pairs:
            found[i] = pairs
        live.update(x.sources)
    return found


def traded(p: Program, trades: Trades) -> Program:
    name = {place: place for place in (*p.places(), *p.machine.inputs)}
    code = []
    for i, x in enumerate(p.code):
        sources = tuple(name[source] for source in x.sources)
        target = name[x.target]
        if i in trades:
            a, b = trades[i]
            name[a], name[b] = name[b], name[a]
            if x.kind != MOVE or name[x.target] not in sources:
                target = name[x.target]
        code.append(x._replace(target=target, sources=sources))
    return Program(p.machine, code, [name[place] for place in p.outputs])


def route(p: Program) -> Program:
    """Trades registers, by seeded annealing, so that the outputs arise where they are wanted."""

    def cost(trades: Trades) -> tuple[int, int]:
        places = list(p.outputs)
        for _, (a, b) in sorted(trades.items(), reverse=True):
            places = [b if place == a else a if place == b else place for place in places]
        return sum(x != y for x, y in zip(places, p.machine.outputs, strict=True)), len(trades)

    options = [(i, pair) for i, pairs in possible_trades(p).items() for pair in pairs]
    coin = Random(0)
    trades: Trades = {}
    best = trades
    least = now = cost(trades)
    for _ in range(TRIES):
        if least[0] == 0:
            break
        other = dict(trades)
        if other and coin.random() < 0.3:
            del other[coin.choice(list(other))]
        if coin.random() < 0.8:
            other.update([coin.choice(options)])
        then = cost(other)
        if then[0] - now[0] + TRADE_COST * (then[1] - now[1]) <= HEAT * coin.expovariate(1):
            trades, now = other, then
            if now < least:
                best, least = trades, now
    return traded(p, best)


def settle(p: Program) -> None:
    """Moves the outputs that are still astray. A cycle of them goes through a free register."""
    wanted = p.machine.outputs
    while astray := [bit for bit in range(8) if p.outputs[bit] != wanted[bit]]:
        ready = [bit for bit in astray if wanted[bit] not in p.outputs]
        bit = (ready or astray)[0]
        free = (name for name in p.machine.registers if name not in p.outputs)
        target = wanted[bit] if ready else next(free)
        p.code.append(Instruction(MOVE, target, (p.outputs[bit],)))
        p.outputs[bit] = target


def allocate(m: Machine, gates: Sequence[Gate]) -> Program:
    p = route(draft(m, gates, equations(gates)))
    settle(p)
    p.code = [
        x._replace(sources=x.sources[::-1]) if x.target in x.sources[1:] else x for x in p.code
    ]
    if m.adds_constant:
        flipped = [place for bit, place in enumerate(p.outputs) if CONSTANT >> bit & 1]
        p.code += [Instruction(NOT, place, (place,)) for place in flipped]
    p.check()
    return p
