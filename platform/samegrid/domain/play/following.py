"""Attempts and records follow their player. An attempt in a race follows its seat instead."""

from collections import defaultdict

from django.db.models import F, OuterRef, Q, Subquery

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Sighting
from samegrid.domain.charts.serializers import public_seed
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.play.actions.bests import keep_bests
from samegrid.domain.play.actions.opening import close_attempts, demote, mark_seen
from samegrid.domain.play.actions.records import supersede
from samegrid.domain.play.locks import lock_attempts
from samegrid.domain.play.models import Attempt, FirstFinish, Move, PersonalBest, PracticeReason
from samegrid.domain.play.queries import started_attempts
from samegrid.domain.play.serializers import result_json
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.infra import events
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    both = [guest, account]
    lock_attempts(Q(player__in=both))
    if Attempt.objects.open(clock.now()).filter(player__in=both, deadline__isnull=False).exists():
        raise WrongState(Text("Finish the race that you are in first."), "racing")
    _discount_what_was_seen_first(guest, account)
    _discount_what_was_seen_first(account, guest)
    _move_first_finishes(guest, account)
    _move_attempts_outside_races(guest, account)
    shown = Sighting.objects.helped().filter(player__in=both).values("fingerprint")
    helped = Attempt.objects.filter(player=account, chart__fingerprint__in=shown)
    demote(helped, PracticeReason.ASSISTED)
    bests = PersonalBest.objects.filter(player=guest)
    bests = bests
    keep_bests({(account.id, best.chart_id, best.goal): best.fewest for best in bests})
    bests.delete()


def _discount_what_was_seen_first(player: Player, other: Player) -> None:
    """Results stay as they were written; only their standing changes."""

    def first_seen_by(who: Player) -> Subquery:
        sightings = Sighting.objects.filter(player=who, fingerprint=OuterRef("chart__fingerprint"))
        return Subquery(sightings.values("seen_at"))

    spoiled = (
        Attempt.objects.filter(player=player, practice_reason="")
        .annotate(own=first_seen_by(player), others=first_seen_by(other))
        .filter(others__lt=F("own"))
    )
    spoiled_ids = list(spoiled.values_list("id", flat=True))
    supersede(spoiled_ids)
    mark_seen(Attempt.objects.filter(id__in=spoiled_ids))


def _move_first_finishes(guest: Player, account: Player) -> None:
    """Where both began at the same moment, as in one race, the earlier finish stands."""
    finishes = FirstFinish.objects.standing().filter(player__in=[guest, account])
    standing = set()
    for finish in finishes.order_by("finished_at", "id"):
        if (finish.chart_id, finish.goal) in standing:
            supersede([finish.attempt_id])
        standing.add((finish.chart_id, finish.goal))
    FirstFinish.objects.filter(player=guest).update(player=account)


def _move_attempts_outside_races(guest: Player, account: Player) -> None:
    """Of two that are open on one chart, the one with more moves goes on, or else the earlier.
    The other is closed with its moves, which Keep solving can still take up."""
    now = clock.now()
    solo = Attempt.objects.open(now).filter(player__in=[guest, account], continues=None)
    kept = set()
    for attempt in solo.order_by("-seq", "started_at"):
        if (attempt.chart_id, attempt.goal) in kept:
            close_attempts(Attempt.objects.filter(id=attempt.id), now)
        kept.add((attempt.chart_id, attempt.goal))
    Attempt.objects.filter(player=guest, deadline=None).update(player=account)


def _delete(player: Player) -> None:
    solo = player.attempts.filter(deadline=None)
    lock_attempts(Q(player=player) | Q(ghost__in=solo))  # Others' attempts lose their ghosts.
    for chart_id in set(player.attempts.values_list("chart", flat=True)):
        events.publish_change(chart_topic(chart_id))
    player.first_finishes.all().delete()
    PersonalBest.objects.filter(player=player).delete()
    solo.delete()


def _export(player: Player) -> Json:
    result = ("time_ms", "score", "undone", "held", "superseded", "finished_at")
    bests = PersonalBest.objects.filter(player=player)
    return {
        "attempts": _attempts_json(player),
        "first_finishes": list(player.first_finishes.values("attempt", "chart", "goal", *result)),
        "personal_bests": list(bests.values("chart", "goal", "fewest")),
    }


def _attempts_json(player: Player) -> list[Json]:
    moves = defaultdict(list)
    for move in Move.objects.filter(attempt__player=player).order_by("seq").iterator():
        moves[move.attempt_id].append({"seq": move.seq, "at_ms": move.at_ms, "move": move.data})
    # A race's puzzle is not the player's to see during the countdown.
    started = started_attempts().filter(player=player).select_related("chart")
    return [
        {
            "id": attempt.id,
            "chart": attempt.chart_id,
            "puzzle": attempt.chart.puzzle,
            "difficulty": attempt.chart.difficulty,
            "seed": public_seed(attempt.chart),
            "asked_difficulty": attempt.chart.asked_difficulty or None,
            "goal": attempt.goal,
            "started_at": attempt.started_at,
            "paused_ms": attempt.paused_ms,
            "deadline": attempt.deadline,
            "closed_at": attempt.closed_at,
            "dismissed": attempt.dismissed,
            "sets_level": attempt.sets_level,
            "continues": attempt.continues_id,
            "ghost": attempt.ghost_id,
            "practice_reason": attempt.practice_reason or None,
            "result": result_json(attempt),
            "moves": moves[attempt.id],
        }
        for attempt in started.order_by("started_at")
    ]


FOLLOWING = Following(
    references=(
        Reference(Attempt, keeps=Keeps.WHILE_THE_COOKIE_LASTS),
        Reference(Attempt, only=Q(time_ms__isnull=False)),
        Reference(Move, "attempt__player", keeps=Keeps.NOT_AT_ALL),
        Reference(FirstFinish),
        Reference(PersonalBest),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
