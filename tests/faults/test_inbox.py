"""kill -9 of a server, and then of the worker, while each is making items for inboxes."""

from concurrent.futures import ThreadPoolExecutor, wait

import psutil

from samegrid.domain.inbox.models import Kind
from tests.faults.processes import is_gone
from tests.support.client import Client, solving_moves
from tests.support.friends import befriend, items
from tests.support.waiting import eventually

PUZZLE = {"game": "futoshiki", "size": 4, "seed": 1}
STOPPED = "FROM pg_locks WHERE NOT granted AND relation = 'inbox_item'::regclass"


def finish(rig, player, after_s, **request):
    attempt = player.post("attempts", **request)
    rig.advance(after_s)
    with player.socket(attempt=attempt["id"]) as socket:
        socket.finish(attempt)
    return attempt


def challenge_of(rig, player):
    return player.post("challenges", attempt=finish(rig, player, 600, **PUZZLE)["id"])["code"]


def ended_rush(player, **request):
    """The route that sends it, and the code in its link."""
    code = player.post("rushes", **request)["code"]
    player.post(f"tournaments/{code}/end")
    sending = f"rushes/{code}/challenge"
    return sending, player.post(sending)["challenge_url"].rpartition("/")[2]


class Events:
    """One of each kind, ready to happen. No two share a player, so none waits for another."""

    def __init__(self, rig):
        self._rig, self._senders, self.requests, self.owed = rig, [], [], {}
        self._friend_request()
        self._invitation()
        self._challenge()
        self._answer()
        self._club_puzzle()
        self._club_tournament()
        self._rushes()
        self._tournament()

    def _pair(self, kind):
        sender, receiver = (Client(self._rig.sites[0], name) for name in ("Ada", "Ben"))
        self._senders.append(sender)
        receiver.site = self._rig.sites[1]
        self.owed[receiver] = [(kind, "Ada")]
        return sender, receiver

    def _friend_request(self):
        ada, ben = self._pair("friend_request")
        finish(self._rig, ada, 60, challenge=challenge_of(self._rig, ben))
        eventually(lambda: items(ben), "the answer that lets her ask")
        self.owed[ben].append(("challenge_reply", "Ada"))
        self.requests.append(lambda: ada.post("friends", player=ben.id))

    def _invitation(self):
        ada, ben = self._pair("race_invite")
        befriend(ada, ben)
        code = ada.post("races", game="futoshiki", size=4)["code"]
        self.requests.append(lambda: ada.post(f"races/{code}/invite", player=ben.id))

    def _challenge(self):
        ada, ben = self._pair("challenge")
        befriend(ada, ben)
        code = challenge_of(self._rig, ada)
        self.requests.append(lambda: ada.post(f"challenges/{code}/send", player=ben.id))

    def _answer(self):
        """One finish answers a challenge, and beats a friend."""
        ada, ben = self._pair("challenge_reply")
        befriend(ada, slower := Client(self._rig.sites[1], "Cy"))
        self.owed[slower] = [("time_beaten", "Ada")]
        finish(self._rig, slower, 3000, **PUZZLE)
        self._answerer = ada
        self._attempt = ada.post("attempts", challenge=challenge_of(self._rig, ben))

    def _club_puzzle(self):
        ada, ben = self._pair("club_puzzle")
        club = ada.post("clubs", name="Year 9")
        ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
        task = {**PUZZLE, "closes_at": self._attempt["server_now"] + 24 * 3600 * 1000}
        self.set_puzzle = lambda: ada.post(f"clubs/{club['id']}/charts", **task)

    def _club_tournament(self):
        ada, ben = self._pair("club_tournament")
        club = ada.post("clubs", name="Year 10")
        ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
        self.hold_cup = lambda: ada.post("tournaments", name="Cup", format="rush", club=club["id"])

    def _rushes(self):
        """On one ladder, which is long enough to outlast the call for the tournament."""
        ada, ben = self._pair("rush_challenge")
        befriend(ada, ben)
        sending, link = ended_rush(ada, game="futoshiki", duration_s=600)
        self.requests.append(lambda: ada.post(sending, player=ben.id))
        answerer, sender = self._pair("rush_reply")
        _, passed_on = ended_rush(sender, challenge=link)
        reply = answerer.post("rushes", challenge=passed_on)["code"]
        self.requests.append(lambda: answerer.post(f"tournaments/{reply}/end"))

    def _tournament(self):
        ada, ben = self._pair("tournament_start")
        self.owed[ben] = [("tournament_start", None)]
        starts_at = self._answerer.get(f"attempts/{self._attempt['id']}")["server_now"] + 600_000
        cup = {"name": "Cup", "format": "rounds", "rounds": [{"game": "futoshiki", "size": 4}]}
        ben.post(f"tournaments/{ada.post('tournaments', **cup, starts_at=starts_at)['code']}/join")

    def send_answer(self):
        """Every move, as a page does that has seen no acknowledgement."""
        with self._answerer.socket(attempt=self._attempt["id"]) as socket:
            socket.play(self._attempt, solving_moves(self._attempt))

    def move_to(self, site):
        for sender in self._senders:
            sender.site = site

    def inboxes(self):
        return {receiver: items(receiver) for receiver in self.owed}


def test_each_event_makes_one_item_although_its_server_and_then_the_worker_are_killed(fleet):
    events = Events(fleet)
    assert {kind for owed in events.owed.values() for kind, _ in owed} == {*Kind.values}
    before = events.inboxes()
    doomed, survivor = fleet.sites
    happenings = [*events.requests, events.set_puzzle, events.hold_cup, events.send_answer]

    with ThreadPoolExecutor(len(happenings)) as threads:
        with fleet.holding("inbox_item", "SHARE") as stopped:
            fleet.advance(400)  # To the call for the tournament.
            cut_off = [threads.submit(happening) for happening in happenings]
            stopped(len(happenings) + 1)
            doomed.kill()
            wait(cut_off)
            # PostgreSQL would not notice that its clients were dead until they had the lock.
            waited = fleet.rows(f"SELECT pid, pg_terminate_backend(pid, 60000) {STOPPED}")
            dead = {pid for pid, _ in waited}
            eventually(
                lambda: {pid for (pid,) in fleet.rows(f"SELECT pid {STOPPED}")} - dead,
                "the worker to take over",
            )
            processes = psutil.Process(fleet.worker.process.pid).children(recursive=True)
            fleet.worker.kill()
            eventually(lambda: all(map(is_gone, processes)), "the worker's processes to end")
        try:
            assert events.inboxes() == before
        finally:
            fleet.worker.start()

    # An invitation and a challenge commit with their items, so their senders got no answer and
    # must ask again. The rest had been stored, and arrive by themselves.
    asked_again = {"race_invite", "challenge", "rush_challenge"}
    unasked = {
        receiver: [item for item in owed if item[0] not in asked_again]
        for receiver, owed in events.owed.items()
    }
    eventually(lambda: not fleet.rows("SELECT 1 FROM announcements_delivery"), "the listeners")
    assert events.inboxes() == unasked

    for site in (survivor, doomed.start()):
        events.move_to(site)
        for happening in (*events.requests, events.send_answer):
            happening()
    eventually(lambda: not fleet.rows("SELECT 1 FROM announcements_delivery"), "the listeners")
    assert events.inboxes() == events.owed
