from collections.abc import Collection
from datetime import date

from django.db.models import QuerySet

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import CHALLENGE_CODE_LENGTH, read_code
from samegrid.base.saying import Text
from samegrid.domain.blocks.queries import blocked_by
from samegrid.domain.rushes.models import Ladder, Run

BEST_FIRST = ("-solved", "time_ms", "player_id")
_REPLIES_LISTED = 50


def _runs() -> QuerySet[Run]:
    return Run.objects.select_related("ladder", "player")


def own_run(player_id: str, code: str) -> Run:
    if run := _runs().filter(tournament=read_code(code), player=player_id).first():
        return run
    raise NotFound(Text("You have no Rush with that code."))


def run_on(ladder: Ladder, player_id: str) -> Run | None:
    return _runs().filter(ladder=ladder, player=player_id).first()


def climbers_among(player_ids: Collection[str], code: str, player_id: str) -> set[str]:
    """Those who have had their try at the ladder of that player's run."""
    ladder = Run.objects.filter(tournament=read_code(code), player=player_id).values("ladder")
    theirs = Run.objects.filter(ladder__in=ladder, player__in=player_ids)
    return set(theirs.values_list("player", flat=True))


def daily_run(day: date, player_id: str) -> Run | None:
    return _runs().filter(ladder__day=day, player=player_id).first()


def runs_under_way(player_id: str) -> QuerySet[Run]:
    return _runs().filter(player=player_id, over=False, tournament__ends_at__gt=clock.now())


def latest_run_alone(player_id: str) -> Run | None:
    alone = _runs().filter(player=player_id, ladder__day=None, answers=None)
    return alone.order_by("-started_at").first()


def challenge_with_link(link: str) -> Run:
    shared = _runs().filter(player__kept_from_sharing=False)
    if run := shared.filter(link=read_code(link, CHALLENGE_CODE_LENGTH)).first():
        return run
    raise NotFound(Text("There is no such Rush challenge. Ask your friend for the link again."))


def replies_to(sent: Run) -> list[Run]:
    """The best of them, without those whom the sender has blocked."""
    replies = _runs().filter(answers=sent, over=True).exclude(player__in=blocked_by(sent.player_id))
    return list(replies.order_by(*BEST_FIRST)[:_REPLIES_LISTED])


def best_before(run: Run) -> Run | None:
    """The personal best that it set out to beat."""
    ladder = run.ladder
    alike = _scored(run.player_id).filter(ladder__game=ladder.game)
    return alike.filter(ladder__duration_s=ladder.duration_s, started_at__lt=run.started_at).first()


def personal_bests(player_id: str) -> list[Run]:
    """One for each game and length that they have scored in."""
    rows = _scored(player_id).values_list("ladder__game", "ladder__duration_s", "pk")
    bests = {(game, duration_s): code for game, duration_s, code in rows.reverse()}
    return list(_runs().filter(pk__in=bests.values()).order_by("ladder__duration_s"))


def _scored(player_id: str) -> QuerySet[Run]:
    return _runs().filter(player=player_id, solved__gt=0).order_by(*BEST_FIRST)
