"""A tournament that is under way when a fault strikes, and the audit that follows."""

from contextlib import ExitStack
from fractions import Fraction

from tests.support.client import Client, solving_moves
from tests.support.waiting import eventually

BREAK_S = 600
_ROUND = {"game": "futoshiki", "size": 4, "difficulty": "easy", "time_limit_s": 3600}


class Entrant(Client):
    def watch(self, code, sockets):
        self.link = sockets.enter_context(self.socket(tournament=code))

    def shown(self, where):
        return self.link.next("tournament", lambda news: where(news["tournament"]))["tournament"]

    def take_puzzle(self, number):
        self.attempt = self.shown(lambda t: t["round"] == number and t["my_attempt"])["my_attempt"]
        self.moves, self.acknowledged = solving_moves(self.attempt), self.attempt["seq"]

    def play_up_to(self, last):
        ack = self.link.play(self.attempt, self.moves[self.acknowledged : last], self.acknowledged)
        self.acknowledged = last
        return ack


class LiveCup(ExitStack):
    """Ada and Ben play on the rig's first server. Nobody touches it after its start."""

    def __init__(self, rig, rounds):
        super().__init__()
        self.rig, self.site = rig, rig.sites[0]
        self.ada, self.ben = self.players = [Entrant(self.site, name) for name in ("Ada", "Ben")]
        settings = {"format": "rounds", "rounds": [_ROUND] * rounds, "break_s": BREAK_S}
        self.code = self.ada.post("tournaments", name="Cup", **settings)["code"]
        self.path = f"tournaments/{self.code}"
        self.times = [{} for _ in range(rounds)]
        """Each round's finishes, as they were acknowledged."""
        self.ben.post(f"{self.path}/join")
        self._watch()
        self.ada.post(f"{self.path}/start")

    def _watch(self):
        for player in self.players:
            player.watch(self.code, self)

    def come_back(self, after_s):
        self.rig.advance(after_s)
        self.site.start()
        self._watch()

    def stored(self):
        """Its step and round. Unlike a request, this does not move it on."""
        mine = f"code = '{self.code}'"
        return self.rig.rows(f"SELECT step, round FROM tournaments_tournament WHERE {mine}")[0]

    def await_step(self, step, number):
        eventually(lambda: self.stored() == (step, number), f"{step} {number}")

    def take_puzzles(self, number):
        self.round = number
        for player in self.players:
            player.take_puzzle(number)

    def finish(self, *players):
        for player in players:
            self.rig.advance(10)
            result = player.play_up_to(len(player.moves))["result"]
            self.times[self.round - 1][player.id] = result["time_ms"]

    def audit(self):
        """The table is what the acknowledged finishes make it. Returns the tournament."""
        expected = {player.id: (0, 0) for player in self.players}
        for times in self.times:
            for key, time_ms in times.items():
                points = int(Fraction(100 * min(times.values()), time_ms) + Fraction(1, 2))
                expected[key] = (expected[key][0] + max(10, points), expected[key][1] + time_ms)
        shown = self.ada.get(self.path)
        rows = shown["standings"]
        assert {row["player"]["id"]: (row["points"], row["time_ms"]) for row in rows} == expected
        return shown

    def audit_the_end(self):
        """Each round was one race on one chart, which each player was given once and finished."""
        ends = [player.shown(lambda t: t["state"] == "finished") for player in self.players]
        standings = self.audit()["standings"]
        assert [end["standings"] for end in ends] == [standings] * len(ends)
        assert {len(times) for times in self.times} == {len(self.players)}
        charts = f"SELECT chart_id FROM tournaments_stage WHERE tournament_id = '{self.code}'"
        races = self.rig.rows(f"SELECT state FROM races_race WHERE chart_id IN ({charts})")
        assert races == [("finished",)] * len(self.times)
        attempts = f"SELECT COUNT(*) FROM play_attempt WHERE scoreboard = '{self.code}'"
        by_round = self.rig.rows(f"{attempts} GROUP BY chart_id")
        assert by_round == [(len(self.players),)] * len(self.times)
