"""Fitting the model to people, from the ratios of their times to the typical times."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod
from statistics import median
from typing import TypeAlias

from samegrid_solvers.human.skill import FORM, LEVELS, SKILLS
from samegrid_solvers.rng import Rng

Rivals: TypeAlias = tuple[int, int, int]

RECENT = 10
NEWCOMER_RATIOS = (1.5, 2.0, 3.0)
FINISHES_TO_FIT = 50
SCALE_RANGE = (0.5, 3.0)

_FIELDS: list[Rivals] = [
    (first, second, third)
    for first in LEVELS
    for second in LEVELS
    for third in LEVELS
    if first <= second <= third <= first + 1
]
"""From the weakest to the strongest."""


def rival_levels(ratios: Sequence[float], seed: int) -> Rivals:
    """Three pacers that a player with these ratios, the latest last, beats about half the time.

    Levels are far apart, so the seed picks between a field that is too weak and one that is too
    strong, in the proportion that makes a half.
    """
    recent = ratios[-RECENT:] or NEWCOMER_RATIOS
    chances = [(field, win_chance(recent, field)) for field in _FIELDS]
    if chances[0][1] <= 0.5:
        return _FIELDS[0]
    for (weaker, better), (stronger, worse) in pairwise(chances):
        if worse <= 0.5:
            is_spared = Rng(seed).below(1000) < 1000 * (0.5 - worse) / (better - worse)
            return weaker if is_spared else stronger
    return _FIELDS[-1]


def win_chance(ratios: Sequence[float], levels: Sequence[int]) -> float:
    """That a time like one of these beats pacers of all those levels."""
    wins = [prod(_is_slower(level, ratio) for level in levels) for ratio in ratios]
    return sum(round(1000 * win) for win in wins) / (1000 * len(wins))


def _is_slower(level: int, ratio: float) -> float:
    """The chance of it. A pacer's form has a triangular distribution."""
    off = max(-1.0, min(1.0, (ratio / SKILLS[level].pace - 1) / FORM))
    tail = (1 - abs(off)) * (1 - abs(off)) / 2
    return tail if off > 0 else 1 - tail


def fitted_scale(ratios: Sequence[float]) -> float:
    """What a site multiplies a game's typical times by, given its first finishes' ratios."""
    if len(ratios) < FINISHES_TO_FIT:
        return 1.0
    least, most = SCALE_RANGE
    return round(max(least, min(most, median(ratios))), 2)
