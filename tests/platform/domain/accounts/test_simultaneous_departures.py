"""Requests that arrive while a player or a club is being deleted, or a guest merged."""

from functools import partial
from itertools import count

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

from samegrid.domain.charts.models import Sighting
from samegrid.domain.clubs.models import Club, Membership, Removal
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player, Token
from tests.support.interleaving import interleaved

pytestmark = pytest.mark.django_db(transaction=True)

PASSWORD = "seven blue kettles"


def call(caller, request, **body):
    return lambda: caller.send(*request.split(), body).status_code


def club_of(owner, *members):
    club = owner.post("clubs", name="Chess")
    club["invite"] = club["invite_url"].rsplit("/")[-1]
    for member in members:
        member.post("clubs/join", invite=club["invite"])
    return club


def left_to_retired_players():
    rows = [model.objects.filter(player__retired=True) for model in (Membership, Removal, Token)]
    rows += [model.objects.filter(player__retired=True) for model in (FirstFinish, Sighting)]
    rows.append(Attempt.objects.filter(player__retired=True, entry=None))
    rows.append(Club.objects.filter(owner__retired=True))
    return [row for found in rows for row in found]


def test_nothing_is_made_for_a_player_who_is_being_deleted(ada, new_player):
    requests = [
        ("POST clubs/join", {"invite": club_of(ada)["invite"]}),
        ("POST clubs", {"name": "Mine"}),
        ("POST tokens", {}),
        ("POST account", {"username": "ben", "password": PASSWORD}),
        ("PATCH me", {"name": "Back again"}),
        ("POST attempts", {"game": "futoshiki", "seed": 1}),
    ]
    ada.open(seed=1)
    for request, body in requests:
        ben = new_player("Ben")
        deleted, status, _ = interleaved(
            call(ben, "POST account/delete"), call(ben, request, **body), after_locks=3
        )
        assert (request, deleted, status) == (request, 200, 401)
        assert Player.objects.get(id=ben.id).name == "Deleted player"
    assert left_to_retired_players() == list(User.objects.all()) == []


def test_a_deleted_account_is_not_brought_back_by_its_password(new_player, cy):
    login = {"username": "ada", "password": PASSWORD}
    for request in ("PATCH account", "POST account/recovery-code", "POST session"):
        (ada := new_player("Ada")).post("account", **login)
        deleted, status, _ = interleaved(
            call(ada, "POST account/delete", **login),
            call(ada, request, **login, email="ada@example.org"),
            after_locks=3,
        )
        assert (request, deleted, status, User.objects.count()) == (request, 200, 401, 0)


def test_a_player_who_is_joining_is_deleted_from_that_club_too(ada, ben):
    joining = call(ben, "POST clubs/join", invite=club_of(ada)["invite"])
    assert interleaved(joining, call(ben, "POST account/delete")) == (200, 200, True)
    assert left_to_retired_players() == []


def test_a_club_is_not_left_to_an_heir_who_is_being_deleted(ada, ben, cy):
    club = club_of(ada, ben, cy)
    deletions = [call(leaver, "POST account/delete") for leaver in (ada, ben)]
    assert interleaved(*deletions, after_locks=5) == (200, 200, True)
    assert cy.get(f"clubs/{club['id']}")["owner"]["id"] == cy.id


def test_a_club_that_is_being_deleted_is_not_found(ada, ben, cy, clock):
    task = {"game": "futoshiki", "seed": 1, "closes_at": clock.ms + 60_000}
    ada.open(seed=1)
    for caller, request in [
        (cy, "POST clubs/join"),
        (ben, "POST clubs/ID/leave"),
        (ada, "PATCH clubs/ID"),
        (ada, "POST clubs/ID/invite"),
        (ada, "POST clubs/ID/charts"),
        (ada, f"DELETE clubs/ID/members/{ben.id}"),
    ]:
        club = club_of(ada, ben)
        body = {"invite": club["invite"], "name": "Go", **task}
        late = call(caller, request.replace("ID", club["id"]), **body)
        answers = interleaved(call(ada, f"DELETE clubs/{club['id']}"), late)
        assert (request, answers) == (request, (200, 404, True))


def test_a_club_that_is_being_joined_is_deleted_whole(ada, ben):
    club = club_of(ada)
    joining = call(ben, "POST clubs/join", invite=club["invite"])
    assert interleaved(joining, call(ada, f"DELETE clubs/{club['id']}"), 2) == (200, 200, True)
    assert not Membership.objects.exists()


@pytest.mark.parametrize("merge_first", [True, False])
@pytest.mark.parametrize("deleted", ["account", "guest"])
def test_a_merge_and_a_deletion_at_once_both_end_cleanly(new_player, merge_first, deleted):
    for locks in count(1, step=6):
        login = {"username": f"ada{locks}", "password": PASSWORD}
        account, guest = new_player("Ada"), new_player("Guest", by_cookie=True)
        account.post("account", **login)
        club_of(guest, account)
        club_of(account, guest)
        for player in (account, guest):
            player.open(seed=1)
            player.post("races", game="futoshiki")
        guest.post("session", **login)
        leaver = account if deleted == "account" else guest
        program = Client(headers={"Authorization": f"Bearer {leaver.token}"})
        deletion = partial(program.post, "/api/v1/account/delete", login, "application/json")
        jobs = [partial(guest.send, "POST", "account/merge"), deletion]
        *answers, overlapped = interleaved(*jobs[:: 1 if merge_first else -1], after_locks=locks)
        statuses = sorted(answer.status_code for answer in answers)
        assert statuses in ([200, 200], [200, 401], [200, 409])
        assert Player.objects.get(id=leaver.id).retired
        assert left_to_retired_players() == []
        if not overlapped or connection.vendor == "sqlite":
            break
