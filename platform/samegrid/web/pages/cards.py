"""Open to anyone, since a chat app has no cookie. The address alone chooses the language."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from samegrid.base.errors import Refusal
from samegrid.base.languages.choosing import speaking
from samegrid.domain.challenges.portable import read_portable
from samegrid.infra.workers.compute import release_database
from samegrid.services.cards import dailies, queries
from samegrid.services.cards.content import Card, DayCard, TournamentCard, WeekCard, digest_of
from samegrid.services.cards.pictures import picture_of
from samegrid.services.cards.tournaments import tournament_card
from samegrid.web.limits import guessing, table
from samegrid.web.limits.decorators import limit_page
from samegrid.web.previews import link_language
from samegrid.web.sessions.identity import session_player


@require_safe
@limit_page(table.CARDS)
def challenge(request: HttpRequest, code: str) -> HttpResponse:
    return _answer(request, partial(queries.challenge_card, code), "challenge")


@require_safe
@limit_page(table.CARDS)
def claim(request: HttpRequest) -> HttpResponse:
    return _answer(
        request, lambda: queries.claim_card(read_portable(dict(request.GET.lists()))), "challenge"
    )


@require_safe
@limit_page(guessing.race_code, table.CARDS)
def race(request: HttpRequest, code: str) -> HttpResponse:
    return _answer(request, partial(queries.race_card, code), "race")


@require_safe
@limit_page(table.CARDS)
def day(request: HttpRequest, code: str) -> HttpResponse:
    return _answer(request, partial(dailies.shared_day_card, code), "day")


@require_safe
@limit_page(table.CARDS)
def week(request: HttpRequest, code: str) -> HttpResponse:
    return _answer(request, partial(dailies.shared_week_card, code), "week")


@require_safe
@limit_page(guessing.race_code, table.CARDS)
def tournament(request: HttpRequest, code: str) -> HttpResponse:
    """A club's is for its members alone."""
    response = _answer(request, partial(tournament_card, code, session_player(request)), "card")
    response["Cache-Control"] = "private, no-cache"
    return response


def _subject_of(card: Card) -> str:
    if isinstance(card, TournamentCard):
        return "tournament"
    return "daily" if isinstance(card, DayCard | WeekCard) else card.heading.game


def _answer(request: HttpRequest, find: Callable[[], Card], kind: str) -> HttpResponse:
    try:
        with speaking(link_language(request)):
            card = find()
            digest = digest_of(card)
            response = get_conditional_response(request, etag=f'"{digest}"') or _picture(card)
    except Refusal as refusal:
        return HttpResponse(refusal.message, "text/plain; charset=utf-8", refusal.status)
    file_name = f"samegrid-{_subject_of(card)}-{kind}-{digest[:6]}.png"
    disposition = content_disposition_header(request.GET.get("download") == "1", file_name)
    response["Content-Disposition"] = disposition or "inline"
    response["ETag"] = f'"{digest}"'
    # A rename or a race's end changes the card at the same address.
    response["Cache-Control"] = "public, no-cache"
    return response


def _picture(card: Card) -> HttpResponse:
    release_database()  # It may wait for another request's drawing.
    return HttpResponse(picture_of(card), "image/png")
