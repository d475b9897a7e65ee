"""Charts for a run of seeds, in order, from this process or from several."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import TypeAlias

from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import ProvedChart, Recipe, generate_chart
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.registry import engine_named

Outcome: TypeAlias = ProvedChart | Refused

_TRIAL_S = 0.1
_WORTH_SHARING_S = 1.0
"""Less work than this is done before other processes would have started on it."""


def outcomes(recipe: Recipe, seeds: range, jobs: int | None) -> Generator[Outcome, None, None]:
    """With `jobs` None, the first few seeds are timed to see whether all cores are worth it."""
    began = time.monotonic()
    for done, seed in enumerate(seeds):
        left = seeds[done:]
        spent = time.monotonic() - began
        is_long = done and spent > _TRIAL_S and spent / done * len(left) > _WORTH_SHARING_S
        processes = min(jobs or (_cores() if is_long else 1), len(left))
        if processes > 1:
            yield from _shared(recipe, left, processes)
            return
        yield _outcome(recipe, seed)


def reasoned_outcomes(
    recipe: Recipe, seeds: range, jobs: int | None
) -> Generator[Outcome, None, None]:
    """As many as `outcomes` gives, with a further seed for each whose chart needs a guess."""
    while seeds:
        skipped = 0
        with closing(outcomes(recipe, seeds, jobs)) as made:
            for outcome in made:
                if isinstance(outcome, ProvedChart) and outcome.difficulty == SEARCH:
                    skipped += 1
                else:
                    yield outcome
        seeds = range(seeds.stop, seeds.stop + skipped)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _outcome(recipe: Recipe, seed: int) -> Outcome:
    try:
        return generate_chart(engine_named(recipe.game), replace(recipe, seed=seed))
    except Refused as refusal:
        return Refused(f"seed {seed} was refused: {refusal}")


def _shared(recipe: Recipe, seeds: range, processes: int) -> Generator[Outcome, None, None]:
    """Seeds are dealt round and read back in turn. A full pipe holds a worker back, so memory
    stays level, and a broken one ends it, so none outlives a parent that is killed."""
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for turn in range(processes):
            receiver, sender = context.Pipe(duplex=False)
            hand = seeds[turn::processes]
            worker = context.Process(target=_work, args=(recipe, hand, sender), daemon=True)
            with sender, _interrupts_ignored():
                worker.start()
                workers.append(worker)
                pipes.append(receiver)
        for turn, seed in enumerate(seeds):
            try:
                yield pipes[turn % processes].recv()
            except EOFError:
                raise ChildProcessError(f"the process making seed {seed} died") from None
    finally:
        for worker, pipe in zip(workers, pipes, strict=True):
            worker.kill()
            worker.join()
            pipe.close()


def _work(recipe: Recipe, seeds: range, pipe: Connection) -> None:
    if hasattr(signal, "pthread_sigmask"):
        # Ignoring is not enough: python-sat puts in a handler of its own while it searches.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    with suppress(BrokenPipeError, KeyboardInterrupt):
        for seed in seeds:
            pipe.send(_outcome(recipe, seed))


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process started meanwhile ignores Ctrl-C from the very start, and leaves it to us."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
