from django.db.models import QuerySet

from samegrid.challenges.models import Answer, Challenge
from samegrid.errors import NotFound
from samegrid.ids import CHALLENGE_CODE_LENGTH, read_code
from samegrid.players.models import Player

_LISTED = 50


def challenges() -> QuerySet[Challenge]:
    return Challenge.objects.select_related("attempt__player", "attempt__chart")


def challenge_with_code(code: str) -> Challenge:
    challenge = challenges().filter(code=read_code(code, CHALLENGE_CODE_LENGTH)).first()
    if challenge is None:
        raise NotFound("There is no challenge at this address. Part of the link may be missing.")
    return challenge


def sent_by(player: Player) -> list[Challenge]:
    return list(challenges().filter(attempt__player=player).order_by("-created_at")[:_LISTED])


def received_by(player: Player) -> list[Challenge]:
    started = Answer.objects.filter(attempt__player=player).values("challenge")
    return list(challenges().filter(code__in=started).order_by("-created_at")[:_LISTED])


def answer_in(attempt_id: str) -> Answer | None:
    """The challenge that an attempt was last opened from."""
    answers = Answer.objects.filter(attempt_id=attempt_id)
    return (
        answers.select_related("challenge__attempt__player").order_by("-opened_at", "-id").first()
    )
