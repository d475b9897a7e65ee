import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from samegrid.domain.play.actions.records import release
from samegrid.domain.play.judging import Submission
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.races.models import Race
from samegrid.domain.tournaments.models import Participant
from samegrid.domain.tournaments.queries import stored_tournament
from samegrid.domain.tournaments.scoring import points_for
from samegrid.domain.tournaments.snapshots import snapshot_of, viewers_of
from tests.platform.domain.tournaments.conftest import conduct, solve, table_of
from tests.support.client import solving_moves


@pytest.mark.parametrize(
    ("time_ms", "points"), [(10_000, 100), (15_000, 67), (16_000, 63), (30_000, 33), (500_000, 10)]
)
def test_points_are_the_best_time_over_ones_own(time_ms, points):
    assert points_for(time_ms, best_ms=10_000) == points


@given(st.lists(st.integers(0, 3_600_000), min_size=3, max_size=3).map(sorted))
def test_a_slower_finish_never_earns_more(times):
    best, quick, slow = times
    assert 100 == points_for(best, best) >= points_for(quick, best) >= points_for(slow, best) >= 10


def test_a_cup_runs_by_itself_from_the_start_to_the_podium(ada, ben, cup, clock, play_round):
    path = cup(break_s=10)
    seen = [ben.get(path)]
    ada.post(f"{path}/start")
    seen.append(ben.get(path))
    clock.advance(3)
    seen.append(ben.get(path))
    play_round(path, {ada: 10, ben: 20})
    seen.append(ben.get(path))
    assert seen[-1]["next_at"] == clock.ms + 10_000
    clock.advance(7)
    conduct()
    clock.advance(2.999)
    seen.append(ben.get(path))
    clock.advance(0.001)
    seen.append(ben.get(path))
    play_round(path, {ben: 10, ada: 40})
    seen.append(ben.get(path))

    assert [(t["state"], t["phase"], t["round"], bool(t["my_attempt"])) for t in seen] == [
        ("lobby", "lobby", 0, False),
        ("running", "countdown", 1, False),
        ("running", "playing", 1, True),
        ("running", "break", 1, False),
        ("running", "break", 1, False),
        ("running", "playing", 2, True),
        ("finished", "finished", 2, False),
    ]
    versions = [each["version"] for each in seen]
    assert versions == sorted(set(versions))
    assert table_of(seen[-1]) == [(1, "Ben", 150), (2, "Ada", 125)]
    assert [(r["points"], r["time_ms"]) for r in seen[-1]["me"]["results"]] == [
        (50, 20_000),
        (100, 10_000),
    ]
    replay = ben.http.get(seen[-1]["rounds"][0]["replay_url"])
    assert (replay.status_code, "Ada" in replay.text) == (200, True)


def test_total_time_breaks_a_tie_and_equals_share_a_rank(ada, ben, cy, cup, start, play_round):
    path = cup(rounds=1)
    cy.post(f"{path}/join")
    play_round(start(path), {ben: 20, cy: 20, ada: 20.01})
    assert table_of(ada.get(path)) == [(1, "Ben", 100), (1, "Cy", 100), (3, "Ada", 100)]


def test_a_held_finish_earns_nothing_until_it_is_released(ada, ben, cup, start, play_round):
    path = start(cup(rounds=1))
    quick, _ = play_round(path, {ada: 0.5, ben: 4})
    before = ada.get(path)
    assert (table_of(before), before["me"]["outcome"]) == ([(1, "Ben", 100), (2, "Ada", 0)], "held")
    release(Attempt.objects.get(id=quick["id"]))
    after = ada.get(path)
    assert table_of(after) == [(1, "Ada", 100), (2, "Ben", 13)]
    assert after["version"] > before["version"]
    assert (before["held"], after["held"]) == (1, 0)


@pytest.mark.parametrize("reason", ["", "seen"])
def test_a_finish_earns_nothing_while_it_is_checked(ada, cup, start, clock, fair_play_on, reason):
    path = start(cup())
    attempt = ada.get(path)["my_attempt"]
    Attempt.objects.filter(id=attempt["id"]).update(practice_reason=reason)
    clock.advance(2.5)
    moves = enumerate(solving_moves(attempt), start=1)
    commit_batch([Submission("s", ada.id, attempt["id"], *move, clock.ms) for move in moves])
    me = ada.get(path)["me"]
    assert (me["outcome"], me["points"]) == ("pending", 0)


def test_a_latecomer_and_one_who_ran_out_of_time_play_the_rest(
    ada, ben, cy, cup, start, clock, play_round
):
    path = start(cup(break_s=None))
    assert cy.post(f"{path}/join")["my_attempt"] is None
    play_round(path, {ada: 10})
    clock.advance(3600)
    waiting = ada.get(path)
    assert (waiting["phase"], waiting["next_at"], "start" in waiting["may"]) == (
        "break",
        None,
        True,
    )
    play_round(start(path), {cy: 10, ben: 20, ada: 50})
    assert table_of(cy.get(path)) == [(1, "Ada", 120), (2, "Cy", 100), (3, "Ben", 50)]
    assert cy.get(path)["me"]["results"][0] is None


def test_one_who_joins_in_the_countdown_plays_that_round(ada, cy, cup, clock):
    path = cup()
    ada.post(f"{path}/start")
    assert cy.post(f"{path}/join")["my_attempt"] is None
    clock.advance(3)
    assert cy.get(path)["my_attempt"]["chart"] == ada.get(path)["my_attempt"]["chart"]


def test_a_round_waits_neither_for_those_who_give_up_nor_long_for_the_absent(
    ada, ben, cup, start, clock, play_round
):
    path = start(cup(rounds=3, break_s=None))
    ben.post(f"{path}/resign")
    play_round(path, {ada: 10})
    assert ada.get(path)["phase"] == "break"
    start(path)
    presence.sweep()
    play_round(path, {ada: 10})
    clock.advance(29)
    assert ada.get(path)["phase"] == "playing"
    clock.advance(1)
    assert ada.get(path)["phase"] == "break"
    assert ben.post(f"{path}/leave")["me"]["left"]
    play_round(start(path), {ada: 10})
    assert table_of(ada.get(path)) == [(1, "Ada", 300), (2, "Ben", 0)]


def test_a_teams_score_is_the_mean_of_its_members(ada, ben, cy, cup, start, play_round):
    path = cup(rounds=1, teams=["Owls", "Foxes"])
    assert [row["team"] for row in ada.get(path)["standings"]] == ["Owls", "Foxes"]
    assert cy.refusal(f"{path}/join", team="Bats") == (422, "bad_input")
    assert cy.post(f"{path}/join", team="foxes")["me"]["team"] == "Foxes"
    start(path)
    assert cy.refusal(f"{path}/join", team="Owls") == (409, "started")
    play_round(path, {ben: 10, ada: 12.5, cy: 40})
    assert ada.get(path)["teams"] == [
        {"rank": 1, "name": "Owls", "points": 80, "members": 1},
        {"rank": 2, "name": "Foxes", "points": 62.5, "members": 2},
    ]


def test_nobody_picks_a_team_where_all_are_dealt(cy, cup):
    path = cup(teams=3, pick_teams=False)
    assert cy.refusal(f"{path}/join", team="Team 1") == (422, "bad_input")
    assert cy.post(f"{path}/join")["me"]["team"] == "Team 3"


def test_the_csv_keeps_names_as_text(ada, ben, cup, start, play_round):
    ben.patch("me", name='=1+1, "Бен"')
    path = start(cup(rounds=1, teams=["@home", "Away"]))
    play_round(path, {ben: 10, ada: 20.5})
    answer = ada.send("GET", f"{path}/results.csv")
    header, *rows = csv.reader(io.StringIO(answer.content.decode("utf-8-sig")))
    assert header[-3:] == ["round_1_points", "round_1_seconds", "round_1_outcome"]
    assert rows == [
        ["1", '\'=1+1, "Бен"', f"p-{ben.id}", "Away", "100", "10.000", "100", "10.000", "finished"],
        ["2", "Ada", f"p-{ada.id}", "'@home", "49", "20.500", "49", "20.500", "finished"],
    ]


def crowd(path, count):
    players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(count))
    code = path.removeprefix("tournaments/")
    Participant.objects.bulk_create(Participant(tournament_id=code, player=p) for p in players)


def test_the_table_is_paged_and_the_field_has_an_end(ada, ben, cy, cup):
    crowd(path := cup(), 998)
    last = ben.get(f"{path}?page=10")
    assert (last["total"], last["pages"], len(last["standings"])) == (1000, 10, 100)
    assert (last["standings"][-1]["player"]["name"], last["me"]["player"]["name"]) == (
        "Player 997",
        "Ben",
    )
    assert cy.refusal(f"{path}/join") == (409, "full")
    assert ada.refusal(f"{path}?page=0", "GET") == (422, "bad_input")


def test_a_finish_touches_neither_the_field_nor_the_round(ada, cup, start, clock):
    crowd(path := cup(), 120)
    attempt = ada.get(start(path))["my_attempt"]
    clock.advance(10)
    moves = enumerate(solving_moves(attempt), start=1)
    batch = [Submission("s", ada.id, attempt["id"], *move, clock.ms) for move in moves]
    with CaptureQueriesContext(connection) as queries:
        outcome = commit_batch(batch)
    assert outcome.replies[-1].result["time_ms"] == 10_000
    assert [event["topic"] for event in outcome.events] == [f"attempt.{attempt['id']}"]
    assert sum("races_" in query["sql"] for query in queries) == 1  # The lock.
    assert not any("tournaments_" in query["sql"] for query in queries)


def test_a_round_is_not_open_to_the_routes_of_races(ada, ben, cup, start, clock):
    path = start(cup(rounds=1))
    race = f"races/{Race.objects.get().code}"
    clock.advance(10)
    solve(ada, path), solve(ben, path)
    conduct()
    assert ada.refusal(race, "GET")[0] == 404
    assert {ada.refusal(f"{race}/{act}")[0] for act in ("join", "leave", "rematch")} == {404}
    assert ada.get(f"players/{ada.id}")["races"] == []


def test_a_start_that_is_put_off_in_the_middle_of_a_read_is_still_a_countdown(ada, ben, cup, clock):
    path = cup()
    code = ada.post(f"{path}/start")["code"]
    clock.advance(60)
    read_before = stored_tournament(code)
    conduct()
    snapshot = snapshot_of(read_before, clock.ms)
    assert viewers_of(snapshot, [ben.id], clock.ms)[ben.id].attempt is None
    assert snapshot.phase == "countdown"
