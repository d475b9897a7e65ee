"""Where the link to a player's day or to a weekly table leads. It shows what its card does."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.dates import written_day
from samegrid.base.errors import NotFound
from samegrid.base.saying import say
from samegrid.services.cards.dailies import shared_day_card, shared_week_card
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import site_url
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.sharing import day_text, week_text
from samegrid.web.previews import previewed, shared_link


@require_safe
@limit_page(table.CARDS)
def day(request: HttpRequest, code: str) -> HttpResponse:
    try:
        card = shared_day_card(code)
    except NotFound as refusal:
        return _gone(request, refusal)
    return _page(
        request,
        card.name,
        lambda: say("Daily No. {number}", number=str(card.number)),
        day_text(card),
    )


@require_safe
@limit_page(table.CARDS)
def week(request: HttpRequest, code: str) -> HttpResponse:
    try:
        card = shared_week_card(code)
    except NotFound as refusal:
        return _gone(request, refusal)
    return _page(
        request,
        card.name,
        lambda: say("Week of {date}", date=written_day(card.first_day)),
        week_text(card),
    )


def _page(request: HttpRequest, name: str, occasion: Callable[[], str], text: str) -> HttpResponse:
    card_path = f"{request.path}/card.png"

    def words() -> tuple[str, str]:
        pitch = say("Logic puzzles, new each day and the same for everyone. No sign-up needed.")
        return f"{name} · {occasion()}", pitch

    context = {
        **previewed(request, words, card=site_url(request) + card_path),
        "name": name,
        "occasion": occasion(),
        "text": text,
        "card_path": shared_link(card_path),
    }
    return render_page(request, "dailies/shared.html", context)


def _gone(request: HttpRequest, refusal: NotFound) -> HttpResponse:
    context = {"title": say("Nothing to show"), "problem": refusal.message}
    return render_page(request, "dailies/shared.html", context, status=404)
