"""What a run prints: a line for each claim, and the closing table."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .claim import Claim
from .pool import Outcome
from .unproved import ROWS, UNDEFINED, Row


class Result(NamedTuple):
    part: str
    claim: Claim
    outcome: Outcome

    def __str__(self) -> str:
        is_proved, text, seconds = self.outcome.is_proved, self.outcome.text, self.outcome.seconds
        if is_proved:
            return f"proved {self.claim.name} ({seconds:.1f} s): {text}"
        return f"FAILED {self.claim.name} ({seconds:.1f} s)\n{textwrap.indent(text, '    ')}"


def columns(rows: Sequence[Sequence[object]], texts: int) -> Iterable[str]:
    """The first columns are text, and the rest numbers."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(f"{x:{'<>'[i >= texts]}{widths[i]}}" for i, x in enumerate(row))


def counts(results: Sequence[Result]) -> Iterable[str]:
    groups: dict[tuple[str, str], list[Outcome]] = {}
    for part, claim, outcome in results:
        groups.setdefault((part, claim.build), []).append(outcome)
    rows: list[Sequence[object]] = [("Part", "Build", "Proved", "Failed", "Seconds")]
    for key, outcomes in groups.items():
        proved = sum(outcome.is_proved for outcome in outcomes)
        seconds = sum(outcome.seconds for outcome in outcomes)
        rows.append((*key, proved, len(outcomes) - proved, f"{seconds:.1f}"))
    return columns(rows, texts=2)


def listed(heading: str, rows: Sequence[Row]) -> Iterable[str]:
    yield f"\n{heading}:{'' if rows else ' nothing'}"
    for row in rows:
        where = f" on {row.builds}" * (row.builds != ".*") + ", in C" * row.in_c
        yield textwrap.fill(row.names + where, 100, initial_indent="  ", subsequent_indent="  ")
        yield textwrap.indent(textwrap.fill(row.reason, 94), " " * 6)


def table(results: Sequence[Result], builds: Sequence[str]) -> Iterable[str]:
    """`builds` are those whose inventories were taken."""
    failures = [result for result in results if not result.outcome.is_proved]
    yield from map(str, failures)
    yield from counts(results)
    if builds:
        rows = [row for row in ROWS if any(map(row.applies_to, builds))]
        yield from listed("Outside the proofs of results", [r for r in rows if not r.is_open])
        yield from listed("Open", [row for row in rows if row.is_open])
    if any(result.part == "undefined" for result in results):
        yield from listed("Open, as to undefined behaviour", UNDEFINED)
    yield f"\n{len(results) - len(failures)} proved, {len(failures)} failed"
