"""The stored totals against adding the finishes up afresh."""

import hashlib
import random
from collections import Counter

import pytest

from samegrid.domain.accounts.actions.deleting import delete_player
from samegrid.domain.accounts.actions.merging import merge
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.play.actions.records import release
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid_games.registry import game_named
from samegrid_solvers.atlas import atlas_of

pytestmark = pytest.mark.django_db

STEPS = {"finish": 6, "finish too fast": 3, "release": 2, "merge": 2, "delete": 1}


def stored():
    rows = AtlasTotal.objects.values_list("player", "game", "goal", "finished", "time_ms")
    return {row[:3]: row[3:] for row in rows}


def added_up():
    finished, time_ms = Counter(), Counter()
    for finish in FirstFinish.objects.select_related("chart"):
        if atlas_number(finish.chart.recipe) and not (finish.held or finish.superseded):
            key = (finish.player_id, finish.chart.game, finish.goal)
            finished[key] += 1
            time_ms[key] += finish.time_ms
    return {key: (finished[key], time_ms[key]) for key in finished}


def row_of(player):
    return Player.objects.get(id=player.id)


@pytest.mark.parametrize("seed", range(4))
def test_the_totals_follow_any_course_of_events(new_player, seed):
    chance = random.Random(seed)
    charts = [{"atlas": 1}, {"atlas": 2}, {"seed": 1, "size": 4}]
    charts += [{"game": "chain", "atlas": 1, "goal": goal} for goal in game_named("chain").goals]
    players = [new_player() for _ in range(3)]
    for step in chance.choices(list(STEPS), list(STEPS.values()), k=40):
        chance.shuffle(players)
        player, other, _ = players
        match step:
            case "finish":
                player.finish(player.open(**chance.choice(charts)), chance.randint(20, 90))
            case "finish too fast":
                player.finish(player.open(**chance.choice(charts)), 0.01)
            case "release":
                for attempt in Attempt.objects.filter(held=True).order_by("started_at")[:1]:
                    release(attempt)
            case "merge":
                merge(row_of(player), row_of(other))
                players[0] = new_player()
            case "delete":
                delete_player(row_of(player))
                players[0] = new_player()
        assert stored() == added_up(), step


def test_a_merge_takes_away_a_finish_of_a_chart_that_the_guest_saw_first(ada, ben, clock):
    ben.open(atlas=1)
    clock.advance(1)
    ada.finish(ada.open(atlas=1))
    assert ada.get("atlas/futoshiki/leaderboard")["total"] == 1
    merge(row_of(ben), row_of(ada))
    assert ada.get("atlas/futoshiki/leaderboard") == {"entries": [], "total": 0, "me": None}


def test_a_release_that_a_merge_overtakes_counts_for_the_account(ada, ben):
    ben.finish(ben.open(atlas=1), after_s=0.01)
    held = Attempt.objects.get(held=True)
    merge(row_of(ben), row_of(ada))
    release(held)
    assert stored() == {(ada.id, "futoshiki", "solve"): (1, 10)}


@pytest.mark.parametrize(
    ("game", "digest"),
    [
        ("futoshiki", "17b177cd"),
        ("sign-in", "40c20a78"),
        ("compass", "9f60ab24"),
        ("chain", "5da112c4"),
    ],
)
def test_an_atlas_has_the_charts_that_stored_totals_were_added_up_from(game, digest):
    """To change an atlas's charts, add a migration that adds its totals up again."""
    recipes = sorted(
        f"{recipe.size} {recipe.seed} {recipe.generator} {recipe.difficulty}"
        for recipe in (chart.recipe for chart in atlas_of(game))
    )
    assert hashlib.sha256(",".join(recipes).encode()).hexdigest()[:8] == digest
