"""Every row that leads to a player is accounted for, and follows them."""

import json
from dataclasses import replace

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import models
from django.test.utils import isolate_apps

from samegrid.domain.accounts.actions.second_factors import enrol
from samegrid.domain.accounts.nouns import NOUNS
from samegrid.domain.friends import presence as online
from samegrid.domain.friends.models import FriendRequest
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.push.actions import subscribe
from samegrid.domain.push.addresses import Address
from samegrid.domain.races.actions import presence
from samegrid.domain.races.models import Entry
from samegrid.domain.rushes.models import Ladder
from tests.support.friends import befriend
from tests.support.passkeys import Device
from tests.support.push_service import PushKeys

LOGIN = {"username": "kit", "password": "seven blue kettles"}
REFERENCES = [reference for noun in NOUNS for reference in noun.references]
OUR_MODELS = [
    model
    for model in apps.get_models(include_auto_created=True)
    if model.__module__.startswith("samegrid.") and not model._meta.proxy
]


def name_of(reference):
    return f"{reference.model.__name__}.{reference.path}"


def unaccounted(walked, references):
    """A key to a player needs a reference of its own. A model that hangs on a player's rows, or
    on their user, needs at least one."""
    named, personal = set(map(name_of, references)), {each.model for each in references}
    missing = set()
    for model in walked:
        for field in (*model._meta.fields, *model._meta.many_to_many):
            target = field.related_model and field.related_model._meta.concrete_model
            hangs_on = target in {User, *personal} and model not in personal
            if hangs_on or target is Player:
                missing.add(f"{model.__name__}.{field.name}")
    return missing - named


def test_every_reference_to_a_player_is_accounted_for_by_its_own_noun():
    assert unaccounted(OUR_MODELS, REFERENCES) == set()
    for noun in NOUNS:
        package = noun.export.__module__.removesuffix(".following")
        owners = {each.model.__module__ for each in noun.references if each.model is not User}
        assert owners == {f"{package}.models"}


def test_a_forgotten_reference_is_found():
    with isolate_apps("samegrid.domain.players"):

        class Friendship(models.Model):
            one = models.ForeignKey(Player, models.CASCADE, related_name="+")
            other = models.ForeignKey(Player, models.CASCADE, related_name="+")

            class Meta:
                app_label = "players"

        class Review(models.Model):
            attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")

            class Meta:
                app_label = "players"

    half_done = replace(REFERENCES[0], model=Friendship, path="one")
    found = unaccounted([Friendship, Review], [*REFERENCES, half_done])
    assert found == {"Friendship.other", "Review.attempt"}


@pytest.mark.parametrize("forgotten", NOUNS, ids=lambda noun: noun.export.__module__.split(".")[2])
def test_no_noun_can_be_left_out(forgotten):
    others = [reference for reference in REFERENCES if reference not in forgotten.references]
    assert unaccounted(OUR_MODELS, others)


def rows_of(caller):
    player = Player.objects.get(id=caller.id)
    counts = {name_of(each): each.rows_of(player).count() for each in REFERENCES if not each.only}
    return {name: count for name, count in counts.items() if count}


def columns_with(text):
    """Keys to players apart."""
    return {
        f"{model.__name__}.{field.name}"
        for model in OUR_MODELS
        for field in model._meta.concrete_fields
        if field.related_model is not Player
        and text in str(list(model._base_manager.values_list(field.attname)))
    }


@pytest.fixture
def race(ada, run):
    """Starts a race between Ada and others."""

    def race(*others):
        path = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
        for racer in others:
            racer.post(f"{path}/join")
        return run(path)

    return race


def mix(player, new_player):
    """Has a player make a friend, ask and be asked, block and be blocked, and be online."""
    friend, asked, asking, pest = (new_player() for _ in range(4))
    befriend(player, friend)
    for sender, receiver in ((player, asked), (asking, player)):
        FriendRequest.objects.create(sender_id=sender.id, receiver_id=receiver.id)
    for one, other in ((player, pest), (pest, player)):
        one.post("blocks", player=other.id)
    player.patch("me/privacy", open_profile=True)
    online.record("server", [player.id])


@pytest.fixture
def busy(ada, new_player, race, clock):
    """Has a player do one of everything, with Ada, who has an account."""
    ada.post("account", **LOGIN | {"username": "ada"})
    ada.finish(hers := ada.open(size=4, seed=1))
    challenge = ada.post("challenges", attempt=hers["id"])["code"]

    def busy(player):
        subscribe(player.id, Address("https://fcm.googleapis.com/wp/1", **PushKeys().public))
        player.finish(player.open(game="chain", atlas=1))
        player.finish(answer := player.post("attempts", challenge=challenge))
        player.post("challenges", attempt=answer["id"], puzzle_only=True)
        player.post("attempts", challenge_back=challenge)
        past = race(player)
        for racer in (player, ada):
            racer.finish(racer.get(past)["my_attempt"], after_s=20)
        player.post("challenges", attempt=player.get(past)["my_attempt"]["id"])
        ada.post(f"{past}/hide-name", player=player.id)
        lobby = player.post("races", game="futoshiki")["code"]
        ada.post(f"races/{lobby}/join")
        player.post(f"races/{lobby}/room")
        presence.record(arrived=[presence.Visit(lobby, player.id, player.id[::-1])])
        own, other = player.post("clubs", name="Own"), ada.post("clubs", name="Other")
        task = {"game": "futoshiki", "size": 4, "seed": 1, "closes_at": clock.ms + 60_000}
        player.post(f"clubs/{own['id']}/charts", **task)
        for member, club in ((ada, own), (player, other)):
            member.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
        ada.post(f"clubs/{other['id']}/charts", **task)
        ada.post(f"clubs/{other['id']}/rulings", attempt=answer["id"], held=True)
        player.post(f"attempts/{hers['id']}/report")
        ada.delete(f"clubs/{other['id']}/members/{player.id}")
        cup = {"name": "Cup", "format": "rounds", "rounds": [{"game": "futoshiki"}]}
        weekly = player.post("tournaments", **cup, club=own["id"], starts_at=clock.ms + 10**9)
        player.post(f"clubs/{own['id']}/repeats", tournament=weekly["code"], zone="UTC")
        days = {"first_day": "2027-01-01", "last_day": "2027-03-31"}
        player.post(f"clubs/{own['id']}/seasons", name="Spring", **days)
        ladder = Ladder.objects.create(duration_s=180)
        ladder.runs.create(tournament_id=weekly["code"], player_id=player.id, started_at=0)
        player.post("quick-match", game="futoshiki")
        mix(player, new_player)

    return busy


@pytest.fixture
def kit(new_player):
    kit = new_player("Kit Kestrel")
    kit.post("account", **LOGIN)
    return kit


@pytest.fixture
def guest(new_player):
    return new_player("Gus Gannet", by_cookie=True)


def merge(guest):
    guest.post("session", **LOGIN)
    guest.post("account/merge")


def test_a_merge_leaves_the_guest_nothing_and_loses_nothing(busy, guest, kit):
    busy(guest)
    had, own = rows_of(guest), rows_of(kit)
    merge(guest)
    assert rows_of(guest) == {"Presence.player": 1}
    for name in (
        "Presence.player",
        "Token.player",
        "Ticket.player",
        "OpenProfile.player",
        "Stay.player",
    ):
        del had[name]
    assert rows_of(kit) == own | had | {"Player.merged_into": 1}


def test_a_deletion_leaves_only_what_other_peoples_races_need(
    ada, busy, guest, kit, new_player, race
):
    busy(kit)
    merge(guest)
    running = race(kit)
    Device().add_to(kit, password=LOGIN["password"])
    enrol(User.objects.get(username="kit"))
    # Whoever adds a reference adds it to `busy`, and says below whether it stays.
    not_had = {"Stake.entry__player", "WaitingRace.race__host", "GuestLink.player"}
    not_had |= {"PupilCard.player", "TeamMate.team", "TeamMate.pupil"}  # Only pupils have these.
    # These need a tournament to be played out, as tests/platform/domain/seasons does.
    not_had |= {"Scoresheet.tournament__organiser", "Placing.participant__player"}
    not_had.add("PlannedMove.attempt__player")  # Only a pacer has any.
    assert set(rows_of(kit)) == set(map(name_of, REFERENCES)) - not_had
    assert columns_with(kit.id) == {"Player.id"}
    moves = Attempt.objects.get(player=kit.id, entry__rank=1).seq

    kit.post("account/delete", **LOGIN)
    ada.post(f"{running}/resign")
    assert rows_of(kit) == {
        "Entry.player": 2,
        "Attempt.player": 2,
        "Move.attempt__player": moves,
        "Presence.player": 1,
        "Tournament.organiser": 1,
        "Stage.tournament__organiser": 1,
    }
    assert columns_with("Kestrel") == columns_with("Gannet") == set()
    assert not User.objects.filter(username="kit").exists()


def test_what_stays_with_a_merged_guest_is_downloaded_and_deleted_with_the_account(
    ada, guest, kit, race
):
    path = race(guest, kit)
    for racer in (guest, kit, ada):
        racer.finish(racer.get(path)["my_attempt"], after_s=20)
    attempt = guest.get(path)["my_attempt"]["id"]
    link = f"challenges/{guest.post('challenges', attempt=attempt)['code']}"
    merge(guest)
    [left] = kit.get("account/data")["merged_guests"]
    assert (left["player"]["name"], left["attempts"][0]["id"]) == ("Gus Gannet", attempt)

    kit.post("account/delete", **LOGIN)
    standings = [(racer["rank"], racer["name"]) for racer in ada.get(path)["players"]]
    assert sorted(standings) == [(1, "Deleted player"), (2, "Deleted player"), (3, "Ada")]
    assert ada.refusal(link, "GET")[0] == 404


def test_a_merged_guest_does_not_become_host_of_a_race_that_goes_on(ada, ben, guest, kit, race):
    path = race(guest, kit, ben)
    for racer in (guest, kit):
        racer.finish(racer.get(path)["my_attempt"], after_s=20)
    merge(guest)
    assert ada.post(f"{path}/leave")["host"]["id"] == kit.id


def test_a_host_is_not_offered_a_deleted_player_to_readmit(ada, ben, lobby):
    assert ada.post(f"{lobby}/remove", player=ben.id)["removed_players"]
    ben.post("account/delete")
    assert ada.get(lobby)["removed_players"] == []


def test_no_seat_is_left_in_a_quick_match_by_a_player_who_is_deleted(ada, ben, clock):
    for player in (ada, ben):
        player.post("quick-match", game="futoshiki")
    ada.post("account/delete")
    assert Entry.objects.get(player=ben.id).race.end_reason == "called_off"
    assert ben.post("quick-match", game="futoshiki")["race"] is None


FORMAT_1 = {
    "player": "id name created_at",
    "account": "username email",
    "tokens": "label created_at",
    "attempts": "id chart puzzle difficulty seed asked_difficulty goal started_at "
    "practice_reason result moves",
    "first_finishes": "attempt chart time_ms score undone held superseded finished_at",
    "personal_bests": "chart goal fewest",
    "seen": "fingerprint seen_at revealed_at hinted_at",
    "races": "race attempt rank resigned",
    "challenges_sent": "code attempt created_at",
    "challenges_answered": "challenge claimed_score attempt",
    "ratings": "futoshiki",
    "clubs": "club club__name joined_at",
}


def test_the_download_has_something_of_everything_and_keeps_its_format(ada, busy, guest, kit):
    busy(kit)
    merge(guest)
    data = kit.get("account/data")
    assert (data["format"], [key for key, part in data.items() if not part]) == (1, [])
    for key, fields in FORMAT_1.items():
        [first, *_] = data[key] if isinstance(data[key], list) else [data[key]]
        assert set(fields.split()) <= set(first), key
    assert ada.id not in json.dumps(data)
    keys = [key for noun in NOUNS for key in noun.export(Player.objects.get(id=kit.id))]
    assert len(keys) == len(set(keys))
