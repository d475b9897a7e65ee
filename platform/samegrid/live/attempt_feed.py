"""Keeps a player's tabs and devices on the same board."""

from collections.abc import Collection, Mapping

from samegrid.errors import NotFound
from samegrid.events import Event, attempt_topic, race_topic
from samegrid.ids import read_id
from samegrid.live.feed import Feed
from samegrid.live.gathered import Gathered
from samegrid.live.peer import Peer, encode
from samegrid.play.models import Attempt
from samegrid.play.queries import NO_SUCH_ATTEMPT, started_attempts
from samegrid.play.snapshots import attempts_json

_NOTHING = -1


def moves_topic(attempt_id: str, race_code: str | None) -> str:
    """A racer's moves go out once, on the race's topic, for rivals and own tabs alike."""
    return race_topic(race_code) if race_code else attempt_topic(attempt_id)


@Gathered
def _owner_and_race(ids: Collection[str]) -> dict[str, tuple[str, str | None]]:
    found = started_attempts().filter(id__in=ids).values_list("id", "player", "entry__race")
    return {attempt_id: (owner, code) for attempt_id, owner, code in found}


async def topics_of(player_id: str, attempt_id: str) -> list[str]:
    """Raises NotFound."""
    owner, code = await _owner_and_race(read_id(attempt_id)) or (None, None)
    if owner != player_id:
        raise NotFound(NO_SUCH_ATTEMPT)
    return list({attempt_topic(attempt_id), moves_topic(attempt_id, code)})


def _stamp(seq: int, practice_reason: str, closed_at: int | None) -> int:
    return seq + bool(practice_reason) + (closed_at is not None)


@Gathered
def _stamped_message(ids: Collection[str]) -> dict[str, tuple[int, str]]:
    attempts = list(Attempt.objects.filter(id__in=ids).select_related("chart"))
    return {
        attempt.id: (
            _stamp(attempt.seq, attempt.practice_reason, attempt.closed_at),
            encode({"type": "attempt", "attempt": shown}),
        )
        for attempt, shown in zip(attempts, attempts_json(attempts), strict=True)
    }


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
        if not (found := await _stamped_message(self.key)):
            raise NotFound(NO_SUCH_ATTEMPT)
        stamp, message = found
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
        stored = Attempt.objects.filter(id__in=keys).values_list(
            "id", "seq", "practice_reason", "closed_at"
        )
        return {key: _stamp(seq, reason, closed_at) for key, seq, reason, closed_at in stored}
