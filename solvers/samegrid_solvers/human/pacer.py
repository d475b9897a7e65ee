"""A computer rival's whole attempt."""

from samegrid_games.game import Json
from samegrid_solvers.human.mind import Mind
from samegrid_solvers.human.skill import FORM, SKILLS
from samegrid_solvers.rng import Rng

QUICKEST_MOVE_MS = 250
FIRST_LOOK_MS = 2_000


def pacer_log(mind: Mind, level: int, seed: int, scale: float = 1.0) -> list[tuple[int, Json]]:
    """Moves at rising times, of which the last finishes. `scale` is the site's for the game."""
    if level not in SKILLS:
        raise ValueError(f"a pacer's level is 1 to {len(SKILLS)}, not {level!r}")
    skill, rng = SKILLS[level], Rng(seed, level)
    form = 1 + FORM * (rng.below(1001) - rng.below(1001)) / 1000
    acts = mind.play(skill, rng)
    efforts = [act.effort_ms * _unevenness(rng) for act in acts]
    efforts[0] += FIRST_LOOK_MS * 100
    # The level settles the whole time, and the steps share it out by their effort.
    total_ms = round(mind.typical_ms * scale * skill.pace * form)
    thinking_ms, all_effort = max(0, total_ms - QUICKEST_MOVE_MS * len(acts)), sum(efforts)
    log, at_ms = [], 0
    for act, effort in zip(acts, efforts, strict=True):
        at_ms += QUICKEST_MOVE_MS + thinking_ms * effort // all_effort
        log.append((at_ms, dict(act.move)))
    return log


def _unevenness(rng: Rng) -> int:
    """In hundredths. As with people, a step is often a little quick and now and then very slow."""
    return 45 + rng.below(60) + rng.below(12) * rng.below(12) * rng.below(12) // 6
