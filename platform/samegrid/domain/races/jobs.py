"""The work that races hand to other processes. They load no Django."""

import secrets
from collections.abc import Mapping

from samegrid_games.game import Json, Solution
from samegrid_solvers.human.pacer import pacer_log
from samegrid_solvers.minds import mind_for
from samegrid_solvers.rng import MAX_SEED

Log = list[tuple[int, Json]]
"""Moves, each with its time from the start."""


def pacer_logs(
    puzzle: Json,
    solutions: Mapping[str, Solution],
    difficulty: str,
    goal: str,
    levels: Mapping[str, int],
    scale: float,
) -> dict[str, Log]:
    """By player id, as `levels` is. The seeds are random, so that nobody can foresee a move."""
    mind = mind_for(puzzle, solutions, difficulty, goal)
    return {
        player_id: pacer_log(mind, level, secrets.randbelow(MAX_SEED + 1), scale)
        for player_id, level in levels.items()
    }
