"""A site with one of everything, and the four kinds of caller."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from string import Template
from unittest.mock import patch

from django.db import transaction
from django.test import Client

from samegrid.domain.rushes import ladders
from samegrid.infra.processes import kept
from tests.support.passkeys import Device
from tests.support.rushes import short_ladder

ROLES = ("stranger", "spectator", "rival", "owner")
PASSWORD = "seven blue kettles"
SMALL = {"game": "futoshiki", "size": 4}
CUP = {"name": "Cup", "format": "rounds", "rounds": [SMALL]}
SEASON = {"name": "Spring", "first_day": "2027-01-01", "last_day": "2027-03-31", "best": 3}


class World:
    """The owner hosts the races, owns the club and the attempts, and has an account. The rival is
    in the races and the club. The spectator is a player with no part in any of it, and the stranger
    is no player at all."""

    def __init__(self, new_player, clock):
        self.players = {role: new_player(role.title(), by_cookie=True) for role in ROLES[1:]}
        owner, rival = self.players["owner"], self.players["rival"]
        login = {"username": "olive", "password": PASSWORD, "email": "olive@example.org"}
        account = owner.post("account", **login)

        def race(*, started):
            code = owner.post("races", **SMALL, time_limit_s=3600)["code"]
            rival.post(f"races/{code}/join")
            if started:
                owner.post(f"races/{code}/start")
                clock.advance(3)
            return code

        finished = owner.open(size=4, seed=1)
        owner.finish(finished)
        rival.open(size=4, seed=1)
        over = race(started=True)
        for racer in (owner, rival):
            racer.post(f"races/{over}/resign")
        running = race(started=True)
        club = owner.post("clubs", name="Form 5")
        invite = club["invite_url"].rpartition("/")[2]
        rival.post("clubs/join", invite=invite)
        closes_at = clock.ms + 3_600_000
        club = owner.post(f"clubs/{club['id']}/charts", **SMALL, seed=3, closes_at=closes_at)
        friend_link = owner.get("friends")["invite_url"].rpartition("/")[2]
        rival.post("friends", invite=friend_link)
        cup = owner.post("tournaments", **CUP)["code"]
        rival.post(f"tournaments/{cup}/join")
        [pupil] = owner.post(f"clubs/{club['id']}/pupils", names=["Pia"])["pupils"]
        in_the_club = f"clubs/{club['id']}"
        weekly = owner.post("tournaments", **CUP, club=club["id"], starts_at=closes_at)["code"]
        with patch.object(ladders, "draw_ladder", partial(short_ladder, rungs=1)):
            rush = owner.post("rushes")["code"]
        owner.post(f"tournaments/{rush}/end")
        self.names = {
            "weekly": weekly,
            "repeat": owner.post(f"{in_the_club}/repeats", tournament=weekly, zone="UTC")["id"],
            "season": owner.post(f"{in_the_club}/seasons", **SEASON)["id"],
            "rush": rush,
            "rush_link": owner.post(f"rushes/{rush}/challenge")["challenge_url"].split("/")[-1],
            "friend_link": friend_link,
            "cup": cup,
            "cup_of_club": owner.post("tournaments", **CUP, club=club["id"])["code"],
            "owner": owner.id,
            "rival": rival.id,
            "token": owner.get("tokens")["tokens"][0]["id"],
            "guest_key": rival.post("account/link")["url"].rpartition("/")[2],
            "recovery": account["recovery_code"],
            "passkey": Device().add_to(owner, password=PASSWORD)["id"],
            "solo": owner.open(size=4, seed=2)["id"],
            "finished": finished["id"],
            "chart": finished["chart"]["id"],
            "challenge": owner.post("challenges", attempt=finished["id"])["code"],
            "lobby": race(started=False),
            "running": running,
            "racing": owner.get(f"races/{running}")["my_attempt"]["id"],
            "over": over,
            "room": owner.post(f"races/{race(started=False)}/room")["room"]["code"],
            "club": club["id"],
            "invite": invite,
            "join_code": club["join_code"],
            "pupil": pupil["player"]["id"],
            "card_key": pupil["card"]["url"].rpartition("#")[2],
            "card_code": pupil["card"]["code"],
            "closes_at": closes_at,
            "task": club["set_charts"][0]["id"],
            "day": datetime.fromtimestamp(clock.ms / 1000, UTC).date().isoformat(),
        }

    def fill(self, text):
        """Puts this world's ids in place of `$solo`, `$lobby` and the rest."""
        text = text.replace('"$closes_at"', "$closes_at")  # It is a number.
        return Template(text).safe_substitute(self.names)

    def browser(self, role, **options):
        browser = Client(**options)
        if role != "stranger":
            cookies = self.players[role].http.cookies
            browser.cookies.load({name: cookie.value for name, cookie in cookies.items()})
        return browser

    def ask(self, browser, request, body=None, content_type="application/json", **options):
        method, path = self.fill(request).split()
        data = "" if method == "GET" else self.fill(json.dumps(body or {}))
        with self.unchanged():
            return browser.generic(method, path, data, content_type, **options)

    @staticmethod
    @contextmanager
    def unchanged():
        kept.forget_all()
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
