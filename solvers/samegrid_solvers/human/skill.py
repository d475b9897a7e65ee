"""The five levels of solver."""

from typing import NamedTuple


class Skill(NamedTuple):
    pace: float
    """Its time on an average day, over the typical time."""
    slips: int
    """How many of a hundred entries it first gets wrong."""
    patience: int
    """The most entries that it makes before it notices a wrong one."""


SKILLS = {
    1: Skill(pace=3.0, slips=14, patience=3),
    2: Skill(pace=1.75, slips=8, patience=2),
    3: Skill(pace=1.0, slips=3, patience=1),
    4: Skill(pace=0.58, slips=1, patience=0),
    5: Skill(pace=0.33, slips=0, patience=0),
}
LEVELS = tuple(SKILLS)

FORM = 0.3
"""A day's time is off the average by at most this share, and more often by little than by much."""
