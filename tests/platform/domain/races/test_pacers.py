"""Computer rivals, in a host's race and in a race against the computer."""

import json

import pytest

from samegrid.base.clock import DAY_MS
from samegrid.domain.play.models import Attempt, FirstFinish, Move, PersonalBest
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import pacers, plans, presence
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.races.actions.presence import Visit
from samegrid.domain.races.models import MAX_PACERS, PlannedMove, Race
from samegrid.services.cards.queries import race_card
from samegrid.services.cleanup.rules import RULES


def computers(race):
    return [racer for racer in race["players"] if racer["pacer"]]


def levels(race):
    return [racer["pacer"] for racer in computers(race)]


def add(host, path, *wanted):
    return [host.post(f"{path}/pacers", level=level) for level in wanted][-1]


def planned_times(path):
    """By player, the time of the last move that is planned."""
    race = Race.objects.get(code=path.removeprefix("races/"))
    moves = PlannedMove.objects.filter(attempt__entry__race=race).order_by("seq")
    return {move.attempt.player_id: move.due_at - race.starts_at for move in moves}


def finish(player, path, after_s=20):
    return player.finish(player.get(path)["my_attempt"], after_s)


def only_present(path, *players):
    presence.renew([Visit(path.removeprefix("races/"), one.id, one.id) for one in players])
    presence.sweep()


@pytest.fixture
def against_computer(ada, clock):
    def start(game="futoshiki", **body):
        race = ada.post("computer-races", game=game, **body)
        clock.advance(4)
        return f"races/{race['code']}"

    return start


def test_a_host_adds_and_removes_pacers_in_the_lobby(ada, ben, lobby, run):
    race = add(ada, lobby, 1, 5)
    assert [(racer["name"], racer["pacer"], racer["status"]) for racer in race["players"][2:]] == [
        ("Bolt (computer, level 1)", 1, "present"),
        ("Chip (computer, level 5)", 5, "present"),
    ]
    assert [racer["pacer"] for racer in race["players"][:2]] == [None, None]
    bolt, chip = (racer["id"] for racer in computers(race))
    assert ben.refusal(f"{lobby}/pacers", level=3)[0] == 403
    assert ada.refusal(f"{lobby}/hide-name", player=bolt)[0] == 422
    race = ada.post(f"{lobby}/remove", player=bolt)
    assert (levels(race), race["removed_players"]) == ([5], [])
    run(lobby)
    assert ada.refusal(f"{lobby}/pacers", level=3) == (409, "started")
    assert ada.refusal(f"{lobby}/remove", player=chip) == (409, "started")


@pytest.mark.parametrize("level", [0, 6, "3", 2.5, True, None])
def test_a_level_is_a_whole_number_from_one_to_five(ada, lobby, level):
    assert ada.refusal(f"{lobby}/pacers", level=level)[0] == 422


def test_a_race_has_only_so_many_pacers_each_with_its_own_name(ada, lobby):
    assert ada.get(lobby)["room_for_a_pacer"]
    race = add(ada, lobby, *[3] * MAX_PACERS)
    assert len({racer["name"] for racer in computers(race)}) == MAX_PACERS
    assert not race["room_for_a_pacer"]
    assert ada.refusal(f"{lobby}/pacers", level=3) == (409, "full")
    for pacer in Player.objects.exclude(pacer=None):
        pacer.clean_fields(exclude=["user", "merged_into", "hidden_names"])


def test_a_pacer_is_never_host_and_never_races_alone(ada, cy):
    path = f"races/{ada.post('races', game='futoshiki', size=4, host_races=False)['code']}"
    add(ada, path, 3)
    assert ada.refusal(f"{path}/start")[0] == 409
    assert ada.post(f"{path}/leave")["host"]["id"] == ada.id
    assert cy.post(f"{path}/join")["host"]["id"] == cy.id


def test_a_pacer_moves_when_its_moves_are_due_and_tells_nothing_sooner(ada, lobby, run, clock):
    [pacer] = computers(add(ada, lobby, 3))
    run(lobby)
    assert pacers.play_due_moves() == []
    first, second, *_ = PlannedMove.objects.order_by("seq")
    assert pacers.next_move_at(by=clock.ms + DAY_MS) == first.due_at
    clock.ms = second.due_at
    [position] = [event["position"] for event in pacers.play_due_moves() if "position" in event]
    assert (position["player"], position["seq"]) == (pacer["id"], 2)
    assert list(Move.objects.order_by("seq").values_list("data", flat=True)) == [
        first.data,
        second.data,
    ]
    assert pacers.next_move_at(by=clock.ms + DAY_MS) > clock.ms
    [shown] = computers(ada.get(lobby))
    assert shown["result"] is None
    assert ada.refusal(f"attempts/{shown['attempt']}/replay", "GET")[0] == 404
    clock.advance(400)
    pacers.play_due_moves()
    assert computers(ada.get(lobby))[0]["rank"] == 1
    assert ada.refusal(f"attempts/{shown['attempt']}/replay", "GET") == (403, "closed")


def test_a_server_leaves_the_pacers_of_other_races_until_they_are_overdue(ada, lobby, run, clock):
    add(ada, lobby, 3)
    run(lobby)
    clock.ms = pacers.next_move_at(by=clock.ms + DAY_MS)
    assert pacers.next_move_at(clock.ms, ["BCDFGH"]) is None
    assert pacers.play_due_moves(["BCDFGH"]) == pacers.play_due_moves(late_ms=1) == []
    assert pacers.play_due_moves([lobby.removeprefix("races/")])


def test_moves_that_two_servers_make_are_stored_once(ada, lobby, run, clock):
    add(ada, lobby, 5)
    run(lobby)
    read_by_the_other = plans.submissions_for(PlannedMove.objects.all())
    clock.advance(400)
    pacers.play_due_moves()
    late = commit_batch(list(read_by_the_other.values()))
    assert (late.events, {reply.rejection for reply in late.replies}) == ([], {None})
    assert Move.objects.count() == len(read_by_the_other)
    assert pacers.next_move_at(by=clock.ms + DAY_MS) is None


def test_the_race_does_not_wait_for_pacers(ada, ben, lobby, run):
    add(ada, lobby, 1, 3)
    times = planned_times(run(lobby))
    finish(ada, lobby, after_s=4)
    assert ada.get(lobby)["state"] == "running"
    race = ben.post(f"{lobby}/resign")
    assert (race["state"], race["end_reason"]) == ("finished", "all_done")
    assert {racer["id"]: racer["result"]["time_ms"] for racer in computers(race)} == times
    assert [racer["rank"] for racer in race["players"]] == [1, 4, 3, 2]
    assert not PlannedMove.objects.exists()


def test_a_finish_is_placed_behind_a_pacer_whose_moves_are_late(ada, lobby, run):
    add(ada, lobby, 5)
    finish(ada, run(lobby), after_s=400)
    assert [racer["rank"] for racer in ada.get(lobby)["players"]] == [2, None, 1]


def test_a_pacer_that_would_pass_the_time_limit_has_not_finished(ada, ben, lobby, run):
    ada.patch(lobby, time_limit_s=20, size=5)
    add(ada, lobby, 1)
    ada.post(f"{run(lobby)}/resign")
    [pacer] = computers(ben.post(f"{lobby}/resign"))
    assert pacer["result"] is None
    replay = ada.get(f"attempts/{pacer['attempt']}/replay")
    assert all(move["at_ms"] < 20_000 for move in replay["moves"])


def test_pacers_finish_a_race_that_no_server_has_watched(ada, against_computer, clock):
    path = against_computer(size=4)
    times = planned_times(path)
    clock.advance(3600)
    race = ada.get(path)
    assert race["end_reason"] == "time_limit"
    assert {racer["id"]: racer["result"]["time_ms"] for racer in computers(race)} == times


def test_the_wait_for_the_absent_takes_no_notice_of_pacers(ada, lobby, run, clock):
    add(ada, lobby, 1, 5)
    clock.advance(min(planned_times(run(lobby)).values()) / 1000)
    pacers.play_due_moves()
    only_present(lobby)
    race = ada.get(lobby)
    assert [racer["status"] for racer in race["players"]] == ["away", "away", "present", "finished"]
    assert race["closes_at"] is None
    finish(ada, lobby, after_s=1)
    assert ada.get(lobby)["closes_at"] == clock.ms + 30_000
    race = ada.post(f"{lobby}/end")
    assert [racer["rank"] for racer in race["players"]] == [2, 4, 3, 1]


def test_people_are_rated_as_if_no_pacer_had_raced(new_player, clock):
    def ratings_after(*wanted):
        host, guest = pair = [new_player(by_cookie=True) for _ in range(2)]
        for one in pair:
            one.post("account", username=f"user{one.id}", password="a long enough phrase")
        path = f"races/{host.post('races', game='futoshiki', size=4)['code']}"
        guest.post(f"{path}/join")
        for level in wanted:
            add(host, path, level)
        host.post(f"{path}/start")
        clock.advance(3)
        finish(host, path)
        finish(guest, path, after_s=400)
        race = host.get(path)
        assert race["rated"]
        return [racer["rating"] for racer in race["players"]]

    alone = ratings_after()
    assert all(alone)
    assert ratings_after(5, 1) == [*alone, None, None]


@pytest.mark.parametrize("game", ["futoshiki", "sign-in", "compass", "chain"])
def test_pacers_finish_every_game_and_leave_no_record(ada, against_computer, game):
    path = against_computer(game)
    race = ada.post(f"{path}/resign")
    finishers = [racer for racer in computers(race) if racer["result"]]
    assert finishers
    for pacer in finishers:
        assert not pacer["result"]["held"]
        replay = ada.get(f"attempts/{pacer['attempt']}/replay")
        assert replay["moves"][-1]["at_ms"] == pacer["result"]["time_ms"]
        assert ada.refusal(f"players/{pacer['id']}", "GET")[0] == 404
        assert ada.refusal("attempts", ghost=pacer["attempt"])[0] == 404
    assert not FirstFinish.objects.exists()
    assert not PersonalBest.objects.exists()
    assert ada.get(f"players/{ada.id}")["head_to_head"] == []
    ada.patch("me/privacy", open_profile=True)
    assert f"/players/{finishers[0]['id']}" not in ada.http.get(f"/players/{ada.id}").text
    best = race_card(race["code"]).standings[0]
    assert ("(computer, level" in best.name, best.note) == (True, "")


def test_a_hosts_rematch_keeps_its_pacers_and_their_wins(ada, ben, lobby, run):
    [pacer] = computers(add(ada, lobby, 5))
    ada.post(f"{run(lobby)}/resign")
    ben.post(f"{lobby}/resign")
    following = ben.post(f"{lobby}/rematch")
    assert [racer["id"] for racer in computers(following)] == [pacer["id"]]
    assert following["series"]["wins"] == {pacer["id"]: 1}
    assert [each["name"] for each in ada.get(lobby)["rematch"]["players"]] == ["Ben"]


def test_a_race_against_the_computer_starts_at_once_and_so_does_its_rematch(ada, ben, clock):
    race = ada.post("computer-races", game="futoshiki", size=4)
    path = f"races/{race['code']}"
    assert (race["kind"], race["state"], race["hosting"]) == ("computer", "countdown", False)
    assert (race["host"]["id"], len(levels(race))) == (ada.id, 3)
    clock.advance(4)
    finish(ada, path)
    only_present(path, ben)
    assert ben.refusal(f"{path}/rematch") == (403, "locked")
    following = ada.post(f"{path}/rematch")
    assert (following["state"], following["series"]["round"]) == ("countdown", 2)
    assert (following["host"]["id"], len(levels(following))) == (ada.id, 3)
    assert ada.post(f"{path}/rematch")["players"] == following["players"]


@pytest.mark.parametrize("body", [{"game": "chess"}, {"game": "futoshiki", "size": 99}, {}])
def test_a_race_against_the_computer_needs_a_game_and_one_of_its_sizes(ada, body):
    assert ada.refusal("computer-races", **body)[0] == 422


def test_the_level_follows_the_players_results(ada, against_computer):
    path = against_computer(size=4)
    assert max(levels(ada.get(path))) <= 2
    finish(ada, path, after_s=ada.get(path)["my_attempt"]["chart"]["typical_ms"] / 3000)
    path = against_computer(size=4)
    assert min(levels(ada.get(path))) >= 4
    for _ in range(2):
        ada.try_hard(path)
        ada.post(f"{path}/resign")
        path = against_computer(size=4)
    assert levels(ada.get(path)) == [1, 1, 1]


def test_deleting_the_one_person_ends_the_race_and_the_download_has_no_plan(ada, against_computer):
    path = against_computer(size=4)
    assert "computer" not in json.dumps(ada.get("account/data"))
    ada.post("account/delete")
    assert Race.objects.get(code=path.removeprefix("races/")).state == "finished"
    assert not PlannedMove.objects.exists()


def test_clean_up_takes_a_deserted_lobbys_pacers_and_leaves_a_races(
    ada, lobby, against_computer, clock
):
    add(ada, lobby, 2)
    raced = computers(ada.post(f"{against_computer(size=4)}/resign"))
    clock.advance(100 * 24 * 3600)
    for rule in RULES:
        rule(clock.ms).delete()
    kept = Player.objects.exclude(pacer=None).values_list("id", flat=True)
    assert set(kept) == {racer["id"] for racer in raced}


def test_pacers_do_not_solve_todays_daily_for_a_host(ada):
    daily = Attempt.objects.get(id=ada.open(daily=True)["id"]).chart
    path = f"races/{ada.post('races', game=daily.game, size=4)['code']}"
    Race.objects.update(chart=daily, size=daily.size)
    add(ada, path, 5)
    assert ada.refusal(f"{path}/start") == (409, "contest_open")


def test_pacers_do_not_solve_a_puzzle_that_their_host_is_racing(ada, lobby, run):
    chart = Attempt.objects.get(id=ada.get(run(lobby))["my_attempt"]["id"]).chart
    path = f"races/{ada.post('races', game=chart.game, size=4, seed=chart.seed)['code']}"
    add(ada, path, 5)
    assert ada.refusal(f"{path}/start") == (409, "racing")
