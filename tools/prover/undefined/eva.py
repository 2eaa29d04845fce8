"""Abstract interpretation of a driver, by Frama-C's plug-in Eva. It has no solver and no clock."""

import re
from dataclasses import dataclass

from ..claim import NotProvedError
from .frama_c import DRIVERS, Program, run

# Eva follows loops turn by turn and keeps paths apart, up to this many states at a statement. Past
# that it merges them, which can only add alarms.
STATES = 5000

# -eva-no-results would also turn off the cache of calls, without which some claims take minutes.
OPTIONS = (
    "-eva",
    f"-eva-slevel={STATES}",
    "-eva-split-return=full",
    "-eva-no-show-progress",
    "-eva-print-callstacks",
    "-eva-msg-key=-initial-state,-final-states",
    "-eva-warn-key=unknown-size=inactive",  # of a table that is left out. Reading it is an alarm.
)

# The functions without a body that drivers/driver.h and drivers/kernels.h declare.
DECLARED = ("make_any", "vary", "must_be_set", "must_hold", "any_kernel")

MARKS = re.compile(r"^ *(?:MARK|MAY_SUCCEED)\(")
SUMMARY = re.compile(r"(\d+) functions? analyzed.*? (\d+) statements? reached")
SHOWN = 5  # alarms in a message


@dataclass(frozen=True)
class Analysis:
    program: Program
    replaced: tuple[str, ...] = ()  # functions whose contract stands for their body
    merged: tuple[str, ...] = ()  # functions whose long loops need not be followed turn by turn
    left_to_wp: str = ""  # a function in and under which only initialization is checked here

    def prove(self) -> str:
        options = (
            *OPTIONS,
            *(f"-eva-use-spec={function}" for function in self.replaced),
            *(f"-eva-slevel-function={function}:0" for function in self.merged),
        )
        output = run(self.program, "eva,inout,scope", options)
        if alarms := [message for message in output.messages if self._is_alarm(message)]:
            raise NotProvedError("\n".join(alarms[:SHOWN]))
        self._check_assumptions(output.log)
        self._check_marks(output.log)
        if not (reached := SUMMARY.search(output.log)):
            raise NotProvedError("Eva gave no summary")
        return f"{reached[2]} statements in {reached[1]} functions, no alarm"

    def _is_alarm(self, message: str) -> bool:
        """Any warning counts, since some say that Eva has had to assume something."""
        if "Warning:" not in message or "assuming assembly code has no effects" in message:
            return False
        is_for_wp = (
            message.startswith("[eva:alarm]")
            and f" {self.left_to_wp} :: " in message
            and f"function {self.left_to_wp}: precondition" not in message
            and "\\initialized" not in message
        )
        return not (self.left_to_wp and is_for_wp)

    def _check_assumptions(self, log: str) -> None:
        assumed = set(re.findall(r"using specification for function (\w+)", log))
        if unknown := assumed - {*DECLARED, *self.replaced}:
            raise NotProvedError(f"Eva has no body for {', '.join(sorted(unknown))}")
        if unused := set(self.replaced) - assumed:
            raise NotProvedError(f"Eva never reached {', '.join(sorted(unused))}")

    def _check_marks(self, log: str) -> None:
        driver = self.program.driver
        lines = (DRIVERS / driver).read_text().splitlines()
        marks = {number for number, line in enumerate(lines, 1) if MARKS.match(line)}
        passed = {int(line) for line in re.findall(r"Frama_C_show_each_mark: \{(\d+)\}", log)}
        if not marks:
            raise NotProvedError(f"drivers/{driver} has no mark")
        if missed := marks - passed:
            raise NotProvedError(f"drivers/{driver}:{min(missed)}: Eva never got here")
