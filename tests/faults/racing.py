"""A race that is under way when a fault strikes, and the audit that follows every fault."""

from contextlib import ExitStack

from tests.support.client import Client, solving_moves, started_race
from tests.support.waiting import eventually

OPENING = 5
"""The moves that each racer has had acknowledged before the fault."""


class Racer(Client):
    """Does what docs/api.md asks of a client: it sends again whatever was not acknowledged."""

    def __init__(self, site, name, sockets):
        super().__init__(site, name)
        self._sockets = sockets
        self._links = []

    def connect(self, code):
        self.link = self._sockets.enter_context(self.socket(race=code))
        self._links.append(self.link)
        race = self.link.race(lambda race: race["my_attempt"])
        self.attempt = race["my_attempt"]
        self.moves = solving_moves(self.attempt)
        return race

    @property
    def acks(self):
        heard = (message for link in self._links for message in link.received)
        return [message for message in heard if message["type"] == "ack"]

    @property
    def acknowledged(self):
        return max((ack["seq"] for ack in self.acks), default=0)

    def send_up_to(self, last):
        """Waits for no answer."""
        for seq in range(self.acknowledged + 1, last + 1):
            self.link.move(self.attempt, seq, self.moves[seq - 1])

    def play_up_to(self, last):
        done = self.acknowledged
        return self.link.play(self.attempt, self.moves[done:last], after=done)

    def finish(self):
        return self.play_up_to(len(self.moves))["result"]

    def try_next_move(self):
        """The error that it gets, or None for an ack."""
        seq = self.acknowledged + 1
        self.send_up_to(seq)
        return self.link.next(("ack", "error"), lambda answer: answer["seq"] == seq).get("code")

    def keep_trying(self):
        eventually(lambda: self.try_next_move() is None, "a move to be stored")

    def share_a_new_chart(self):
        """Asks for a chart and a card, and returns the card's address."""
        attempt = self.post("attempts", game="futoshiki", size=4)
        code = self.post("challenges", attempt=attempt["id"], puzzle_only=True)["code"]
        return f"/c/{code}/card.png"

    def final_view(self):
        views = [message["race"] for message in self.link.received if message["type"] == "race"]
        return views[-1] if views[-1]["state"] == "finished" else self.link.race_in("finished")

    def sees(self, rival):
        self.link.next("progress", lambda progress: progress["seq"] >= rival.acknowledged)


def _outcomes(race):
    return [(entry["id"], entry["rank"], entry["result"]) for entry in race["players"]]


class LiveRace(ExitStack):
    """Ada is on the rig's first server, and Ben on its second."""

    def __init__(self, rig, **settings):
        super().__init__()
        self.rig = rig
        self.ada, self.ben = self.racers = [
            Racer(site, name, self) for site, name in zip(rig.sites, ("Ada", "Ben"), strict=True)
        ]
        self.code = started_race(*self.racers, **{"size": 5, **settings})
        rig.advance(3)
        for racer in self.racers:
            racer.connect(self.code)
            racer.play_up_to(OPENING)

    def stored_moves(self, racer):
        """Fails unless they are the racer's own, once each, and hold all that was acknowledged."""
        mine = f"attempt_id = '{racer.attempt['id']}'"
        numbers = self.rig.rows(f"SELECT seq FROM play_move WHERE {mine} ORDER BY seq")
        assert numbers == [(seq,) for seq in range(1, len(numbers) + 1)]
        assert len(numbers) >= racer.acknowledged
        return len(numbers)

    def finish(self):
        self.rig.advance(10)  # Or the times would be held as too quick.
        for racer in self.racers:
            if racer.acknowledged < len(racer.moves):
                racer.finish()
        return self.audit()

    def audit(self):
        """Every socket, every server and the database tell one story. Returns the standings."""
        end = self.ada.final_view()
        for racer, entry in zip(self.racers, end["players"], strict=True):
            assert _outcomes(racer.final_view()) == _outcomes(end)
            assert _outcomes(racer.get(f"races/{self.code}")) == _outcomes(end)
            attempt = racer.get(f"attempts/{racer.attempt['id']}")
            assert attempt["moves"] == racer.moves[: self.stored_moves(racer)]
            assert attempt["ranked"]
            results = [ack["result"] for ack in racer.acks if ack["result"]]
            assert (results or [None]) == [entry["result"]] * max(len(results), 1)
            firsts = f"SELECT time_ms FROM play_firstfinish WHERE player_id = '{racer.id}'"
            assert self.rig.rows(firsts) == [(result["time_ms"],) for result in results[:1]]
        return [entry["rank"] for entry in end["players"]]
