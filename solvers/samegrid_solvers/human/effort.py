"""How long the typical solver takes over the steps of a grid game, in milliseconds."""

from collections.abc import Sequence

from samegrid_solvers.grades import Grade
from samegrid_solvers.human.workings import Sweep

WRITE_MS = 900
UNDO_MS = 350
NOTICE_MS = 5_000
"""To see that something is wrong, and which entry it is."""

# The rest are for a board of this many cells, and grow in step with the board.
USUAL_CELLS = 25
FIND_MS = 1_000
SCARCE_MS = 2_200
"""More to find an entry, shared among those that are open."""
SWEEP_MS = {Grade.EASY: 2_000, Grade.MEDIUM: 17_000, Grade.HARD: 42_000, Grade.EXPERT: 180_000}
"""To find the one place at which a technique applies. With many places it falls by a third."""
TRIAL_MS = 240_000
"""To get an entry by trial and error."""


def entry_ms(cells: int, open_entries: int) -> int:
    return WRITE_MS + (FIND_MS + SCARCE_MS // open_entries) * cells // USUAL_CELLS


def sweeps_ms(cells: int, sweeps: Sequence[Sweep]) -> int:
    """Of those that lead to one entry. Each further one counts for less: few of them help."""
    times = [SWEEP_MS[rank.grade] * (2 * finds + 1) // (3 * finds) for rank, finds in sweeps]
    longest_first = enumerate(sorted(times, reverse=True), 1)
    return sum(time // place for place, time in longest_first) * cells // USUAL_CELLS


def trial_ms(cells: int) -> int:
    return TRIAL_MS * cells // USUAL_CELLS
