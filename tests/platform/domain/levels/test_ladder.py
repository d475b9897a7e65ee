import pytest

from samegrid.domain.charts.catalogue import catalogue
from samegrid.domain.levels.ladder import (
    Level,
    first_level,
    level_above,
    level_below,
    nearest_level,
)


def climb(game):
    levels = [first_level(game)]
    while above := level_above(game, levels[-1]):
        levels.append(above)
    return levels


def test_the_board_and_the_grade_grow_by_turns():
    assert climb("futoshiki") == [
        (4, "easy"),
        (5, "easy"),
        (5, "medium"),
        (6, "medium"),
        (6, "hard"),
        (7, "hard"),
        (7, "expert"),
    ]


@pytest.mark.parametrize("game", catalogue(), ids=lambda game: game["name"])
def test_every_step_is_to_a_level_on_offer_and_down_retraces_up(game):
    name = game["name"]
    offered = {Level(size, grade) for size, of in game["difficulties"].items() for grade in of}
    path = climb(name)
    assert (path[0], path[-1]) == ((game["sizes"][0], "easy"), (game["sizes"][-1], "expert"))
    assert [level_below(name, level) for level in path] == [None, *path[:-1]]
    for level in offered - {path[0], path[-1]}:
        above, below = level_above(name, level), level_below(name, level)
        assert {above, below} <= offered - {level}
        assert above.covers(level)
        assert level.covers(below)


def test_any_chart_has_a_nearest_level():
    assert nearest_level("futoshiki", 9, "search") == (7, "expert")
    assert nearest_level("sign-in", 3, "hard") == (4, "medium")
    assert nearest_level("chain", 23, "easy") == (24, "easy")
