"""What the parts of the prover have in common: each gives a list of claims to prove."""

from collections.abc import Callable
from dataclasses import dataclass


class NotProvedError(Exception):
    """A claim is false, or its proof ran out of work. The message says where."""


@dataclass(frozen=True)
class Claim:
    """One statement about one build, such as that `p256.mul` on `avr` is right."""

    target: str  # what `tools/prove TARGET` selects it by
    build: str  # its row in the closing table
    subject: str
    # Runs in a worker process. Returns a few words on what it covered, or raises NotProvedError.
    prove: Callable[[], str]
    in_sample: bool = False

    @property
    def name(self) -> str:
        return f"{self.build} {self.subject}"
