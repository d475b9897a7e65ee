"""A portable link opens its own puzzle or none."""

from contextlib import suppress
from urllib.parse import parse_qs

import pytest

from samegrid.base.errors import Refusal
from samegrid.domain.challenges.portable import PortableChallenge, read_portable
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chart import checked_recipe
from samegrid_solvers.registry import engine_named


def read(query):
    return read_portable(parse_qs(query, keep_blank_values=True))


def links_of(game):
    """With and without each part that a link may leave out."""
    engine = engine_named(game)
    for version in engine.generators:
        for difficulty in (None, "easy"):
            recipe = checked_recipe(engine, engine.default_size, 123, version, difficulty)
            yield from (PortableChallenge(recipe, goal, 12) for goal in engine.game.goals)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_cut_of_a_new_link_is_refused(game):
    opened = []
    for link in links_of(game):
        for end in range(len(link.query)):
            with suppress(Refusal):
                opened.append(read(link.query[:end]))
    assert opened == []


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_link_opens_what_it_was_made_from(game):
    link = next(links_of(game))
    assert read(link.query) == link


def test_a_link_with_its_game_first_still_opens():
    link = read("game=futoshiki&seed=123&size=5&score=900&difficulty=hard")
    assert link == PortableChallenge(
        checked_recipe(engine_named("futoshiki"), 5, 123, 1, "hard"), "solve", 900
    )
    assert read(link.query) == link


def test_a_cut_in_the_game_is_named_as_a_cut():
    with pytest.raises(Refusal, match='stops at "sign"'):
        read("seed=123&size=5&score=900&game=sign")
