"""Keeps a player's tabs and devices on the same board."""

from collections.abc import Collection, Mapping

from samegrid.base.encoding import encode
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.domain.clubs.attempts import attempts_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import NO_SUCH_ATTEMPT, started_attempts
from samegrid.domain.play.topics import attempt_topic
from samegrid.infra.events import Event
from samegrid.infra.loop.batch_loader import BatchLoader
from samegrid.infra.rows import Among
from samegrid.web.socket.feeds.feed import Feed, Watch
from samegrid.web.socket.open_socket import OpenSocket

_NOTHING = -1
_STAMPED = ("seq", "practice_reason", "closed_at", "pending", "held", "paused_at", "paused_ms")


@BatchLoader
def _owner_of(ids: Collection[str]) -> dict[str, str]:
    return dict(started_attempts().filter(id__in=ids).values_list("id", "player"))


async def open_feed(watch: Watch) -> "AttemptFeed":
    if await _owner_of(read_id(watch.key)) != watch.socket.player_id:
        raise NotFound(NO_SUCH_ATTEMPT)
    watch.socket.conflicted.discard(watch.key)
    return AttemptFeed(watch.key)


def _stamp(
    seq: int,
    practice_reason: str,
    closed_at: int | None,
    pending: bool,
    held: bool,
    paused_at: int | None,
    paused_ms: int,
) -> int:
    standing = bool(practice_reason) + (closed_at is not None) + 2 * pending + 4 * held
    return seq + standing + (paused_at or 0) + paused_ms


@BatchLoader
def _stamped_message(ids: Collection[str]) -> dict[str, tuple[int, str]]:
    attempts = list(Attempt.objects.filter(id__in=ids).prefetch_related("chart"))
    return {
        attempt.id: (
            _stamp(*(getattr(attempt, field) for field in _STAMPED)),
            encode({"type": "attempt", "attempt": shown}),
        )
        for attempt, shown in zip(attempts, attempts_json(attempts), strict=True)
    }


class AttemptFeed(Feed[int]):
    """Each watcher has the stamp of what it knows, from snapshots and from its own moves."""

    def __init__(self, attempt_id: str) -> None:
        super().__init__(attempt_id, [attempt_topic(attempt_id)])

    def add(self, socket: OpenSocket) -> None:
        self.watchers[socket] = _NOTHING

    async def hear(self, event: Event) -> None:
        if event["type"] == "told_pending" or event.get("resend"):
            # The verdict may have overtaken that ack, or a club has ruled. No stamp shows those.
            self.watchers.update(dict.fromkeys(self.watchers, _NOTHING))
        for socket, known in self.watchers.items():
            if event["type"] == "moved" and event["senders"] == [socket.id] and known != _NOTHING:
                self.watchers[socket] += event["count"]
            else:
                self.refresh()

    async def _read_and_tell(self) -> None:
        before = dict(self.watchers)
        if not (found := await _stamped_message(self.key)):
            raise NotFound(NO_SUCH_ATTEMPT)
        stamp, message = found
        for socket, known in before.items():
            if socket not in self.watchers:
                continue
            if self.watchers[socket] != known:
                # It has had an ack meanwhile, and this snapshot might take that move back.
                self.refresh()
            elif known != stamp:
                self.watchers[socket] = stamp
                await socket.send_text(message, self.key)

    @property
    def stamp(self) -> int:
        return min(self.watchers.values(), default=_NOTHING)

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        stored = Attempt.objects.filter(Among("id", keys)).values_list("id", *_STAMPED)
        return {key: _stamp(*fields) for key, *fields in stored}
