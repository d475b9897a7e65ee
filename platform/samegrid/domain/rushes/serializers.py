from datetime import date
from typing import Literal, cast

from django.db.models import Q
from typing_extensions import TypedDict

from samegrid.domain.dailies import calendar
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.rushes import ranking
from samegrid.domain.rushes.models import Duration, Ladder, Run
from samegrid.domain.rushes.queries import best_before, replies_to, run_on

RushOutcome = Literal["won", "tied", "lost"]


class RushKindJson(TypedDict):
    game: str | None
    """Null if all games take turns."""
    duration_s: Duration


class RushScoreJson(TypedDict):
    solved: int
    time_ms: int
    """From the start to the last finish that counts."""


class RushBestJson(RushKindJson, RushScoreJson):
    pass


class RushResultJson(RushScoreJson):
    player: PlayerJson


class RushGhostJson(RushResultJson):
    finishes_ms: list[int]


class RunJson(RushKindJson, RushScoreJson):
    code: str
    url: str
    day: str | None
    over: bool
    uncounted: int
    """How many of its finishes are held, or are waiting for their verdict."""
    best: RushScoreJson | None
    """The personal best before it."""
    is_best: bool
    ghost: RushGhostJson | None
    outcome: RushOutcome | None
    """Against the sender of its challenge."""
    rank: int | None
    total: int | None
    challenge_url: str | None


class RushReplyJson(RushResultJson):
    outcome: RushOutcome
    """For the player who replied."""


class RushChallengeJson(RushKindJson, RushResultJson):
    url: str
    replies: list[RushReplyJson]
    """All of them for the sender. For anyone else, their own run on this ladder."""


class RushPlaceJson(RushResultJson):
    rank: int


class DailyRushJson(TypedDict):
    day: str
    number: int
    entries: list[RushPlaceJson]
    total: int
    me: RushPlaceJson | None


def _kind_json(ladder: Ladder) -> RushKindJson:
    return {"game": ladder.game or None, "duration_s": cast(Duration, ladder.duration_s)}


def _score_json(run: Run) -> RushScoreJson:
    return {"solved": run.solved, "time_ms": run.time_ms}


def _result_json(run: Run) -> RushResultJson:
    return {"player": player_json(run.player), **_score_json(run)}


def best_json(run: Run) -> RushBestJson:
    return {**_kind_json(run.ladder), **_score_json(run)}


def challenge_path(sent: Run) -> str:
    return f"/rush/{sent.link}"


def _outcome(run: Run, rival: Run) -> RushOutcome:
    return "tied" if run.key == rival.key else "won" if run.key < rival.key else "lost"


def run_json(run: Run, site_url: str) -> RunJson:
    """For its own player."""
    ladder, sent, best, place = run.ladder, run.answers, best_before(run), ranking.place_of(run)
    ghost = sent or _leading_friend(run) or best
    uncounted = Attempt.objects.filter(Q(held=True) | Q(pending=True), scoreboard=run.code)
    return {
        "code": run.code,
        "url": f"{site_url}/t/{run.code}",
        **_kind_json(ladder),
        "day": ladder.day.isoformat() if ladder.day else None,
        "over": run.over,
        **_score_json(run),
        "uncounted": uncounted.count(),
        "best": _score_json(best) if best else None,
        "is_best": run.solved > 0 and (best is None or run.key < best.key),
        "ghost": {**_result_json(ghost), "finishes_ms": ghost.finishes_ms} if ghost else None,
        "outcome": _outcome(run, sent) if sent and run.over else None,
        "rank": place.rank if place else None,
        "total": ranking.field_of(ladder) if ladder.day else None,
        "challenge_url": site_url + challenge_path(run) if run.link else None,
    }


def _leading_friend(run: Run) -> Run | None:
    places = ranking.among_friends(run.ladder, run.player_id).places if run.ladder.day else []
    return next((place.run for place in places if place.run != run), None)


def rush_challenge_json(sent: Run, viewer_id: str | None, site_url: str) -> RushChallengeJson:
    if viewer_id == sent.player_id:
        replies = replies_to(sent)
    else:
        own = run_on(sent.ladder, viewer_id) if viewer_id else None
        replies = [own] if own and own.over else []
    return {
        "url": site_url + challenge_path(sent),
        **_kind_json(sent.ladder),
        **_result_json(sent),
        "replies": [{**_result_json(each), "outcome": _outcome(each, sent)} for each in replies],
    }


def daily_rush_json(day: date, viewer_id: str | None, *, of_friends: bool) -> DailyRushJson:
    """A day that nobody has played may have no ladder, and has an empty leaderboard."""
    ladder = Ladder.objects.filter(day=day).first()
    if ladder and not of_friends:
        found = ranking.among_everyone(ladder, run_on(ladder, viewer_id) if viewer_id else None)
    elif ladder and viewer_id:
        found = ranking.among_friends(ladder, viewer_id)
    else:
        found = ranking.Ranking([], 0, None)
    return {
        "day": day.isoformat(),
        "number": calendar.number_of(day),
        "entries": list(map(_place_json, found.places)),
        "total": found.total,
        "me": _place_json(found.own) if found.own else None,
    }


def _place_json(place: ranking.Place) -> RushPlaceJson:
    return {"rank": place.rank, **_result_json(place.run)}
