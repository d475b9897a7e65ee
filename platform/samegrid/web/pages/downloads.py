"""Files sent in answer to a form. A chat app's browser drops those that a script makes."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from samegrid.base.errors import BadInput, Refusal, Unauthenticated
from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import Text
from samegrid.domain.charts.supplied import read_supplied
from samegrid.domain.play.actions.assistance import reveal
from samegrid.domain.play.queries import own_attempt
from samegrid.domain.players.models import Player
from samegrid.infra.workers import compute
from samegrid.printing.single_puzzle import puzzle_pdf
from samegrid.services.booklets.actions import MOST_PUZZLES, booklet_for, checked_order
from samegrid.web.limits import table
from samegrid.web.limits.decorators import Refuser, View, limit_page
from samegrid.web.limits.table import Limit
from samegrid.web.links import site_url
from samegrid.web.pages.booklet import refused_order
from samegrid.web.refusals import refusal_response
from samegrid.web.sessions.identity import session_player
from samegrid_games.errors import PuzzleError
from samegrid_solvers.chart import RecipeError

_CANNOT = Text("That file could not be made. Go back, reload the page and try again.")
_PDF = "application/pdf"

Fields = dict[str, Any]
Maker = Callable[[HttpRequest, Player, Fields], HttpResponse]


class _Note(forms.Form):
    name = forms.ChoiceField(choices=[(name, name) for name in ("private-link", "recovery-code")])
    text = forms.CharField(max_length=1000, strip=False)


class _Booklet(forms.Form):
    game = forms.CharField()
    size = forms.IntegerField()
    difficulty = forms.CharField(required=False, empty_value=None)
    count = forms.IntegerField(min_value=1, max_value=MOST_PUZZLES)
    paper = forms.CharField()
    per_page = forms.IntegerField()
    keys = forms.BooleanField(required=False)


class _Sheet(forms.Form):
    attempt = forms.CharField(required=False)
    key = forms.BooleanField(required=False)
    puzzle = forms.CharField(required=False)


def _answering(
    form_class: type[forms.Form], limit: Limit, refuse: Refuser = refusal_response
) -> Callable[[Maker], View]:
    """For a player's valid form. Anything else gets a page that says what is wrong."""

    def decorate(make: Maker) -> View:
        @require_POST
        @never_cache
        @limit_page(limit, refuse=refuse)
        @wraps(make)
        def view(request: HttpRequest) -> HttpResponse:
            form, player = form_class(request.POST), session_player(request)
            try:
                if player is None:
                    raise Unauthenticated(_CANNOT)
                if not form.is_valid():
                    raise BadInput(_CANNOT)
                return make(request, player, form.cleaned_data)
            except (Refusal, PuzzleError, RecipeError) as error:
                return refuse(request, error)

        return view

    return decorate


def _attachment(content: bytes | str, content_type: str, name: str) -> HttpResponse:
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content, content_type, headers=disposition)


@_answering(_Note, table.DOWNLOADS)
def note(request: HttpRequest, player: Player, fields: Fields) -> HttpResponse:
    """A secret that only the page has, as the server keeps no more than its hash."""
    text = fields["text"].replace("\r\n", "\n")
    return _attachment(text, "text/plain; charset=utf-8", f"samegrid-{fields['name']}.txt")


@_answering(_Booklet, table.BOOKLETS, refused_order)
def booklet(request: HttpRequest, player: Player, fields: Fields) -> HttpResponse:
    order = checked_order(site_url(request), **fields)
    return _attachment(booklet_for(player, order), _PDF, order.file_name)


@_answering(_Sheet, table.BOOKLETS)
def sheet(request: HttpRequest, player: Player, fields: Fields) -> HttpResponse:
    """An attempt's puzzle, or a supplied one. An unfinished attempt's key makes it assisted."""
    if fields["attempt"]:
        attempt = own_attempt(player.id, fields["attempt"])
        solution = reveal(attempt) if fields["key"] else None
        puzzle, facts = attempt.chart.puzzle, attempt.chart.facts
    else:
        puzzle, facts, solution = read_supplied(fields["puzzle"], None).puzzle, {}, None
    pdf = compute.printing.run(puzzle_pdf, puzzle, facts, solution, spoken().code)
    return _attachment(pdf, _PDF, "samegrid-puzzle.pdf")
