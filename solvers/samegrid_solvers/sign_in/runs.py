"""A run is a group of cells joined by signs: one digit in it gives all the others."""

from collections.abc import Iterable

from samegrid_games.digits.puzzle import Sign


def runs_of(signs: Iterable[Sign]) -> list[list[int]]:
    """Each run's cells in row order, and the runs in the order of their first cells."""
    runs: list[set[int]] = []
    for sign in signs:
        joined = set(sign).union(*(run for run in runs if not run.isdisjoint(sign)))
        runs = [*(run for run in runs if run.isdisjoint(sign)), joined]
    return sorted(sorted(run) for run in runs)
