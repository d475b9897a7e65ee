"""What a move log says of how a chart was solved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import median_low

from samegrid_games.game import Cell
from samegrid_solvers.human.mind import Entry, Kind, Log, Mind

STALLS = 3
STALL_FACTOR = 3
"""A step is a stall if it takes so many times the player's median."""
SLIP_STEPS = 5
"""In choosing what to learn, a mistake or a guess weighs as so many median steps lost."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A move to point at in a replay."""

    seq: int
    at_ms: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class TimedStep:
    seq: int
    technique: str
    think_ms: int
    """Since the step before, so with any notes, erasing and undoing."""


@dataclass(frozen=True, slots=True)
class Share:
    technique: str
    steps: int
    think_ms: int


@dataclass(frozen=True, slots=True)
class Review:
    mistakes: tuple[Mark, ...]
    guesses: tuple[Mark, ...]
    steps: tuple[TimedStep, ...]
    shares: tuple[Share, ...]
    """Where the time went, the most first."""
    stalls: tuple[TimedStep, ...]
    """The longest first."""
    learn: str | None
    """The technique that lost the most. None if no step called for any."""


def review(mind: Mind, log: Log) -> Review:
    entries = list(mind.read(log))
    steps = _steps(entries, log)
    usual_ms = median_low([step.think_ms for step in steps] or [0])
    stalls = [step for step in steps if step.think_ms > STALL_FACTOR * usual_ms]
    return Review(
        mistakes=marks(entries, Kind.MISTAKE, log),
        guesses=marks(entries, Kind.GUESS, log),
        steps=tuple(steps),
        shares=_shares(steps),
        stalls=tuple(sorted(stalls, key=lambda step: -step.think_ms)[:STALLS]),
        learn=_lesson(entries, steps, usual_ms),
    )


def marks(entries: Sequence[Entry], kind: Kind, log: Log) -> tuple[Mark, ...]:
    chosen = (entry for entry in entries if entry.kind is kind)
    return tuple(Mark(entry.seq, log[entry.seq - 1][0], entry.cells) for entry in chosen)


def _steps(entries: Sequence[Entry], log: Log) -> list[TimedStep]:
    steps, before_ms = [], 0
    for seq, of_move in groupby(entries, lambda entry: entry.seq):
        worst = max(of_move, key=lambda entry: entry.kind.value)
        at_ms = max(before_ms, log[seq - 1][0])
        steps.append(TimedStep(seq, worst.technique, at_ms - before_ms))
        before_ms = at_ms
    return steps


def _shares(steps: Sequence[TimedStep]) -> tuple[Share, ...]:
    counts = Counter(step.technique for step in steps)
    times: Counter[str] = Counter()
    for step in steps:
        times[step.technique] += step.think_ms
    return tuple(Share(name, counts[name], think_ms) for name, think_ms in times.most_common())


def _lesson(entries: Sequence[Entry], steps: Sequence[TimedStep], usual_ms: int) -> str | None:
    think_ms = {step.seq: step.think_ms for step in steps}
    lost: Counter[str] = Counter()
    for entry in entries:
        if entry.lesson:
            # The first step's time is also that of taking in the board.
            spent_ms = think_ms[entry.seq] // (2 if entry.seq == steps[0].seq else 1)
            lost[entry.lesson] += max(0, spent_ms - usual_ms)
            if entry.kind is not Kind.REASONED:
                lost[entry.lesson] += SLIP_STEPS * max(usual_ms, 1)
    return max(lost, key=lost.__getitem__, default=None)
