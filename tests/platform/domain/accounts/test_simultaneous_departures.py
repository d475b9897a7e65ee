"""Requests that arrive while a player or a club is being deleted, or a guest merged."""

from functools import partial

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import Q
from django.test import Client

from samegrid.domain.accounts.nouns import NOUNS
from samegrid.domain.clubs.models import Membership
from samegrid.domain.play.models import Attempt, Move
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Entry, Race, State
from samegrid.domain.ratings.models import Stake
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
    """But for what a started race keeps, and the host of a lobby that nobody else is in."""
    kept = {
        Entry: Q(attempt__isnull=False),
        Attempt: Q(entry__isnull=False),
        Move: Q(attempt__entry__isnull=False),
        Stake: ~Q(entry__race__state=State.FINISHED),
        Race: Q(entries=None),
    }
    return [
        row
        for player in Player.objects.filter(retired=True)
        for noun in NOUNS
        for reference in noun.references
        for row in reference.rows_of(player).exclude(kept.get(reference.model, Q()))
    ]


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


def test_a_deleted_players_race_gives_them_no_link_and_no_practice(ada, new_player, run):
    for route, field in (("challenges", "attempt"), ("attempts", "continue")):
        path = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
        (ben := new_player("Ben")).post(f"{path}/join")
        ben.finish(attempt := ben.get(run(path))["my_attempt"])
        late = call(ben, f"POST {route}", **{field: attempt["id"]})
        answers = interleaved(call(ben, "POST account/delete"), late, naming="players_token")
        assert (route, answers) == (route, (200, 401, True))
    assert left_to_retired_players() == []


@pytest.mark.parametrize("way", ["challenge", "ghost"])
def test_a_finish_is_taken_up_either_before_its_players_deletion_or_not_at_all(new_player, way):
    def requests():
        sender, receiver = new_player("Sender"), new_player("Receiver")
        sender.finish(sent := sender.open(size=4, seed=1))
        keys = {
            "ghost": sent["id"],
            "challenge": sender.post("challenges", attempt=sent["id"])["code"],
        }
        return call(sender, "POST account/delete"), call(
            receiver, "POST attempts", **{way: keys[way]}
        )

    deleting, taking = requests()
    assert interleaved(deleting, taking, naming="players_token") == (200, 404, True)
    deleting, taking = requests()
    written = {"challenge": 'INSERT INTO "challenges_answer"', "ghost": 'SET "ghost_id"'}[way]
    assert interleaved(taking, deleting, naming=written) == (201, 200, True)
    assert left_to_retired_players() == []


def test_nobody_keeps_a_seat_in_a_race_that_they_join_as_they_are_deleted(ada, new_player):
    path = f"races/{ada.post('races', game='futoshiki')['code']}"
    ben, cy = new_player("Ben"), new_player("Cy")
    joining, deleting = call(ben, f"POST {path}/join"), call(ben, "POST account/delete")
    assert interleaved(joining, deleting, naming="races_entry") == (200, 200, True)
    joining, deleting = call(cy, f"POST {path}/join"), call(cy, "POST account/delete")
    assert interleaved(deleting, joining, naming="players_token") == (200, 401, True)
    assert [racer["name"] for racer in ada.get(path)["players"]] == ["Ada"]


def test_nobody_is_paired_with_a_player_who_is_being_deleted(ada, ben):
    ben.post("account", username="ben", password=PASSWORD)
    ben.post("quick-match", game="futoshiki")
    deleting = call(ben, "POST account/delete", password=PASSWORD)
    pairing = call(ada, "POST quick-match", game="futoshiki")
    assert interleaved(deleting, pairing, naming='SET "user_id"') == (200, 200, True)
    assert ada.post("quick-match", game="futoshiki")["race"] is None
    assert left_to_retired_players() == []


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
    deleting = call(ada, f"DELETE clubs/{club['id']}")
    assert interleaved(joining, deleting, naming="clubs_membership") == (200, 200, True)
    assert not Membership.objects.exists()


@pytest.mark.parametrize("merge_first", [True, False])
@pytest.mark.parametrize("deleted", ["account", "guest"])
def test_a_merge_and_a_deletion_at_once_both_end_cleanly(new_player, merge_first, deleted):
    # Each kind of lock in turn. SQLite has only one.
    halts = ['"races_race"', '"players_player"', '"clubs_', 'SET "user_id"']
    for number, halt in enumerate(halts[-1:] if connection.vendor == "sqlite" else halts):
        login = {"username": f"ada{number}", "password": PASSWORD}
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
        *answers, overlapped = interleaved(*jobs[:: 1 if merge_first else -1], naming=halt)
        assert overlapped
        statuses = sorted(answer.status_code for answer in answers)
        assert statuses in ([200, 200], [200, 401], [200, 409])
        assert Player.objects.get(id=leaver.id).retired
        assert left_to_retired_players() == []


@pytest.mark.parametrize("merge_first", [True, False])
def test_a_race_that_starts_during_a_merge_seats_one_player_with_their_own_attempt(
    ada, cy, new_player, merge_first
):
    login = {"username": "cy", "password": PASSWORD}
    cy.post("account", **login)
    path = f"races/{ada.post('races', game='futoshiki', size=4, seed=1)['code']}"
    (guest := new_player("Guest", by_cookie=True)).post(f"{path}/join")
    guest.post("session", **login)
    merging, starting = call(guest, "POST account/merge"), call(ada, f"POST {path}/start")
    if merge_first:
        assert interleaved(merging, starting, naming="players_token") == (200, 200, True)
    else:
        assert interleaved(starting, merging, naming="play_attempt") == (200, 409, True)
    racer = cy.id if merge_first else guest.id
    seats = Entry.objects.values_list("player", "attempt__player")
    assert list(seats) == [(ada.id, ada.id), (racer, racer)]
