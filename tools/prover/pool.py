"""Proves claims on all the cores."""

import multiprocessing
import os
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait

from .claim import Claim, NotProvedError


@dataclass(frozen=True)
class Outcome:
    is_proved: bool
    text: str  # what was covered, or why it failed
    seconds: float


def attempt(claim: Claim) -> tuple[bool, str]:
    try:
        return True, claim.prove()
    except NotProvedError as error:
        return False, str(error)
    except Exception:
        return False, f"the prover failed:\n{traceback.format_exc()}"


class Worker:
    """A forked process, which has the claims already and is sent their numbers. It lasts, so that
    what one proof has linked or shown serves the next."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        context = multiprocessing.get_context("fork")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=self.serve, args=(claims, far_end))
        self.process.start()
        far_end.close()

    def serve(self, claims: Sequence[Claim], pipe: Connection) -> None:
        self.pipe.close()
        with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):  # the run is over
            while True:
                pipe.send(attempt(claims[pipe.recv()]))

    def begin(self, number: int) -> None:
        self.number, self.start = number, time.monotonic()
        self.pipe.send(number)

    def finish(self) -> Outcome:
        try:
            is_proved, text = self.pipe.recv()
        except (EOFError, ConnectionResetError):
            self.process.join()
            is_proved, text = False, f"the prover crashed, with status {self.process.exitcode}"
        return Outcome(is_proved, text, time.monotonic() - self.start)

    def close(self) -> None:
        self.process.kill()
        self.process.join()


def prove_all(claims: Sequence[Claim]) -> Iterator[tuple[int, Outcome]]:
    """Starts them in order, and gives each one's number and outcome as it ends."""
    waiting = list(reversed(range(len(claims))))
    workers = [Worker(claims) for _ in range(min(os.cpu_count() or 1, len(claims)))]
    try:
        for worker in workers:
            worker.begin(waiting.pop())
        while workers:
            ready = wait([worker.pipe for worker in workers])
            worker = next(worker for worker in workers if worker.pipe in ready)
            yield worker.number, worker.finish()
            workers.remove(worker)
            if waiting:
                workers.append(worker if worker.process.is_alive() else Worker(claims))
                workers[-1].begin(waiting.pop())
            else:
                worker.close()
    finally:
        for worker in workers:
            worker.close()
