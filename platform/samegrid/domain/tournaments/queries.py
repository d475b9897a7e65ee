from collections.abc import Collection

from django.db.models import Count, Q

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.play.models import Attempt
from samegrid.domain.tournaments.models import (
    NO_SUCH_TOURNAMENT,
    Participant,
    Standing,
    Tournament,
)


def stored_tournament(code: str) -> Tournament:
    """As its row stands. `current_tournament` first does what is due."""
    found = Tournament.objects.select_related("organiser", "club", "race")
    if tournament := found.filter(code=read_code(code)).first():
        return tournament
    raise NotFound(NO_SUCH_TOURNAMENT)


def joined_ids(code: str) -> list[str]:
    """The players who are in it, and have not left."""
    joined = Participant.objects.filter(tournament=code, standing=Standing.IN)
    return list(joined.values_list("player", flat=True))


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
