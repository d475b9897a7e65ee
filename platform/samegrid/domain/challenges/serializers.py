"""Challenges as anyone with the link sees them: never with a clue, a digit or a seed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from django.db.models import Q
from typing_extensions import TypedDict

from samegrid.domain.blocks.queries import blocked_by
from samegrid.domain.challenges.comparison import ComparisonJson, compare
from samegrid.domain.challenges.models import Challenge
from samegrid.domain.challenges.portable import PortableChallenge
from samegrid.domain.challenges.queries import answers
from samegrid.domain.challenges.winning import Measure
from samegrid.domain.charts.serializers import public_seed
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import first_finishes
from samegrid.domain.play.serializers import ResultJson, result_json
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.names import owners_of


class ReplyJson(TypedDict):
    player: PlayerJson
    result: ResultJson | None
    comparison: ComparisonJson | None


class ChallengeJson(TypedDict):
    code: str
    url: str
    card_url: str
    portable_url: str | None
    game: str
    size: int
    difficulty: str
    goal: str
    chart: str
    attempt: str | None
    """The finish to race as a ghost or to replay."""
    player: PlayerJson
    score: int | None
    time_ms: int | None
    by: Measure
    created_at: int
    replies: list[ReplyJson]


def challenges_json(
    listed: Sequence[Challenge], viewer_id: str | None, site_url: str
) -> list[ChallengeJson]:
    """The sender sees every reply; anyone else sees only their own."""
    replies = _replies_to(listed, viewer_id)
    sent = [challenge.attempt for challenge in listed]
    owners = owners_of([*sent, *chain.from_iterable(replies.values())])
    return [_one(each, replies[each.code], owners, viewer_id, site_url) for each in listed]


def challenge_json(challenge: Challenge, viewer_id: str | None, site_url: str) -> ChallengeJson:
    return challenges_json([challenge], viewer_id, site_url)[0]


def _replies_to(listed: Sequence[Challenge], viewer_id: str | None) -> dict[str, list[Attempt]]:
    """By code. A player's reply is their first finish, whenever it was, or else their first try."""
    if viewer_id is None:
        return defaultdict(list)
    seen = Q(challenge__attempt__player=viewer_id) | Q(attempt__player=viewer_id)
    stored = answers().filter(seen, challenge__in=listed).select_related("attempt__player")
    stored = stored.exclude(attempt__player__in=blocked_by(viewer_id))
    tries: dict[tuple[str, str], Attempt] = {}
    for answer in stored.order_by("id"):
        tries.setdefault((str(answer.challenge_id), answer.attempt.player_id), answer.attempt)
    finishes = first_finishes().filter(
        player__in={player_id for _, player_id in tries},
        chart__in={challenge.attempt.chart_id for challenge in listed},
    )
    firsts = {_key(finish): finish for finish in finishes.select_related("player")}
    replies: dict[str, list[Attempt]] = defaultdict(list)
    for (code, _), attempt in tries.items():
        replies[code].append(firsts.get(_key(attempt), attempt))
    return replies


def _key(attempt: Attempt) -> tuple[str, str, str]:
    return attempt.player_id, attempt.chart_id, attempt.goal


def _one(
    challenge: Challenge,
    replies: list[Attempt],
    owners: Mapping[str, PlayerJson],
    viewer_id: str | None,
    site_url: str,
) -> ChallengeJson:
    sent, chart, finish = challenge.attempt, challenge.attempt.chart, challenge.finish
    score, time_ms = (finish.score, finish.time_ms) if finish else (None, None)
    portable_url = None
    # The portable link holds the seed, and the seed would let a receiver look before starting.
    is_sender = viewer_id == sent.player_id
    if is_sender and score is not None and chart.recipe and public_seed(chart) is not None:
        query = PortableChallenge(chart.recipe, sent.goal, score).query
        portable_url = f"{site_url}/challenge?{query}"
    return {
        "code": challenge.code,
        "url": f"{site_url}/c/{challenge.code}",
        "card_url": f"{site_url}/c/{challenge.code}/card.png",
        "portable_url": portable_url,
        "game": chart.game,
        "size": chart.size,
        "difficulty": chart.difficulty,
        "goal": sent.goal,
        "chart": chart.id,
        "attempt": finish.id if finish else None,
        "player": owners[sent.id],
        "score": score,
        "time_ms": time_ms,
        "by": challenge.measure,
        "created_at": challenge.created_at,
        "replies": [
            {
                "player": owners[reply.id],
                "result": result_json(reply),
                "comparison": compare(reply, challenge.target),
            }
            for reply in replies
        ],
    }
