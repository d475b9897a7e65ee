from django.http import HttpRequest
from ninja import Router
from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from samegrid.base.text_files import text_in
from samegrid.domain.charts.catalogue import GameJson, catalogue
from samegrid.domain.charts.practice import PracticePuzzleJson, practice_puzzles
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route
from samegrid_games.reading import plain_text

router = Router(tags=["charts"])


class Games(TypedDict):
    games: list[GameJson]


class PracticePuzzles(TypedDict):
    puzzles: list[PracticePuzzleJson]


class SavedFile(Body):
    file: Base64Bytes = Field(strict=False, description="The file's bytes, in Base64.")


class Text(TypedDict):
    text: str


@router.get("games", auth=None, response=Games)
def list_games(request: HttpRequest) -> Games:
    return {"games": catalogue()}


@router.get("practice-puzzles", auth=None, response=PracticePuzzles)
@limit_route(table.STOCKS)
def list_practice_puzzles(request: HttpRequest) -> PracticePuzzles:
    """New ones each time, to keep and play offline."""
    return {"puzzles": practice_puzzles()}


@router.post("texts", response=answers(Text))
@limit_route(table.IMPORTS)
def read_file(request: HttpRequest, body: SavedFile) -> Text:
    """A file's text, to send as a `puzzle`. The encoding is found as `samegrid solve` finds it."""
    return {"text": plain_text(text_in(body.file))}
