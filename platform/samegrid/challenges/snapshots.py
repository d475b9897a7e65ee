"""Challenges as anyone with the link sees them: never with a clue, a digit or a seed."""

from collections import defaultdict
from collections.abc import Sequence

from typing_extensions import TypedDict

from samegrid.challenges.comparison import ComparisonJson, compare, target_of
from samegrid.challenges.models import Answer, Challenge
from samegrid.challenges.portable import PortableChallenge
from samegrid.charts.snapshots import public_seed
from samegrid.play.snapshots import ResultJson, result_json
from samegrid.players.snapshots import PlayerJson, player_json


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
    created_at: int
    replies: list[ReplyJson]


def challenges_json(
    listed: Sequence[Challenge], viewer_id: str | None, site_url: str
) -> list[ChallengeJson]:
    """The sender sees every reply; anyone else sees only their own."""
    answers: dict[str | None, list[Answer]] = defaultdict(list)
    stored = Answer.objects.filter(challenge__in=listed).select_related("attempt__player")
    for answer in stored.order_by("id"):
        answers[answer.challenge_id].append(answer)
    return [_one(challenge, answers[challenge.code], viewer_id, site_url) for challenge in listed]


def challenge_json(challenge: Challenge, viewer_id: str | None, site_url: str) -> ChallengeJson:
    return challenges_json([challenge], viewer_id, site_url)[0]


def _one(
    challenge: Challenge, answers: list[Answer], viewer_id: str | None, site_url: str
) -> ChallengeJson:
    sent, chart = challenge.attempt, challenge.attempt.chart
    is_sender = viewer_id == sent.player_id
    score = None if challenge.puzzle_only else sent.score
    portable_url = None
    # The portable link holds the seed, and the seed would let a receiver look before starting.
    if is_sender and score is not None and chart.recipe and public_seed(chart) is not None:
        query = PortableChallenge(chart.recipe, sent.goal, score).query
        portable_url = f"{site_url}/challenge?{query}"
    first_answers: dict[str, Answer] = {}
    for answer in answers:
        if is_sender or answer.attempt.player_id == viewer_id:
            answer.challenge = challenge
            first_answers.setdefault(answer.attempt.player_id, answer)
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
        "attempt": None if challenge.puzzle_only else sent.id,
        "player": player_json(sent.player),
        "score": score,
        "time_ms": None if challenge.puzzle_only else sent.time_ms,
        "created_at": challenge.created_at,
        "replies": [
            {
                "player": player_json(answer.attempt.player),
                "result": result_json(answer.attempt),
                "comparison": compare(answer.attempt, target_of(answer)),
            }
            for answer in first_answers.values()
        ],
    }
