"""Who may watch which attempt."""

from typing import Literal

from samegrid.base import clock
from samegrid.base.errors import Forbidden, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.play.actions.watching import admit_to_boards
from samegrid.domain.play.contests import Contest, contest_barring
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.reviews.queries import require_reviewable

Access = Literal["open", "spoils", "closed"]

_CLOSED = Text("This replay is closed until you finish the puzzle, or its race or contest is over.")


def watchable_attempt(attempt_id: str, viewer: Player | None) -> Attempt:
    """One's own, or anyone's that has ended: with a finish, or with its race."""
    now = clock.now()
    started = Attempt.objects.filter(id=read_id(attempt_id), started_at__lte=now)
    attempt = started.select_related("chart", "player").first()
    if attempt and (attempt.player == viewer or attempt.finished):
        return attempt
    if attempt and attempt.deadline and attempt.is_closed(now):
        return attempt
    raise NotFound(Text("There is no such replay."))


def is_being_raced(attempt: Attempt) -> bool:
    """Whether anyone is still solving in the race that the attempt belongs to, or may yet be given
    its chart on a scoreboard."""
    chart = attempt.chart
    if (
        clock.now() < chart.secret_until
        and chart.attempts.filter(scoreboard__isnull=False).exists()
    ):
        return True
    return Attempt.objects.open(clock.now()).filter(entry__race__entries__attempt=attempt).exists()


def refuse_while_raced(attempt: Attempt) -> None:
    """Keeps the attempt's puzzle from anyone who might pass it to a racer."""
    if is_being_raced(attempt):
        raise WrongState(
            Text("This puzzle is still being raced. Try again when the race ends."), "racing"
        )


def contest_closing(attempt: Attempt, viewer: Player | None) -> Contest | None:
    return contest_barring(viewer.id if viewer else "", attempt.chart)


def access_to(attempt: Attempt, viewer: Player | None) -> Access:
    if attempt.player == viewer:
        return "open"
    chart, now = attempt.chart, clock.now()
    theirs = Attempt.objects.filter(player=viewer, chart__fingerprint=chart.fingerprint)
    if theirs.open(now).filter(deadline__isnull=False).exists():
        return "closed"
    if contest_closing(attempt, viewer):
        return "closed"
    if theirs.filter(time_ms__isnull=False).exists():
        return "open"
    if viewer and viewer.kept_from_reveal:
        return "closed"
    return "closed" if now < chart.secret_until or is_being_raced(attempt) else "spoils"


def playable_replay(attempt_id: str, player: Player) -> Attempt:
    """One whose chart the player could see by watching, and so may as well play first."""
    attempt = watchable_attempt(attempt_id, player)
    if access_to(attempt, player) == "closed":
        raise Forbidden(_CLOSED, "closed")
    return attempt


def begin_watching(attempt: Attempt, viewer: Player, *, to_rule: bool = False) -> None:
    """Raises Forbidden. From here on the chart is `seen` for the viewer.

    Whoever is there `to_rule` on a finish need not wait for its contest to close.
    """
    if attempt.player == viewer:
        return
    to_rule &= attempt.finished
    is_closed = access_to(attempt, viewer) == "closed" and not to_rule
    if is_closed or not admit_to_boards(attempt.chart, [viewer.id], to_rule=to_rule):
        raise Forbidden(_CLOSED, "closed")


def finish_to_review(attempt_id: str, viewer: Player, *, to_rule: bool) -> Attempt:
    """A review tells what a replay shows, so it has the same readers at the same cost."""
    finish = watchable_attempt(attempt_id, viewer)
    require_reviewable(finish)
    begin_watching(finish, viewer, to_rule=to_rule)
    return finish
