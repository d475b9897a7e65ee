"""Lists of rounds that an organiser can take as they are."""

from typing_extensions import TypedDict

from samegrid.base.saying import say
from samegrid.domain.tournaments.models import Stage
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.registry import engine_named


class RoundPlan(TypedDict):
    game: str
    size: int
    difficulty: str
    time_limit_s: int


class ReadySet(TypedDict):
    name: str
    title: str
    break_s: int | None
    rounds: list[RoundPlan]


def plan_of(stage: Stage) -> RoundPlan:
    return {
        "game": stage.game,
        "size": stage.size,
        "difficulty": stage.difficulty,
        "time_limit_s": stage.time_limit_s or 0,
    }


def _round(game: str, size_step: int, difficulty: str, minutes: int) -> RoundPlan:
    """`size_step` counts from the game's smallest size."""
    size = engine_named(game).shelf_sizes[size_step]
    return {"game": game, "size": size, "difficulty": difficulty, "time_limit_s": minutes * 60}


def ready_sets() -> list[ReadySet]:
    first = GAME_NAMES[0]
    return [
        {
            "name": "quick-cup",
            "title": say("Quick cup"),
            "break_s": 15,
            "rounds": [
                _round(first, 0, "easy", 2),
                _round(first, 0, "medium", 3),
                _round(first, 1, "easy", 3),
            ],
        },
        {
            "name": "all-four-games",
            "title": say("All four games"),
            "break_s": 20,
            "rounds": [_round(game, 1, "easy", 4) for game in GAME_NAMES],
        },
        {
            "name": "first-lesson",
            "title": say("First lesson"),
            "break_s": None,  # The teacher has something to say between rounds.
            "rounds": [_round(first, 0, "easy", 5) for _ in range(3)],
        },
    ]
