"""A player's inbox and friends reach their sockets, whichever server holds them."""

import time
from operator import itemgetter

import pytest

from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client
from tests.support.friends import befriend
from tests.support.site import Site
from tests.translations.pseudo import CODE, disguised, write_pseudo_language


def test_an_invitation_arrives_is_read_everywhere_and_lapses(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    befriend(ada, ben)
    race = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
    with ben.socket(inbox=True) as socket:
        assert socket.next("inbox") == {"type": "inbox", "items": [], "unread": 0}
        ada.post(f"{race}/invite", player=ben.id)
        assert socket.next("inbox") == {"type": "inbox", **ben.get("inbox"), "unread": 1}
        ben.post("inbox/read")
        assert socket.next("inbox")["unread"] == 0
        ada.post(f"{race}/start")
        assert not socket.next("inbox")["items"][0]["waiting"]
        socket.send(type="watch", inbox=ada.id)
        assert socket.next("error")["code"] == "bad_message"


def test_a_reaction_reaches_the_lobby_and_no_spectator(sites):
    ada, ben, cy = Client(sites[0]), Client(sites[1], "Ben"), Client(sites[1], "Cy")
    code = ada.post("races", game="futoshiki", size=4)["code"]
    ben.post(f"races/{code}/join")
    with ben.socket(race=code) as racer, cy.socket(race=code) as spectator:
        for socket in (racer, spectator):
            socket.next("race")
        ada.post(f"races/{code}/react", reaction="good_luck")
        heard = racer.next("reaction")
        assert (heard["player"]["id"], heard["reaction"]) == (ada.id, "good_luck")
        spectator.settle()
        assert "reaction" not in [message["type"] for message in spectator.received]


@pytest.mark.slow
def test_a_friend_comes_and_goes(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    befriend(ada, ben)
    with ada.socket(friends=True) as socket:
        assert socket.next("friends")["online"] == []
        with ben.socket():
            socket.next("friends", lambda message: message["online"] == [ben.id])
            assert ada.get("friends")["friends"][0]["online"]
        socket.next("friends", lambda message: message["online"] == [])


@pytest.mark.slow
def test_each_socket_is_told_an_items_game_in_its_own_language(tmp_path):
    write_pseudo_language(tmp_path)
    with Site(tmp_path, SAMEGRID_TRANSLATIONS=str(tmp_path), **BEHIND_A_PROXY) as site:
        ada = Client(site)
        club = ada.post("clubs", name="4B")
        ben = Client(site, "Ben")
        ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
        with ben.socket(inbox=True) as english:
            ben.headers["Accept-Language"] = CODE
            with ben.socket(inbox=True) as other:
                closes_at = int(time.time() + 3600) * 1000
                ada.post(
                    f"clubs/{club['id']}/charts", game="futoshiki", size=4, closes_at=closes_at
                )
                inboxes = [each.next("inbox", itemgetter("items")) for each in (english, other)]
    titles = [inbox["items"][0]["game_title"] for inbox in inboxes]
    assert titles == ["Futoshiki", disguised("Futoshiki")]
