"""Turns a Program into the body of a Cortex-M4 routine.

Words that do not fit the registers are spilled, loads are gathered into runs, in which all but the
first take one cycle, each word gets a register, and registers are traded until the results need no
moves. Fewer registers mean fewer to save, and earlier spills leave room for longer runs, so each
choice is tried and the fastest is kept.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, count, groupby, pairwise
from random import Random

from .program import Program, Step, Word

LR = 14
EVERY_REGISTER = [*range(13), LR]
KEPT_BY_CALLER = (4, 5, 6, 7, 8, 9, 10, 11)
SWEEPS = 12  # of `route`, after which moves do the rest
SLOT = "<slot>"  # stands for the offset of a spilled word until that is known

Span = tuple[int, int]  # a word needs its register after the first of these steps, up to the second


@dataclass(frozen=True)
class Body:
    lines: list[str]
    stack_bytes: int
    cycles: int  # near enough to choose by


def register_name(register: int) -> str:
    return "lr" if register == LR else f"r{register}"


def touches(program: Program, steps: list[Step]) -> dict[Word, list[int]]:
    """The steps at which each word appears. The entry is step -1, and the exit follows the last."""
    found: dict[Word, list[int]] = defaultdict(list, {word: [-1] for word in program.entry})
    for i, words in enumerate([*(step.words for step in steps), tuple(program.exit)]):
        for word in dict.fromkeys(words):
            found[word].append(i)
    return found


def spans(program: Program, steps: list[Step]) -> dict[Word, Span]:
    return {word: (at[0], max(at[-1], at[0] + 1)) for word, at in touches(program, steps).items()}


def choose_gaps(program: Program, limit: int) -> list[tuple[Word, Span]]:
    """Belady's rule: when registers run out, the word needed last leaves until it is needed."""
    at = touches(program, program.steps)
    resident = dict.fromkeys(program.entry)
    gaps = []

    def gap(word: Word, now: int) -> Span:
        following = bisect_right(at[word], now)
        return at[word][following - 1], at[word][following]

    def admit(words: tuple[Word, ...], staying: tuple[Word, ...], now: int) -> None:
        resident.update(dict.fromkeys(words))
        while len(resident) > limit:
            leaving = max((w for w in resident if w not in staying), key=lambda w: gap(w, now)[1])
            gaps.append((leaving, gap(leaving, now)))
            del resident[leaving]

    def release(words: tuple[Word, ...], now: int) -> None:
        for word in words:
            if at[word][-1] == now:
                resident.pop(word, None)

    for now, step in enumerate(program.steps):
        admit(step.words[step.made :], step.words, now)
        release(step.words[step.changed :], now)
        admit(step.words[: step.made], step.written, now)
        release(step.words, now)
    return gaps


def spill(program: Program, limit: int) -> Program:
    """A program that needs only `limit` registers. Each value spilled has a place of its own."""
    gaps = choose_gaps(program, limit)
    steps: list[Step] = []
    places: dict[Word, str] = {}  # of the words whose copy in the stack is current
    names: dict[Word, Word] = {}  # a word that is loaded again is a new word

    def access(name: str, word: Word, made: int) -> None:
        text = f"{name}   {{0}}, [sp, #{SLOT}]"
        steps.append(Step(text, (names.get(word, word),), made, 0, places[word]))

    def store(words: Iterable[Word]) -> None:
        for word in words:
            if word not in places:
                places[word] = f"spill {len(steps)}"
                access("str", word, 0)

    for now, step in enumerate([None, *program.steps, None], -1):
        for word in (word for word, gap in gaps if gap[1] == now):
            names[word] = Word()
            access("ldr", word, 1)
        leaving = [word for word, gap in gaps if gap[0] == now]
        if step is not None:
            store(word for word in leaving if word not in step.written)
            steps.append(replace(step, words=tuple(names.get(w, w) for w in step.words)))
            for word in step.written:
                places.pop(word, None)
        store(leaving)
    results = {names.get(word, word): register for word, register in program.exit.items()}
    return Program(program.entry, results, steps)


def gather_loads(program: Program, limit: int) -> list[Step]:
    """Moves each load up to the run of loads before it, where the registers allow."""
    change = [0] * (len(program.steps) + 2)
    for first, last in spans(program, program.steps).values():
        change[first + 1] += 1
        change[last + 1] -= 1
    in_use = list(accumulate(change))  # before each step

    steps: list[Step] = []
    since: list[Step] = []  # the steps after the last run, which `steps` ends with
    most = 0  # of the registers in use during those
    for now, step in enumerate(program.steps):
        most = max(most, in_use[now])
        if not step.is_load:
            since.append(step)
        elif (
            steps
            and most < limit
            and not any(s.place == step.place or set(s.written) & set(step.words) for s in since)
        ):
            steps.append(step)
            most += 1
        else:
            steps += [*since, step]
            since, most = [], 0
    return steps + since


def pointers_first(steps: list[Step]) -> list[Step]:
    """A load through a pointer that has just been loaded waits for it, so others go between."""
    ordered: list[Step] = []
    for is_load, group in groupby(steps, key=lambda step: step.is_load):
        run = list(group)
        if is_load:
            loaded = {load.words[0] for load in run}
            pointers = {word for load in run for word in load.words[1:]} & loaded
            first = [load for load in run if load.words[0] in pointers]
            last = [load for load in run if pointers & set(load.words[1:])]
            run = [*first, *(load for load in run if load not in first + last), *last]
        ordered += run
    return ordered


def number_slots(steps: list[Step], first: int) -> tuple[list[Step], int]:
    """Gives each spilled value a stack slot while it needs one. Also returns the slots' end."""
    last = {step.place: now for now, step in enumerate(steps)}
    slots: dict[str, int] = {}
    numbered = list(steps)
    for now, step in enumerate(steps):
        if SLOT in step.text:
            taken = {slot for place, slot in slots.items() if last[place] > now}
            slot = slots.setdefault(step.place, next(s for s in count(first) if s not in taken))
            numbered[now] = replace(step, text=step.text.replace(SLOT, str(4 * slot)))
    return numbered, max(slots.values(), default=first - 1) + 1


def assign(program: Program, steps: list[Step], registers: list[int]) -> dict[Word, int]:
    """Gives each new word a free register, if it can the one that a result needs last."""
    span = spans(program, steps)
    wanted_from = {register: span[word][0] for word, register in program.exit.items()}
    held = dict(program.entry)

    def merit(word: Word, register: int, step: Step) -> tuple[bool, bool, bool, int, bool]:
        wanted = wanted_from.get(register, len(steps))
        leaves_in_time = span[word][1] <= wanted
        return (
            step.is_copy and held[step.words[1]] == register,
            program.exit.get(word) == register,
            leaves_in_time,
            -wanted if leaves_in_time else wanted,
            any(held.get(other) == register for other in step.words),  # has a 16-bit form
        )

    for now, step in enumerate(steps):
        for word in step.words[: step.made]:
            busy = {register for other, register in held.items() if span[other][1] > now}
            free = [register for register in registers if register not in busy]
            held[word] = max(free, key=lambda register: merit(word, register, step))
    return held


def tradable(step: Step, row: list[int], dead: list[int]) -> list[tuple[int, int]]:
    """The pairs of registers that could change roles from this step's results on."""
    if step.commutes:
        return [(row[0], row[1])]
    if step.is_copy and row[0] == row[1]:
        return []
    return [(x, y) for x in row[: step.made] for y in [*row[: step.made], *dead] if x != y]


def route(
    steps: list[Step], rows: list[list[int]], results: dict[int, int], registers: list[int]
) -> None:
    """Trades registers at random until each result is where it should be, but never so that fewer
    are. `rows` are the registers of each step, and `results` maps where each result
    should be to where it is."""
    coin = Random(0)

    def misplaced(trade: dict[int, int]) -> list[tuple[int, int]]:
        return [(to, at) for to, at in results.items() if trade.get(at, at) != to]

    for _ in range(SWEEPS):
        live = set(results.values())
        for now, step in reversed(list(enumerate(steps))):
            for x, y in tradable(step, rows[now], [r for r in registers if r not in live]):
                trade, wrong = {x: y, y: x}, misplaced({})
                gain = len(wrong) - len(misplaced(trade))
                concerned = any(x in pair or y in pair for pair in wrong)
                if gain > 0 or (gain == 0 and concerned and coin.random() < 1 / 4):
                    written = len(step.written)
                    rows[now][:written] = [trade.get(r, r) for r in rows[now][:written]]
                    rows[now + 1 :] = [[trade.get(r, r) for r in row] for row in rows[now + 1 :]]
                    results.update({to: trade.get(at, at) for to, at in results.items()})
                    live = {trade.get(r, r) for r in live}
                    break
            live = live - set(rows[now][: step.made]) | set(rows[now][step.made :])
        if not misplaced({}):
            return


def final_moves(results: dict[int, int], registers: list[int]) -> list[str]:
    """Brings the results to their registers. A spare register breaks each cycle."""
    source = {to: register for to, register in results.items() if register != to}
    lines = []
    while source:
        to = next((to for to in source if to not in source.values()), None)
        if to is None:
            spare = next(r for r in registers if r not in results)
            blocked = next(iter(source))
            to, origin, source[blocked] = spare, source[blocked], spare
        else:
            origin = source.pop(to)
        lines.append(f"mov   {register_name(to)}, {register_name(origin)}")
    return lines


def frame(is_public: bool, used: set[int], slots: int) -> tuple[list[str], list[str], int]:
    """The first and last instructions of a routine, and its bytes of stack.

    A public routine follows the AAPCS. A local one saves nothing but its return address.
    """
    size = 4 * slots
    if not is_public:
        if LR not in used and slots == 1:
            return [], ["bx    lr"], 0
        return [f"str   lr, [sp, #-{size}]!"], [f"ldr   pc, [sp], #{size}"], size
    saved = [register_name(register) for register in KEPT_BY_CALLER if register in used]
    opening = [f"push  {{{', '.join([*saved, 'lr'])}}}"]
    closing = [f"pop   {{{', '.join([*saved, 'pc'])}}}"]
    if size:
        opening.append(f"sub   sp, sp, #{size}")
        closing.insert(0, f"add   sp, sp, #{size}")
    return opening, closing, size + 4 * (len(saved) + 1)


def slow_loads(steps: list[Step]) -> int:
    """Those that take two cycles: the first of a run, and any that waits for its pointer."""
    return sum(
        step.is_load and (not before.is_load or before.words[0] in step.words[1:])
        for before, step in pairwise([Step(""), *(step for step in steps if not step.is_comment)])
    )


def schedule(program: Program, limit: int, slack: int) -> Program:
    """The program with all its loads and stores in place. Spills start `slack` registers early."""
    program = spill(program, limit - slack)
    return replace(program, steps=pointers_first(gather_loads(program, limit)))


def least_cycles(program: Program) -> int:
    """Those of a local routine's body, if every copy and result finds the register it wants."""
    steps = schedule(program, len(EVERY_REGISTER), 0).steps
    last = {word: step for step in steps for word in step.words}
    handed_on = sum(step.is_copy and last[step.words[1]] is step for step in steps)
    return len(steps) - handed_on + slow_loads(steps)


def build(program: Program, is_public: bool, registers: list[int], slack: int) -> Body:
    program = schedule(program, len(registers), slack)
    steps, slots = number_slots(program.steps, 0 if is_public else 1)
    held = assign(program, steps, registers)
    rows = [[held[word] for word in step.words] for step in steps]
    results = {to: held[word] for word, to in program.exit.items()}
    route(steps, rows, results, registers)

    used = {register for row in rows for register in row}
    opening, closing, stack_bytes = frame(is_public, used, slots)
    middle = [
        step.text.format(*map(register_name, row))
        for step, row in zip(steps, rows, strict=True)
        if not (step.is_copy and row[0] == row[1])
    ]
    lines = opening + middle + final_moves(results, registers) + closing
    saved = stack_bytes // 4 - slots if is_public else 0
    returns_by_load = closing[-1].startswith("ldr")
    return Body(lines, stack_bytes, len(lines) + slow_loads(steps) + 2 * saved + returns_by_load)


def allocate(*programs: Program, is_public: bool) -> Body:
    """The fastest body of any of them, which are ways to write one routine."""
    every = [0, 1, 2, 3, 12, LR, *KEPT_BY_CALLER] if is_public else EVERY_REGISTER
    fewest = 7 if is_public else 13
    bodies = [
        build(program, is_public, sorted(every[:size]), slack)
        for program in programs
        for size in range(fewest, len(every) + 1)
        for slack in range(3)
    ]
    return min(bodies, key=lambda body: body.cycles)
