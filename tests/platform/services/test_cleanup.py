"""What the periodic clean-up takes, and all that it must leave."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from samegrid.domain.matching.models import Ticket
from samegrid.domain.play.models import Move
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.domain.races.models import Presence, Race
from samegrid.services.cleanup import tasks
from samegrid.services.cleanup.tasks import clean_up
from tests.support.client import solving_moves

DAY_S = 24 * 60 * 60
pytestmark = pytest.mark.django_db


@pytest.fixture
def after(clock):
    """The names of the players who are left after so many more days."""

    def after(days):
        clock.advance(days * DAY_S)
        clean_up()
        return set(Player.objects.values_list("name", flat=True))

    return after


def test_a_guest_who_never_played_goes_after_90_days_away(new_player, after):
    gone, by_token = new_player("Gone"), new_player("Program")
    by_cookie = new_player("Watcher", by_cookie=True)
    assert after(89) == {"Gone", "Program", "Watcher"}
    by_token.get("me")
    by_cookie.get("me")
    assert after(2) == {"Program", "Watcher"}
    assert gone.refusal("me", "GET") == (401, "unauthenticated")


def test_an_unfinished_board_is_kept_as_long_as_its_cookie_and_a_record_for_ever(new_player, after):
    names = ["Unfinished", "Finisher", "Sender", "Answerer", "Member", "Account", "Racer", "Host"]
    idler, finisher, sender, answerer, member, account, racer, host = map(new_player, names)
    attempt = idler.open(size=4, seed=1)
    idler.play(attempt, solving_moves(attempt)[:2])
    finisher.finish(finisher.open(puzzle=attempt["chart"]["puzzle"], game=None))
    link = sender.post("challenges", attempt=sender.open(size=4, seed=1)["id"], puzzle_only=True)
    answerer.post("attempts", challenge=link["code"])
    member.post("clubs", name="Fridays")
    account.post("account", username="kept", password="seven blue kettles")
    path = f"races/{host.post('races', game='futoshiki', size=4, host_races=False)['code']}"
    racer.post(f"{path}/join")
    host.post(f"{path}/start")
    assert after(400) == set(names)
    assert after(3) == after(4000) == set(names) - {"Unfinished"}
    assert not Move.objects.filter(attempt=attempt["id"]).exists()


def test_a_deserted_lobby_goes_and_then_its_guests(lobby, after):
    assert after(89) == {"Ada", "Ben"}
    assert after(2) == set()
    assert not Race.objects.exists()


def test_a_removal_keeps_neither_a_deserted_lobby_nor_a_guest(ada, ben, cy, lobby, after):
    ada.post(f"{lobby}/remove", player=ben.id)
    club = cy.post("clubs", name="Fridays")
    ada.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
    cy.delete(f"clubs/{club['id']}/members/{ada.id}")
    assert after(91) == {"Cy"}
    assert not Race.objects.exists()


def test_a_lobby_stays_while_anyone_may_want_it(ada, ben, cy, lobby, run, clock, after):
    run(lobby)
    for racer in (ada, ben):
        racer.post(f"{lobby}/resign")
    rematch = ada.post(f"{lobby}/rematch")["code"]
    deserted, visited, watched = (ada.post("races", game="futoshiki")["code"] for _ in range(3))
    for_a_class = cy.post("races", game="futoshiki", host_races=False)["code"]
    clock.advance(89 * DAY_S)
    presence.record(arrived=[visit := Visit(visited, ada.id, "socket")])
    presence.record(departed=[visit])
    presence.record(arrived=[Visit(watched, ben.id, "socket")])
    cy.get("me")
    after(2)
    kept = {lobby.removeprefix("races/"), rematch, visited, watched, for_a_class}
    assert set(Race.objects.values_list("code", flat=True)) == kept
    assert ada.refusal(f"races/{deserted}", "GET") == (404, "not_found")


def test_tickets_and_sessions_go_once_they_have_expired(ada, after):
    ada.post("quick-match", game="futoshiki")
    after(0)
    assert (Ticket.objects.count(), Session.objects.count()) == (1, 1)
    after(1)
    assert (Ticket.objects.count(), Session.objects.count()) == (0, 1)
    after(401)
    assert Session.objects.exists(), "It was dated by Django's clock, which has not moved."
    Session.objects.update(expire_date=timezone.now())
    after(0)
    assert not Session.objects.exists()


def test_a_backlog_goes_in_bounded_rounds(clock, after, monkeypatch):
    rounds = []
    monkeypatch.setattr(tasks, "MOST_IN_A_ROUND", 60)
    monkeypatch.setattr(clean_up, "delay", lambda: rounds.append("another"))
    Player.objects.bulk_create(Player(name=f"Guest {n}", seen_at=clock.ms) for n in range(100))
    assert (len(after(91)), rounds) == (40, ["another"])
    assert (len(after(0)), rounds) == (0, ["another"])


def test_a_guest_who_returns_in_the_middle_of_a_round_is_spared(ada, ben, after, monkeypatch):
    delete = tasks._delete

    def delete_after_a_visit(*arguments):
        ada.get("me")
        return delete(*arguments)

    monkeypatch.setattr(tasks, "_delete", delete_after_a_visit)
    assert after(91) == {"Ada"}


@pytest.mark.django_db(transaction=True)
def test_a_socket_in_a_deleted_lobby_costs_no_other_its_presence(ada, lobby):
    code = lobby.removeprefix("races/")
    visits = [Visit(code, ada.id, "kept"), Visit("BCDFGH", ada.id, "a"), Visit(code, "0", "b")]
    presence.renew(visits)
    assert [row.socket for row in Presence.objects.all()] == ["kept"]
