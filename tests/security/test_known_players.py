"""A script at a school's address, and the pupils who share it."""

import asyncio
from types import SimpleNamespace

import pytest
from django.test import Client

from samegrid.domain.players.models import Player
from samegrid.web.limits import known_players, table
from samegrid.web.socket import registry as sockets
from samegrid.web.socket.consumer import SocketConsumer
from samegrid.web.socket.open_socket import OpenSocket
from tests.security.test_limits import ELSEWHERE, HERE, use_up
from tests.security.world import SMALL

DAY_S = 24 * 60 * 60


@pytest.fixture(autouse=True)
def _three_places(monkeypatch):
    monkeypatch.setattr(known_players, "PLACES", 3)


def clubs_made(player):
    """Until they are refused."""
    made = 0
    while (status := player.send("POST", "clubs", {"name": "Club"}).status_code) == 201:
        made += 1
    assert status == 429
    return made


def test_a_script_gains_no_more_than_the_places_give_however_many_guests_it_makes(new_player):
    use_up(table.CLUBS, leaving=5)
    assert [clubs_made(new_player()) for _ in range(6)] == [5 + 3, 3, 3, 0, 0, 0]


def test_a_newcomer_who_came_before_the_script_keeps_a_tenth(ada, new_player):
    ada.patch("me", name="Ada L")
    use_up(table.CLUBS)
    assert [clubs_made(new_player()) for _ in range(3)] == [3, 3, 0]
    assert clubs_made(ada) == table.CLUBS.per_player / 10


@pytest.mark.parametrize(("pupils_days", "scripts_days"), [(1, 0), (30, 29)])
def test_an_older_player_keeps_their_whole_limit_though_the_script_came_first(
    ada, new_player, clock, pupils_days, scripts_days
):
    clock.advance((pupils_days - scripts_days) * DAY_S + 60)
    guests = [new_player() for _ in range(4)]
    Player.objects.exclude(id=ada.id).update(created_at=clock.ms)
    clock.advance(scripts_days * DAY_S)
    use_up(table.CLUBS)
    assert [bool(clubs_made(guest)) for guest in guests] == [True, True, True, False]
    assert clubs_made(ada) == table.CLUBS.per_player


def test_a_known_player_joins_a_race_after_a_script_has_guessed_codes(ada, ben, new_player):
    cy = new_player()
    code = ada.post("races", **SMALL)["code"]
    use_up(table.UNKNOWN_RACES)
    ben.post(f"races/{code}/join")
    assert [cy.refusal(f"races/{tried}/join")[0] for tried in ("BCDFGH", code)] == [404, 429]


def test_a_flood_of_reads_is_cut_off_but_not_for_known_players_probes_or_other_addresses(
    new_player,
):
    pupil, flood = new_player(by_cookie=True), Client()
    use_up(table.READS, leaving=2)
    paths = ["/help", "/nowhere", "/", "/api/v1/games", "/nowhere"]
    assert [flood.get(path).status_code for path in paths] == [302, 404, 429, 429, 429]
    assert flood.post("/api/v1/clubs", {}, "application/json").status_code == 429
    assert flood.get("/healthz").status_code == 200
    assert flood.get("/help", REMOTE_ADDR=ELSEWHERE).status_code == 302
    own = table.READS.per_known_player // table.NEWCOMERS_PART
    assert [pupil.http.get("/help").status_code for _ in range(own + 1)] == [302] * own + [429]


@pytest.mark.django_db(transaction=True)
def test_an_address_crowded_with_sockets_admits_only_known_players(monkeypatch):
    monkeypatch.setattr(sockets, "CROWD", 5)
    registry = sockets.SocketRegistry()
    consumer, opened = SocketConsumer(SimpleNamespace(registry=registry)), []

    async def sockets_opened(address):
        player, before = Player(), len(opened)
        while not await consumer._lack_of_room(player, address):
            opened.append(OpenSocket(player.id, address, "", SimpleNamespace()))
            registry.admit(opened[-1], {}, consumer.close)
        return len(opened) - before

    addresses = [HERE] * 5 + [ELSEWHERE]
    assert [asyncio.run(sockets_opened(address)) for address in addresses] == [5, 2, 2, 0, 0, 5]
    for socket in opened:
        registry.forget(socket)
    assert not registry.is_crowded(HERE)
