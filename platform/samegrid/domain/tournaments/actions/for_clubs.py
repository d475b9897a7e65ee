"""What a club's owners can do about its tournaments, whoever organises them."""

from collections.abc import Iterator
from contextlib import contextmanager

from samegrid.base.errors import NotFound, WrongState
from samegrid.base.ids import read_code
from samegrid.base.saying import Text
from samegrid.domain.clubs.models import Club
from samegrid.domain.tournaments.actions import course
from samegrid.domain.tournaments.models import Step, Tournament


@contextmanager
def locked_club_tournament(club: Club, code: str) -> Iterator[Tournament]:
    if not club.tournaments.filter(code=read_code(code)).exists():
        raise NotFound(Text("The club has no such tournament."))
    with course.locked_tournament(code) as tournament:
        yield tournament


def call_off(club: Club, code: str) -> None:
    with locked_club_tournament(club, code) as tournament:
        if tournament.round:
            raise WrongState(Text("It has started already."), "started")
        if tournament.step == Step.LOBBY:
            course.end_early(tournament)
            course.save_change(tournament)
