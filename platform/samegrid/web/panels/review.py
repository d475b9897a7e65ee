"""A finish's review, as its result and its replay show it."""

from typing_extensions import TypedDict

from samegrid.domain.hints.serializers import NamedJson, named_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.reviews.queries import review_of
from samegrid.domain.reviews.serializers import ReviewedMoveJson, marks_json

_SHARES_SHOWN = 2


class TimeShareJson(NamedJson):
    think_ms: int


class ReviewPanelJson(TypedDict):
    carried_on: bool
    """From an earlier attempt, whose moves have no times here."""
    shares: list[TimeShareJson]
    """Where most of the time went."""
    mistakes: list[ReviewedMoveJson]
    guesses: list[ReviewedMoveJson]
    learn: NamedJson | None


def review_panel(finish: Attempt) -> ReviewPanelJson:
    review, game = review_of(finish), finish.chart.game
    return {
        "carried_on": finish.continues_id is not None,
        "shares": [
            {**named_json(game, share.technique), "think_ms": share.think_ms}
            for share in review.shares[:_SHARES_SHOWN]
        ],
        "mistakes": marks_json(review.mistakes),
        "guesses": marks_json(review.guesses),
        "learn": named_json(game, review.learn) if review.learn else None,
    }
