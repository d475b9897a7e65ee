"""A club's tournaments, inside the test's own process."""

from datetime import UTC, datetime

from tests.platform.domain.tournaments.conftest import SMALL, conduct, solve

ROUNDS = {"format": "rounds", "rounds": [SMALL]}
RUSH = {"format": "rush", "games": ["futoshiki"], "duration_s": 60}


def instant(written):
    return round(datetime.fromisoformat(written).timestamp() * 1000)


def in_utc(ms):
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%F %R}"


class CupClub:
    def __init__(self, clock, owner, *members):
        self.clock, self.owner = clock, owner
        made = owner.post("clubs", name="Chess club")
        self.id, self.path = made["id"], f"clubs/{made['id']}"
        self.invite = made["invite_url"].rpartition("/")[2]
        for member in members:
            member.post("clubs/join", invite=self.invite)

    def hold(self, by=None, **settings):
        """Its code."""
        plan = {"name": "Cup", "club": self.id, "organiser_plays": False}
        plan |= settings if "format" in settings else ROUNDS | settings
        return (by or self.owner).post("tournaments", **plan)["code"]

    def repeat(self, first, zone="Europe/London", **settings):
        code = self.hold(starts_at=instant(first), **settings)
        return self.owner.post(f"{self.path}/repeats", tournament=code, zone=zone)

    def coming(self):
        return self.owner.get(f"{self.path}/tournaments")["coming"]

    def play(self, code, *finishers, idle=(), by=None):
        """To its end. They each solve one puzzle, in that order. Returns their attempts."""
        path = f"tournaments/{code}"
        for player in (*finishers, *idle):
            player.post(f"{path}/join")
        if start := self.owner.get(path)["starts_at"]:
            self.clock.ms = max(self.clock.ms, start - 3000)
            conduct()
        else:
            (by or self.owner).post(f"{path}/start")
        self.clock.advance(3)
        conduct()
        attempts = []
        for player in finishers:
            self.clock.advance(10)
            attempts.append(solve(player, path))
        self.clock.advance(SMALL["time_limit_s"] + 1)
        conduct()
        return attempts
