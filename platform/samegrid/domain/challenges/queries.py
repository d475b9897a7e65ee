from django.db.models import F, Q, QuerySet

from samegrid.base.errors import NotFound
from samegrid.base.ids import CHALLENGE_CODE_LENGTH, read_code
from samegrid.base.saying import Text
from samegrid.domain.challenges.models import Answer, Challenge
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player

_LISTED = 50


def challenges() -> QuerySet[Challenge]:
    return Challenge.objects.select_related("attempt__player", "attempt__chart")


def answers() -> QuerySet[Answer]:
    """A merge can make sender and receiver one player, who does not answer their own link."""
    return Answer.objects.exclude(challenge__attempt__player=F("attempt__player"))


def challenge_with_code(code: str) -> Challenge:
    challenge = challenges().filter(code=read_code(code, CHALLENGE_CODE_LENGTH)).first()
    if challenge is None:
        raise NotFound(
            Text("There is no challenge at this address. Part of the link may be missing.")
        )
    return challenge


def sent_by(player: Player) -> list[Challenge]:
    return list(challenges().filter(attempt__player=player).order_by("-created_at")[:_LISTED])


def received_by(player: Player) -> list[Challenge]:
    started = answers().filter(attempt__player=player).values("challenge")
    return list(challenges().filter(code__in=started).order_by("-created_at")[:_LISTED])


def answers_by(attempt: Attempt) -> QuerySet[Answer]:
    """To links with a score, the latest first. A first finish answers those opened after it too."""
    own = Q(attempt=attempt)
    if attempt.ranked and attempt.finished:
        own = Q(
            attempt__player=attempt.player_id,
            attempt__chart=attempt.chart_id,
            attempt__goal=attempt.goal,
        )
    verified = Q(
        challenge__puzzle_only=False,
        challenge__attempt__practice_reason="",
        challenge__attempt__held=False,
    )
    scored = answers().filter(own, verified | Q(challenge=None))
    return scored.select_related("challenge__attempt__player").order_by("-opened_at", "-id")


def made_from(attempt: Attempt) -> Challenge | None:
    """The latest, and one with the score before one without."""
    return challenges().filter(attempt=attempt).order_by("puzzle_only", "-created_at").first()


def returned_challenge(attempt: Attempt) -> Challenge | None:
    """The one to whose sender the attempt is a challenge back."""
    return challenges().filter(returns__attempt=attempt).first()


def finish_to_compare(player: Player | None, chart: Chart | None, goal: str) -> Attempt | None:
    """The player's first finish, or else their first in practice."""
    finishes = Attempt.objects.filter(player=player, chart=chart, goal=goal, time_ms__isnull=False)
    return min(finishes, key=lambda each: (not each.ranked, each.started_at), default=None)
