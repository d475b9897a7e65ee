from typing import Annotated

from django.http import HttpResponse
from ninja import Router
from pydantic import Field

from samegrid.domain.charts.supplied import read_supplied
from samegrid.domain.play.actions.assistance import reveal
from samegrid.domain.play.queries import own_attempt
from samegrid.services.booklets.actions import MOST_PUZZLES, booklet_for, checked_order
from samegrid.services.booklets.sheets import SheetJson, attempt_sheet, key_sheet, puzzle_sheet
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, PuzzleToSolve, answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url
from samegrid_games.registry import game_of

router = Router(tags=["printing"])

_Place = Annotated[list[Annotated[int, Field(ge=0, lt=100)]], Field(min_length=2, max_length=2)]
_PDF = {"description": "The booklet", "content": {"application/pdf": {}}}


class PuzzleToDraw(PuzzleToSolve):
    cells: list[_Place] = Field([], max_length=1000, description="To mark, as `solve` gives them.")
    facts: dict[str, int | None] = Field({}, description="For the caption, as `solve` gives them.")


class BookletRequest(Body):
    game: str
    size: int | None = None
    difficulty: str | None = None
    count: int = Field(12, ge=1, le=MOST_PUZZLES)
    paper: str = "a4"
    per_page: int = 4
    keys: bool = True


@router.post("sheets", response=answers(SheetJson))
@limit_route(table.IMPORTS)
def draw_puzzle(request: PlayerRequest, body: PuzzleToDraw) -> SheetJson:
    """The caller's own puzzle as it is read. Nothing is solved, so it is no help."""
    data = read_supplied(body.puzzle, body.game).puzzle
    game = game_of(data)
    marked = [(row, col) for row, col in body.cells]
    return puzzle_sheet(game, game.read_puzzle(data), body.facts, marked)


@router.get("attempts/{attempt_id}/sheet", response=answers(SheetJson))
def draw_attempt(request: PlayerRequest, attempt_id: str) -> SheetJson:
    """The bare puzzle. The attempt stays ranked."""
    return attempt_sheet(own_attempt(request.auth.id, attempt_id))


@router.post("attempts/{attempt_id}/key", response=answers(SheetJson))
def draw_key(request: PlayerRequest, attempt_id: str) -> SheetJson:
    """The answer key. An unfinished attempt becomes assisted."""
    attempt = own_attempt(request.auth.id, attempt_id)
    return key_sheet(attempt, reveal(attempt))


@router.post("booklets", response=answers(None), openapi_extra={"responses": {200: _PDF}})
@limit_route(table.BOOKLETS)
def make_booklet(request: PlayerRequest, body: BookletRequest) -> HttpResponse:
    """A PDF of new puzzles, which the caller has then seen."""
    order = checked_order(site_url(request), **body.model_dump())
    return HttpResponse(
        booklet_for(request.auth, order),
        content_type="application/pdf",
        headers={"Content-Disposition": f'attachment; filename="{order.file_name}"'},
    )
