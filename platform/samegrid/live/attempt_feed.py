"""Keeps a player's tabs and devices on the same board."""

from collections.abc import Collection, Mapping

from samegrid.errors import NotFound
from samegrid.events import Event, attempt_topic, race_topic
from samegrid.ids import read_id
from samegrid.live import database
from samegrid.live.feed import Feed
from samegrid.live.peer import Peer, encode
from samegrid.play.models import Attempt
from samegrid.play.queries import NO_SUCH_ATTEMPT, own_attempts
from samegrid.play.snapshots import attempt_json

_NOTHING = -1


def moves_topic(attempt_id: str, race_code: str | None) -> str:
    """A racer's moves go out once, on the race's topic, for rivals and own tabs alike."""
    return race_topic(race_code) if race_code else attempt_topic(attempt_id)


def topics_of(player_id: str, attempt_id: str) -> list[str]:
    """Raises NotFound."""
    for (code,) in (
        own_attempts(player_id).filter(id=read_id(attempt_id)).values_list("entry__race")
    ):
        return list({attempt_topic(attempt_id), moves_topic(attempt_id, code)})
    raise NotFound(NO_SUCH_ATTEMPT)


def _stamp(attempt: Attempt) -> int:
    return attempt.seq + (not attempt.ranked) + (attempt.closed_at is not None)


def _read(attempt_id: str) -> tuple[int, str]:
    attempt = Attempt.objects.select_related("chart").filter(id=attempt_id).first()
    if attempt is None:
        raise NotFound(NO_SUCH_ATTEMPT)
    return _stamp(attempt), encode({"type": "attempt", "attempt": attempt_json(attempt)})


class AttemptFeed(Feed[int]):
    """Each watcher has the stamp of what it knows, from snapshots and from its own moves."""

    def add(self, peer: Peer) -> None:
        self.watchers[peer] = _NOTHING

    async def hear(self, event: Event) -> None:
        if event["type"] == "changed" and event["topic"] == attempt_topic(self.key):
            self.refresh()
        elif event["type"] == "moved" and event["attempt"] == self.key:
            for peer, known in self.watchers.items():
                if event["senders"] == [peer.id] and known != _NOTHING:
                    self.watchers[peer] += event["count"]
                else:
                    self.refresh()

    async def _read_and_tell(self) -> None:
        before = dict(self.watchers)
        stamp, message = await database.reading.run(_read, self.key)
        for peer, known in before.items():
            if peer not in self.watchers:
                continue
            if self.watchers[peer] != known:
                # It has had an ack meanwhile, and this snapshot might take that move back.
                self.refresh()
            elif known != stamp:
                self.watchers[peer] = stamp
                await peer.send_text(message, self.key)

    @property
    def stamp(self) -> int:
        return min(self.watchers.values(), default=_NOTHING)

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        return {attempt.id: _stamp(attempt) for attempt in Attempt.objects.filter(id__in=keys)}
