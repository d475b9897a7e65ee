"""Results reach other players' sockets, and other servers, as they land."""

import time
from urllib.parse import parse_qsl, urlsplit

from tests.support.client import Client, solving_moves


def finish_unhurried(player, attempt):
    """Slowly enough not to be held."""
    time.sleep(len(solving_moves(attempt)) * 0.15)
    with player.socket() as socket:
        return socket.finish(attempt)


def test_the_sender_sees_a_reply_arrive_and_the_boards_change(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    attempt = ada.post("attempts", game="futoshiki", atlas=7)
    finish_unhurried(ada, attempt)
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    with ada.socket(challenge=code) as socket:
        assert socket.next("challenge")["challenge"]["replies"] == []
        boards = {}
        for key in (attempt["chart"]["id"], "atlas-futoshiki"):
            socket.send(type="watch", leaderboard=key)
            boards[key] = socket.next("leaderboard")
            assert boards[key]["me"]["player"]["id"] == ada.id
        result = finish_unhurried(ben, ben.post("attempts", challenge=code))
        socket.next(
            "challenge", lambda m: [r["result"] for r in m["challenge"]["replies"]] == [result]
        )
        for key, before in boards.items():
            grown = (key, before["total"] + 1)
            socket.next(
                "leaderboard", lambda m, grown=grown: (m["leaderboard"], m["total"]) == grown
            )
        for unknown in ({"challenge": "none"}, {"leaderboard": "none"}):
            socket.send(type="watch", **unknown)
            assert socket.next("error")["code"] == "not_found"


def test_a_deleted_player_leaves_the_boards_and_the_challenge_that_are_open(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    attempt = ada.post("attempts", game="futoshiki", atlas=8)
    finish_unhurried(ada, attempt)
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    finish_unhurried(ben, ben.post("attempts", challenge=code))
    with ada.socket(challenge=code) as socket:
        assert len(socket.next("challenge")["challenge"]["replies"]) == 1
        totals = {}
        for key in (attempt["chart"]["id"], "atlas-futoshiki"):
            socket.send(type="watch", leaderboard=key)
            totals[key] = socket.next("leaderboard")["total"]
        ben.post("account/delete")
        socket.next("challenge", lambda m: m["challenge"]["replies"] == [])
        for key, total in totals.items():
            shrunk = (key, total - 1)
            socket.next(
                "leaderboard", lambda m, shrunk=shrunk: (m["leaderboard"], m["total"]) == shrunk
            )


def test_a_portable_link_gives_the_same_chart_on_another_site(site, cluster):
    ada = Client(site)
    attempt = ada.post("attempts", game="futoshiki", size=4)
    finish_unhurried(ada, attempt)
    link = ada.post("challenges", attempt=attempt["id"])["portable_url"]
    values = dict(parse_qsl(urlsplit(link).query))
    size, seed, score = (int(values[key]) for key in ("size", "seed", "score"))
    elsewhere = Client(cluster.sites[0]).post(
        "attempts", game=values["game"], size=size, seed=seed, claimed_score=score
    )
    assert elsewhere["chart"]["id"] != attempt["chart"]["id"]
    assert elsewhere["chart"]["puzzle"] == attempt["chart"]["puzzle"]
