"""Whether a finish left room for its reasoning, in its order or in its time.

Only the order of the moves and the time of the last one count. A lost connection changes no order
and shortens no finish, so it cannot get anyone held.
"""

from dataclasses import dataclass

from samegrid_solvers.human.mind import Kind, Log, Mind
from samegrid_solvers.human.review import Mark, marks

AMPLE_PERCENT = 15
"""Of the typical time. A champion takes 33 on average, and 23 on the best of days."""
LUCKY_GUESSES = 3


@dataclass(frozen=True, slots=True)
class Evidence:
    held: bool
    time_ms: int
    needed_ms: int
    """The least time in which a champion might have worked out the guessed cells."""
    ample_ms: int
    """The time that clears any order."""
    cells: int
    """How many there were to reason."""
    guessed_cells: int
    lucky_cells: int
    """How many guessed cells are put down to luck."""
    guesses: tuple[Mark, ...]
    mistakes: int


def ample_ms(mind: Mind) -> int:
    """No finish of this time or more is held. It is 0 where none ever is."""
    return mind.typical_ms * AMPLE_PERCENT // 100 if mind.deductions > LUCKY_GUESSES else 0


def judge(mind: Mind, log: Log) -> Evidence:
    """Of a log that ends with its finishing move."""
    entries = list(mind.read(log))
    guesses = marks(entries, Kind.GUESS, log)
    guessed = sum(len(guess.cells) for guess in guesses)
    time_ms, ample = log[-1][0], ample_ms(mind)
    needed_ms = ample if guessed > LUCKY_GUESSES else 0
    return Evidence(
        held=time_ms < needed_ms,
        time_ms=time_ms,
        needed_ms=needed_ms,
        ample_ms=ample,
        cells=mind.deductions,
        guessed_cells=guessed,
        lucky_cells=LUCKY_GUESSES,
        guesses=guesses,
        mistakes=sum(entry.kind is Kind.MISTAKE for entry in entries),
    )
