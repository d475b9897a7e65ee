"""Results reach other players' sockets, and other servers, as they land."""

import time
from urllib.parse import parse_qsl, urlsplit

from tests.support.client import Client, solving_moves, started_race
from tests.support.waiting import eventually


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


def test_a_new_name_reaches_open_boards_and_challenges_and_so_does_a_senders_deletion(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    attempt = ada.post("attempts", game="futoshiki", atlas=9)
    finish_unhurried(ada, attempt)
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    with (
        ben.socket(challenge=code) as challenge,
        ada.socket(leaderboard=attempt["chart"]["id"]) as chart,
        ada.socket(leaderboard="atlas-futoshiki") as atlas,
    ):
        challenge.next("challenge")
        for board in (chart, atlas):
            board.next("leaderboard")
        ada.request("PATCH", "me", json={"name": "Adeline"})
        assert challenge.next("challenge")["challenge"]["player"]["name"] == "Adeline"
        for board in (chart, atlas):
            board.next("leaderboard", lambda m: m["me"]["player"]["name"] == "Adeline")
        ada.post("account/delete")
        gone = challenge.next("error")
        assert (gone["code"], gone["challenge"]) == ("not_found", code)


def test_a_name_that_a_host_hides_leaves_an_open_board(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    race = f"races/{started_race(ada, ben)}"
    attempt = eventually(lambda: ben.get(race)["my_attempt"], "the start")
    finish_unhurried(ben, attempt)
    with ada.socket(leaderboard=attempt["chart"]["id"]) as socket:
        assert socket.next("leaderboard")["entries"][0]["player"]["name"] == "Ben"
        ada.post(f"{race}/hide-name", player=ben.id)
        socket.next("leaderboard", lambda m: m["entries"][0]["player"]["name"] == "Hidden name")


def test_only_members_hear_that_a_club_has_changed(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    club = ada.post("clubs", name="Year 7")
    route, changed = f"clubs/{club['id']}", {"type": "club", "club": club["id"]}
    with ben.socket(club=club["id"]) as socket:
        assert socket.next("error")["code"] == "not_found"
        ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
        socket.send(type="watch", club=club["id"])
        assert socket.next("club") == changed
        for path, name in ((route, "Year 8"), ("me", "Ms A")):
            ada.request("PATCH", path, json={"name": name})
            assert socket.next("club") == changed
        ada.request("DELETE", f"{route}/members/{ben.id}")
        gone = socket.next("error")
        assert (gone["code"], gone["club"]) == ("not_found", club["id"])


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
