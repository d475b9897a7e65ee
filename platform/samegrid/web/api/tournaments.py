from django.http import HttpRequest, HttpResponse
from ninja import Router, Status
from typing_extensions import TypedDict

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.tournaments.actions import climbing, joining, moderating, organising
from samegrid.domain.tournaments.actions.course import current_tournament
from samegrid.domain.tournaments.actions.viewing import tournament_for
from samegrid.domain.tournaments.models import MAX_PLAYERS
from samegrid.domain.tournaments.ready_sets import ReadySet, ready_sets
from samegrid.domain.tournaments.results import results_csv
from samegrid.domain.tournaments.serializers import TournamentJson
from samegrid.domain.tournaments.settings import TournamentSettings
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import guessing, table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url

router = Router(tags=["tournaments"])


class ReadySets(TypedDict):
    sets: list[ReadySet]


class TeamChoice(Body):
    team: str | None = None


class Entrant(Body):
    player: str


class EntrantToHide(Entrant):
    hidden: bool = True


def _shown(request: PlayerRequest, code: str, page: int = 1) -> TournamentJson:
    return tournament_for(request.auth.id, code, site_url(request), page)


@router.get("tournament-sets", auth=None, response=ReadySets)
def list_ready_sets(request: HttpRequest) -> ReadySets:
    return {"sets": ready_sets()}


@router.post("tournaments", response=answers(TournamentJson, 201))
@limit_route(table.TOURNAMENTS)
def create_tournament(request: PlayerRequest, body: TournamentSettings) -> Status[TournamentJson]:
    """The caller is the organiser, and has joined unless `organiser_plays` is false."""
    return Status(201, _shown(request, organising.create_tournament(request.auth, body)))


@router.get("tournaments/{code}", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def read_tournament(request: PlayerRequest, code: str, page: int = 1) -> TournamentJson:
    if not 1 <= page <= MAX_PLAYERS:
        raise BadInput(Verbatim(f"page: It counts from 1, up to {MAX_PLAYERS:,}."))
    return _shown(request, code, page)


@router.post("tournaments/{code}/join", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def join_tournament(
    request: PlayerRequest,
    code: str,
    body: TeamChoice = TeamChoice(),  # noqa: B008
) -> TournamentJson:
    """One who picks no team is dealt into the smallest."""
    joining.join(request.auth, code, body.team)
    return _shown(request, code)


@router.post("tournaments/{code}/leave", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def leave_tournament(request: PlayerRequest, code: str) -> TournamentJson:
    joining.leave(request.auth, code)
    return _shown(request, code)


@router.post("tournaments/{code}/skip", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def skip_puzzle(request: PlayerRequest, code: str) -> TournamentJson:
    """Once in a Rush."""
    climbing.skip(request.auth.id, current_tournament(code))
    return _shown(request, code)


@router.post("tournaments/{code}/resign", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def resign_round(request: PlayerRequest, code: str) -> TournamentJson:
    """Gives up the round in play, and stays for the next."""
    joining.resign(request.auth, code)
    return _shown(request, code)


@router.post("tournaments/{code}/start", response=answers(TournamentJson))
@limit_route(guessing.race_code, table.TOURNAMENTS)
def start_tournament(request: PlayerRequest, code: str) -> TournamentJson:
    """For the organiser. In a break, it starts the next round."""
    organising.start(request.auth, code)
    return _shown(request, code)


@router.post("tournaments/{code}/pause", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def pause_tournament(request: PlayerRequest, code: str) -> TournamentJson:
    """For the organiser. A round that has been prepared is played first."""
    organising.pause(request.auth, code)
    return _shown(request, code)


@router.post("tournaments/{code}/resume", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def resume_tournament(request: PlayerRequest, code: str) -> TournamentJson:
    """For the organiser."""
    organising.resume(request.auth, code)
    return _shown(request, code)


@router.post("tournaments/{code}/end", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def end_tournament(request: PlayerRequest, code: str) -> TournamentJson:
    """For the organiser. The finishes so far count."""
    organising.end(request.auth, code)
    return _shown(request, code)


@router.post("tournaments/{code}/again", response=answers(TournamentJson))
@limit_route(guessing.race_code, table.TOURNAMENTS)
def run_again(request: PlayerRequest, code: str) -> TournamentJson:
    """For the organiser. Answers the new tournament, which is the same one each time."""
    return _shown(request, organising.run_again(request.auth, code))


@router.post("tournaments/{code}/remove", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def remove_entrant(request: PlayerRequest, code: str, body: Entrant) -> TournamentJson:
    """For the organiser."""
    moderating.remove(request.auth, code, body.player)
    return _shown(request, code)


@router.post("tournaments/{code}/readmit", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def readmit_entrant(request: PlayerRequest, code: str, body: Entrant) -> TournamentJson:
    """For the organiser."""
    moderating.readmit(request.auth, code, body.player)
    return _shown(request, code)


@router.post("tournaments/{code}/hide-name", response=answers(TournamentJson))
@limit_route(guessing.race_code)
def hide_entrants_name(request: PlayerRequest, code: str, body: EntrantToHide) -> TournamentJson:
    """For the organiser."""
    moderating.hide_name(request.auth, code, body.player, hidden=body.hidden)
    return _shown(request, code)


@router.get("tournaments/{code}/results.csv")
@limit_route(guessing.race_code, table.DOWNLOADS)
def export_table(request: PlayerRequest, code: str) -> HttpResponse:
    """For the organiser. A row for each player."""
    tournament = organising.require_organiser(request.auth, current_tournament(code))
    return HttpResponse(
        results_csv(tournament),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="tournament-{tournament.code}.csv"'},
    )
