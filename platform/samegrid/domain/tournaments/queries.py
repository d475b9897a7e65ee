from collections.abc import Collection

from django.db.models import Count, Exists, OuterRef, Q

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import owns
from samegrid.domain.play.models import Attempt
from samegrid.domain.tournaments.models import (
    NO_SUCH_TOURNAMENT,
    Participant,
    Stage,
    Standing,
    Step,
    Tournament,
)

_ABANDONED_AFTER_MS = clock.DAY_MS // 2
"""A break can wait for its organiser for ever."""


def stored_tournament(code: str) -> Tournament:
    """As its row stands. `current_tournament` first does what is due."""
    found = Tournament.objects.select_related("organiser", "club", "race")
    if tournament := found.filter(code=read_code(code)).first():
        return tournament
    raise NotFound(NO_SUCH_TOURNAMENT)


def is_tournament_code(code: str) -> bool:
    return Tournament.objects.filter(code=read_code(code)).exists()


def tournament_code_of(race_code: str) -> str | None:
    """If that race is a round."""
    return Stage.objects.filter(race=race_code).values_list("tournament", flat=True).first()


def running_tournament(player_id: str) -> Tournament | None:
    """One that they play in, or organise without playing. Every page asks, so it is one query."""
    now = clock.now()
    places = Participant.objects.filter(player=player_id, standing=Standing.IN)
    with_time = places.exclude(ends_at__lte=now).values("tournament")
    theirs = Q(code__in=with_time) | Q(organiser=player_id, organiser_plays=False)
    is_on = Q(step=Step.PLAY) | Q(step=Step.BREAK, starts_at__gt=now - _ABANDONED_AFTER_MS)
    running = Tournament.objects.involving([player_id]).filter(theirs, is_on)
    return running.order_by("-starts_at").only("code", "solo").first()


def joined_ids(code: str) -> list[str]:
    """The players who are in it, and have not left."""
    joined = Participant.objects.filter(tournament=code, standing=Standing.IN)
    return list(joined.values_list("player", flat=True))


def club_behind(tournament: Tournament) -> Club | None:
    """Its club, if one of the owners organises it."""
    club = tournament.club
    return club if club and owns(tournament.organiser_id, club) else None


def attempts_of_hidden_players(attempt_ids: Collection[str]) -> set[str]:
    """Those of them that were made in a tournament whose organiser hid their owner's name."""
    hidden = Participant.objects.filter(
        tournament=OuterRef("scoreboard"), player=OuterRef("player"), name_hidden=True
    )
    theirs = Attempt.objects.filter(Exists(hidden), id__in=attempt_ids)
    return set(theirs.values_list("id", flat=True))


def versions_of(tournaments: Collection[Tournament], at: int) -> dict[str, int]:
    """By code. Besides each change to the row, a version counts the things that write nothing
    there: a round being shown, and an attempt being opened or ended."""
    ended = Q(time_ms__isnull=False) | Q(closed_at__isnull=False)
    attempts = Attempt.objects.filter(scoreboard__in=[each.code for each in tournaments])
    counted = attempts.values_list("scoreboard").annotate(n=Count("id") + Count("id", filter=ended))
    changes = dict(counted)
    return {
        each.code: 2 * each.version - bool(each.opens_after(at)) + changes.get(each.code, 0)
        for each in tournaments
    }
