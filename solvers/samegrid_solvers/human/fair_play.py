"""Whether a finish left room for its reasoning, in its order or in its time.

Only the order of the moves and the time of the last one count. A lost connection changes no order
and shortens no finish, so it cannot get anyone held.
"""

from dataclasses import dataclass

from samegrid_solvers.human.mind import Kind, Log, Mind
from samegrid_solvers.human.review import Mark, marks

FREE_LEAPS = 2
"""So many cells out of turn, and one guess besides, leave room for the reasoning at any speed."""
LUCKY_GUESSES = 2
LEAST_MS_A_CELL = 680
"""For a champion to work out and enter a cell, in an order that is not the reasoning's."""
AMPLE_MS_A_CELL = 1_100
AMPLE_PERCENT = 15
"""Of the typical time. A champion takes 33 on average, and 23 on the best of days."""
BLIND_PERCENT = 33
"""With this share of the cells guessed and none wrong, only the ample time explains a finish."""


@dataclass(frozen=True, slots=True)
class Evidence:
    held: bool
    time_ms: int
    needed_ms: int
    """The least time in which a champion might have entered the cells in this order."""
    ample_ms: int
    """The time that clears any order."""
    cells: int
    """How many there were to reason."""
    leaps: int
    """How many were right out of turn: guessed, or reasoned while easier ones were open."""
    guessed_cells: int
    """How many of those could not yet be reasoned at all."""
    lucky_cells: int
    """How many guessed cells are put down to luck."""
    guesses: tuple[Mark, ...]
    mistakes: int


def ample_ms(mind: Mind) -> int:
    """No finish of this time or more is held. It is 0 where none ever is."""
    return min(mind.typical_ms * AMPLE_PERCENT // 100, mind.deductions * AMPLE_MS_A_CELL)


def judge(mind: Mind, log: Log) -> Evidence:
    """Of a log that ends with its finishing move."""
    entries = list(mind.read(log))
    guesses = marks(entries, Kind.GUESS, log)
    guessed = sum(len(guess.cells) for guess in guesses)
    leaps = sum(entry.leaps for entry in entries)
    mistakes = sum(entry.kind is Kind.MISTAKE for entry in entries)
    # Whoever really guesses is wrong about as often as right.
    lucky = min(guessed, LUCKY_GUESSES + mistakes)
    is_in_order = leaps <= FREE_LEAPS + bool(guessed)
    needed_ms = 0 if is_in_order else _needed_ms(mind, guessed - lucky)
    time_ms = log[-1][0]
    return Evidence(
        held=time_ms < needed_ms,
        time_ms=time_ms,
        needed_ms=needed_ms,
        ample_ms=ample_ms(mind),
        cells=mind.deductions,
        leaps=leaps,
        guessed_cells=guessed,
        lucky_cells=lucky,
        guesses=guesses,
        mistakes=mistakes,
    )


def _needed_ms(mind: Mind, unexplained: int) -> int:
    """From the least time up to the ample, as more of the guesses are past what luck explains."""
    ample = ample_ms(mind)
    least = min(ample, mind.deductions * LEAST_MS_A_CELL)
    blind = max(1, mind.deductions * BLIND_PERCENT // 100)
    return least + (ample - least) * min(unexplained, blind) // blind
