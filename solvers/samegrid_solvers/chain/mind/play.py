"""A chain laid as a person would: with wrong turnings, more of them the less the skill."""

from collections.abc import Sequence
from itertools import islice, pairwise

from samegrid_games.chain.rules import CLOSE, GAME, ChainMove
from samegrid_solvers.chain.mind.search import explored, wandered
from samegrid_solvers.chain.mind.sight import Position, Sight
from samegrid_solvers.human.effort import NOTICE_MS, UNDO_MS
from samegrid_solvers.human.mind import UNDO, Act
from samegrid_solvers.human.skill import Skill
from samegrid_solvers.rng import Rng

ROD_MS = 1_000
LOOK_MS = 350
"""To picture one rod that fits."""
CHOICE_MS = 1_500
"""To weigh one more rod that looks safe."""
MS_A_TURNING = 45_000
"""The typical solver lays one wrong turning in this time, and tries the rest in the head."""
LONGEST_TURNING = 6
OWN_SEARCH = 600
"""The positions in which it looks for a finish of its own, which is seldom the shortest."""


def played(
    sight: Sight, known: Sequence[Position], typical_ms: int, skill: Skill, rng: Rng
) -> list[Act]:
    path = _own_finish(sight, known, rng) or known
    # A turning is taken from the position at one of these places, and from place 0 is a new start.
    forks = [0, *(place for place, at in enumerate(path[:-1], 1) if sight.rods(at)[1:])]
    wanted = round(typical_ms * skill.pace * min(1, skill.pace) / MS_A_TURNING)
    turnings = [rng.choice(forks) for _ in range(min(wanted + skill.slips // 7, 3 * len(forks)))]
    acts: list[Act] = []
    for place, right in enumerate(path):
        rods = sight.rods(path[place - 1]) if place else sight.starts()
        wrong = rng.shuffled(at for at in rods if at != right)
        wrong.sort(key=lambda at: bool(sight.flaw(at)))
        choice_ms = _choice_ms(sight, rods[:LONGEST_TURNING])
        for turning in wrong[: turnings.count(place)]:
            tried = wandered(sight, turning, rng, 1 + rng.below(LONGEST_TURNING))
            acts.append(_laid(sight, turning, choice_ms))
            for before, at in pairwise(tried):
                acts.append(_laid(sight, at, _choice_ms(sight, sight.rods(before))))
            if sight.is_won(tried[-1]):
                return acts + _closing(sight)
            acts += [Act(UNDO, NOTICE_MS), *[Act(UNDO, UNDO_MS)] * len(tried[1:])]
        acts.append(_laid(sight, right, choice_ms))
    return acts + _closing(sight)


def _own_finish(sight: Sight, known: Sequence[Position], rng: Rng) -> list[Position] | None:
    start = sight.begun(rng.choice([known[0].tip, known[-1].tip]))
    paths = islice(explored(sight, start, rng), OWN_SEARCH)
    return next((path for path in paths if sight.is_won(path[-1])), None)


def _choice_ms(sight: Sight, rods: Sequence[Position]) -> int:
    safe = sum(not sight.flaw(at) for at in rods)
    return ROD_MS + LOOK_MS * len(rods) + CHOICE_MS * max(0, safe - 1)


def _laid(sight: Sight, at: Position, effort_ms: int) -> Act:
    return Act(GAME.write_move(ChainMove(sight.points[at.tip])), effort_ms)


def _closing(sight: Sight) -> list[Act]:
    return [Act(GAME.write_move(CLOSE), ROD_MS)] if sight.circuit else []
