"""Ranks from a survey are those of a plain count, whatever has changed since it was taken."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.contrib.auth.models import User
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction

from samegrid.domain.dailies.models import Daily
from samegrid.domain.leaderboards import counting, queries, tasks
from samegrid.domain.leaderboards.large import surveying, triggers
from samegrid.domain.leaderboards.models import AtlasTotal, Shift, Survey
from samegrid.domain.play.models import Attempt, FirstFinish, PersonalBest
from samegrid.domain.players.models import Player
from samegrid.domain.ratings.models import Rating
from samegrid.web.socket.feeds.leaderboard import LeaderboardFeed

pytestmark = pytest.mark.django_db(transaction=True)


class Crowd:
    def __init__(self, attempt, now):
        self.attempt, self.now = Attempt.objects.get(id=attempt["id"]), now
        self.of_chart = {"chart": self.attempt.chart, "goal": "chain"}
        self.random, self.players = random.Random(1), []

    def figures(self):
        pick = self.random.randrange
        time_ms = pick(40)
        return {
            FirstFinish: {
                "time_ms": time_ms,
                "score": pick(3),
                "undone": pick(3),
                "held": not pick(6),
                "superseded": not pick(9),
                "finished_at": self.now + (0 if pick(4) else 10**9),
            },
            PersonalBest: {"fewest": pick(6)},
            AtlasTotal: {"finished": pick(4), "time_ms": time_ms},
            Rating: {"rating": pick(-9, 9), "provisional": not pick(2), "races": pick(4)},
        }

    def add(self):
        self.players.append(player := Player.objects.create(name="Kit", created_at=self.now))
        self.attempt.id, self.attempt.player = player.id, player
        self.attempt.save(force_insert=True)
        places = {
            FirstFinish: {**self.of_chart, "attempt": self.attempt},
            PersonalBest: self.of_chart,
            AtlasTotal: {"game": "chain", "goal": "chain"},
            Rating: {"game": "chain"},
        }
        for model, figures in self.figures().items():
            model.objects.create(player=player, **places[model], **figures)

    def change(self):
        player = self.random.choice(self.players)
        for model, figures in self.figures().items():
            model.objects.filter(player=player).update(**figures)

    def remove(self):
        self.players.pop(self.random.randrange(len(self.players))).delete()

    def shelter(self):
        player = self.random.choice(self.players)
        player.kept_from_leaderboards = not player.kept_from_leaderboards
        player.save()

    def sign_up(self):
        player = self.random.choice(self.players)
        player.user = None if player.user else User.objects.create(username=self.random.random())
        player.save()


@pytest.fixture
def crowd(ada, clock, monkeypatch):
    monkeypatch.setattr(counting, "LARGE", 1)
    monkeypatch.setattr(surveying, "SPACING", 3)
    crowd = Crowd(ada.post("attempts", game="chain", daily=True), clock.ms)
    for _ in range(25):
        crowd.add()
        crowd.sign_up()
    yield crowd
    triggers.drop()


def every_leaderboard(crowd):
    chart, daily = crowd.attempt.chart, Daily.objects.get(game="chain")
    of_all = [
        *(queries.chart_leaderboard(chart, "chain", by) for by in ("time", "score", "fewest")),
        queries.daily_leaderboard(daily, "score"),
        queries.atlas_leaderboard("chain", "chain"),
        queries.rating_leaderboard("chain"),
    ]
    return [*of_all, queries.among_accounts(of_all[0])]


def survey_all(crowd, clock):
    for leaderboard in every_leaderboard(crowd):
        counting.count(leaderboard)
    tasks.survey_large_leaderboards()
    assert not Survey.objects.filter(taken__gt=0).exists()
    clock.advance(tasks.SETTLING_MS // 1000)
    tasks.survey_large_leaderboards()
    assert Survey.objects.filter(taken=1).count() == 7


def assert_exact(crowd):
    for leaderboard in every_leaderboard(crowd):
        keys = sorted(map(leaderboard.key_of, leaderboard.shown_rows))
        ranks = {key: keys.index(key) + 1 for key in keys}
        assert counting.count(leaderboard, keys) == (len(keys), ranks), leaderboard.sitewide.id


def test_ranks_stay_exact_through_every_kind_of_change(crowd, clock, monkeypatch):
    survey_all(crowd, clock)
    monkeypatch.setattr(counting, "_count_every_row", None)
    for _ in range(2):
        for _ in range(8):
            for act in (crowd.add, crowd.change, crowd.remove, crowd.shelter, crowd.sign_up):
                act()
        assert_exact(crowd)
        monkeypatch.setattr(tasks, "MOST_SHIFTS", 1)
        tasks.survey_large_leaderboards()
        assert not Shift.objects.exists()
    assert_exact(crowd)


@pytest.mark.only_on("postgresql")  # SQLite has one writer at a time.
def test_a_row_that_changes_together_with_its_player_is_counted_rightly(crowd, clock):
    survey_all(crowd, clock)
    player = crowd.players[0]

    def finish_one_more():
        AtlasTotal.objects.filter(player=player).update(finished=99)
        connection.close()

    with transaction.atomic(), ThreadPoolExecutor() as threads:
        Player.objects.filter(id=player.id).update(kept_from_leaderboards=True)
        threads.submit(finish_one_more).result()
    tasks.survey_large_leaderboards()
    assert_exact(crowd)


@pytest.mark.only_on("sqlite")  # PostgreSQL chooses by a table's size.
def test_rows_that_tie_on_a_flag_are_found_by_the_index(crowd):
    ratings = queries.rating_leaderboard("chain")
    near = ratings.rows.filter(ratings.tied_with((0,)), ratings.compared(1, "lt", -5))
    assert "game=? AND provisional=? AND rating>?" in near.explain()


def test_a_narrowed_leaderboard_and_a_restored_site_use_no_survey(crowd, clock):
    survey_all(crowd, clock)
    whole = queries.atlas_leaderboard("chain", "chain")
    assert counting.count(queries.among_friends(whole, crowd.players[0])).total == 1
    assert counting.count(replace(whole, sitewide=None)) == counting.count(whole)
    triggers.drop()
    emit_post_migrate_signal(0, False, "default")
    assert not Survey.objects.exists()


def test_a_watched_leaderboards_stamp_rises_with_each_change(crowd, clock, monkeypatch):
    keys = [crowd.attempt.chart_id, "atlas-chain", "ratings-chain"]
    stamps = [LeaderboardFeed.stored_stamps(keys)]
    survey_all(crowd, clock)
    monkeypatch.setattr(tasks, "MOST_SHIFTS", 1)
    for _ in range(2):
        for _ in range(5):
            crowd.change()
        stamps.append(LeaderboardFeed.stored_stamps(keys))
        tasks.survey_large_leaderboards()
    assert all(stamps[0][key] < stamps[1][key] < stamps[2][key] for key in keys)
