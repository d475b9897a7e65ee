"""Head to head: races and challenges together."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.db.models import Count, F, Q

from samegrid.domain.challenges.comparison import mark_of
from samegrid.domain.challenges.queries import answers
from samegrid.domain.challenges.winning import winner_of
from samegrid.domain.play.queries import first_finishes
from samegrid.domain.races.models import Entry, State


class Tally(NamedTuple):
    won: int = 0
    tied: int = 0
    lost: int = 0


def tallies_of(player_id: str, rival_ids: Collection[str] | None = None) -> dict[str, Tally]:
    """By rival, from the player's side, in three queries. Those never met are left out."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for rival_id, tally in _in_races(player_id, rival_ids):
        counts[rival_id].update(tally._asdict())
    for rival_id, end in _in_challenges(player_id, rival_ids):
        counts[rival_id][end] += 1
    return {rival_id: Tally(**count) for rival_id, count in counts.items()}


def _in_races(player_id: str, rival_ids: Collection[str] | None) -> Iterator[tuple[str, Tally]]:
    """Those that placed them both."""
    met = Entry.objects.people().filter(
        Q() if rival_ids is None else Q(player__in=rival_ids),
        race__state=State.FINISHED,
        rank__isnull=False,
        race__entries__player=player_id,
        race__entries__rank__isnull=False,
    )
    own_rank = F("race__entries__rank")
    rows = (
        met.exclude(Q(player=player_id) | Q(player__retired=True))
        .values_list("player_id")
        .annotate(
            won=Count("id", filter=Q(rank__gt=own_rank)),
            tied=Count("id", filter=Q(rank=own_rank)),
            lost=Count("id", filter=Q(rank__lt=own_rank)),
        )
    )
    return ((rival_id, Tally(won, tied, lost)) for rival_id, won, tied, lost in rows)


def _in_challenges(player_id: str, rival_ids: Collection[str] | None) -> Iterator[tuple[str, str]]:
    """Two players meet once on a puzzle: in their race, or else by the first link taken up."""
    sent, received = Q(challenge__attempt__player=player_id), Q(attempt__player=player_id)
    if rival_ids is not None:
        sent &= Q(attempt__player__in=rival_ids)
        received &= Q(challenge__attempt__player__in=rival_ids)
    taken_up = answers().filter(sent | received, challenge__by__in=["time", "score"])
    finishes = first_finishes().filter(
        player__in=taken_up.values("attempt__player"), chart__in=taken_up.values("attempt__chart")
    )
    replies = {(each.player_id, each.chart_id, each.goal): each for each in finishes if each.counts}
    met = set()
    for answer in taken_up.select_related("attempt", "challenge__attempt").order_by("id"):
        assert answer.challenge is not None
        first, target = answer.challenge.attempt, answer.target
        reply = replies.get((answer.attempt.player_id, first.chart_id, first.goal))
        if reply is None or target is None:
            continue
        is_sender = first.player_id == player_id
        rival_id = reply.player_id if is_sender else first.player_id
        raced = first.deadline is not None and first.deadline == reply.deadline
        if raced or (meeting := (rival_id, first.chart_id, first.goal)) in met:
            continue
        met.add(meeting)
        winner = winner_of(mark_of(reply), target)
        won = (winner == "sender") == is_sender
        yield rival_id, "tied" if winner == "tie" else "won" if won else "lost"
