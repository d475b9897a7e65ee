"""What a teacher is shown of each pupil: their finishes, their pace, and where they stall."""

from collections import Counter, defaultdict
from collections.abc import Collection
from statistics import median

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.functions import Coalesce, RowNumber
from typing_extensions import TypedDict

from samegrid.domain.charts.scales import typical_ms
from samegrid.domain.clubs.cards import secrets_on
from samegrid.domain.clubs.classes import kept_from_in
from samegrid.domain.clubs.models import Club, Ruling
from samegrid.domain.clubs.queries import pupils_of
from samegrid.domain.hints.serializers import NamedJson, named_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import name_key
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.players.shelter import Activity
from samegrid.domain.reviews.queries import review_of

_RECENT = 10
_FINISHES_LISTED = 50
_TECHNIQUES_LISTED = 5
_SHORTEST_STALL_MS = 4000
_WAITS = Q(held=True) | Q(pending=True)


class PupilCardJson(TypedDict):
    url: str
    code: str


class PupilJson(TypedDict):
    player: PlayerJson
    card: PupilCardJson | None
    """None if it was made under another secret key, and must be replaced to be printed."""
    finished: int
    pace: float | None
    """Time over typical time: the middle one of their latest finishes that count."""


class ClassJson(TypedDict):
    kept_from: list[Activity]
    pupils: list[PupilJson]


class PupilFinishJson(TypedDict):
    attempt: str
    game: str
    size: int
    difficulty: str
    goal: str
    finished_at: int
    time_ms: int
    typical_ms: int
    ranked: bool
    held: bool
    """In the club, whose owners' ruling outweighs the site's."""


class StalledAtJson(NamedJson):
    game: str
    stalls: int
    think_ms: int


class PupilProgressJson(PupilJson):
    finishes: list[PupilFinishJson]
    """The latest first."""
    stalls: list[StalledAtJson]
    """In their latest finishes, the technique that cost the most time first."""


def class_json(club: Club, site_url: str) -> ClassJson:
    pupils = sorted(pupils_of(club).select_related("card"), key=lambda p: (name_key(p.name), p.id))
    return {"kept_from": kept_from_in(club), "pupils": _pupils_json(pupils, site_url)}


def progress_json(pupil: Player, site_url: str) -> PupilProgressJson:
    """Waits for another process: call it outside a transaction."""
    latest = _finishes([pupil]).select_related("chart").order_by("-started_at")
    finishes = list(latest[:_FINISHES_LISTED])
    rulings = dict(Ruling.objects.filter(attempt__in=finishes).values_list("attempt", "held"))
    return {
        **_pupils_json([pupil], site_url)[0],
        "finishes": [_finish_json(each, held=rulings.get(each.id, each.held)) for each in finishes],
        "stalls": _stalls_json(finishes[:_RECENT]),
    }


def _finishes(pupils: Collection[Player]) -> QuerySet[Attempt]:
    return Attempt.objects.filter(player__in=pupils, time_ms__isnull=False)


def _pupils_json(pupils: Collection[Player], site_url: str) -> list[PupilJson]:
    counts = dict(_finishes(pupils).values_list("player").annotate(Count("id")))
    place = Window(RowNumber(), partition_by=F("player"), order_by="-started_at")
    ruling = Ruling.objects.filter(attempt=OuterRef("id")).values("held")[:1]
    judged = _finishes(pupils).alias(waits=Coalesce(Subquery(ruling), _WAITS))
    counted = judged.filter(practice_reason="", waits=False)
    ratios = defaultdict(list)
    for finish in (
        counted.annotate(place=place).filter(place__lte=_RECENT).prefetch_related("chart")
    ):
        ratios[finish.player_id].append(
            (finish.time_ms or 0) / typical_ms(finish.chart, finish.goal)
        )
    return [
        {
            "player": player_json(pupil),
            "card": _card_json(pupil, site_url),
            "finished": counts.get(pupil.id, 0),
            "pace": round(median(ratios[pupil.id]), 2) if ratios[pupil.id] else None,
        }
        for pupil in pupils
    ]


def _card_json(pupil: Player, site_url: str) -> PupilCardJson | None:
    """A browser does not send what follows "#", so the key reaches no log."""
    secrets = secrets_on(pupil.card)
    return {"url": f"{site_url}/card#{secrets.key}", "code": secrets.code} if secrets else None


def _finish_json(finish: Attempt, *, held: bool) -> PupilFinishJson:
    assert finish.time_ms is not None
    return {
        "attempt": finish.id,
        "game": finish.chart.game,
        "size": finish.chart.size,
        "difficulty": finish.chart.difficulty,
        "goal": finish.goal,
        "finished_at": finish.started_at + finish.time_ms,
        "time_ms": finish.time_ms,
        "typical_ms": typical_ms(finish.chart, finish.goal),
        "ranked": finish.ranked,
        "held": held,
    }


def _stalls_json(finishes: Collection[Attempt]) -> list[StalledAtJson]:
    stalls: Counter[tuple[str, str]] = Counter()
    think_ms: Counter[tuple[str, str]] = Counter()
    for finish in finishes:
        for step in review_of(finish).stalls:
            if step.think_ms < _SHORTEST_STALL_MS:
                continue
            stalls[finish.chart.game, step.technique] += 1
            think_ms[finish.chart.game, step.technique] += step.think_ms
    return [
        {
            **named_json(game, technique),
            "game": game,
            "stalls": stalls[game, technique],
            "think_ms": lost,
        }
        for (game, technique), lost in think_ms.most_common(_TECHNIQUES_LISTED)
    ]
