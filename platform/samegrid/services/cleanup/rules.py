"""What counts as abandoned. Each rule gives the rows that may be deleted at an instant."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any, TypeAlias

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, ForeignObjectRel, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from samegrid.base.clock import DAY_MS
from samegrid.domain.accounts.nouns import NOUNS
from samegrid.domain.inbox.models import KEPT_DAYS, Item
from samegrid.domain.matching.models import Ticket
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Keeps
from samegrid.domain.races.models import Entry, Race, Restriction, State
from samegrid.domain.tournaments.models import Step, Tournament

Rule: TypeAlias = Callable[[int], QuerySet[Any]]

_TICKET_MS = 60 * 60 * 1000
_IDLE_MS = 90 * DAY_MS


def _is_referred_to(model: type[Model], *, except_by: tuple[type[Model], ...]) -> Q:
    """By any row of any model, so that a new kind of record protects its subject unasked."""
    referred = Q()
    for link in model._meta.get_fields(include_hidden=True):
        if isinstance(link, ForeignObjectRel) and link.related_model not in except_by:
            rows = link.field.model._base_manager.filter(**{link.field.name: OuterRef("pk")})
            referred |= Q(Exists(rows))
    return referred


def expired_sessions(now: int) -> QuerySet[Session]:
    """Django dates a session by its own clock, so only that clock can say when it is over."""
    return Session.objects.filter(expire_date__lt=timezone.now())


def lapsed_tickets(now: int) -> QuerySet[Ticket]:
    return Ticket.objects.filter(seen_at__lt=now - _TICKET_MS)


def old_inbox_items(now: int) -> QuerySet[Item]:
    return Item.objects.filter(created_at__lt=now - KEPT_DAYS * DAY_MS)


def deserted_lobbies(now: int) -> QuerySet[Race]:
    """Not one with anyone in it, nor a rematch or a room's, to which something leads."""
    long_ago = now - _IDLE_MS
    seats = Entry.objects.people().filter(race=OuterRef("pk"))
    lately_there = seats.exclude(away_since__lt=long_ago)
    # The host of a class has no seat, and may have made the lobby well ahead.
    host_may_return = Q(host_races=False, host__seen_at__gte=long_ago)
    return Race.objects.filter(
        ~Exists(lately_there),
        ~host_may_return,
        ~_is_referred_to(Race, except_by=(Entry, Restriction)),
        state=State.LOBBY,
        room=None,
        created_at__lt=long_ago,
    )


def deserted_tournaments(now: int) -> QuerySet[Tournament]:
    """Those that never started, and that have no time to start at."""
    long_ago = now - _IDLE_MS
    unstarted = Tournament.objects.filter(step=Step.LOBBY, scheduled_for=None)
    return unstarted.filter(created_at__lt=long_ago, organiser__seen_at__lt=long_ago)


def abandoned_guests(now: int) -> QuerySet[Player]:
    """Those with nothing to their name. An unfinished board waits until its cookie has expired."""
    cookie_ms = settings.SESSION_COOKIE_AGE * 1000 + 2 * DAY_MS  # `seen_at` can be a day behind.
    return Player.objects.filter(
        ~_is_kept(Keeps.FOR_EVER),
        ~_is_kept(Keeps.WHILE_THE_COOKIE_LASTS) | Q(seen_at__lt=now - cookie_ms),
        user=None,
        seen_at__lt=now - _IDLE_MS,
    )


def _is_kept(keeps: Keeps) -> Q:
    references = (each for noun in NOUNS for each in noun.references if each.keeps is keeps)
    return reduce(or_, (Q(Exists(each.rows_of(OuterRef("pk")))) for each in references))


RULES: tuple[Rule, ...] = (
    expired_sessions,
    lapsed_tickets,
    old_inbox_items,
    deserted_lobbies,
    deserted_tournaments,
    abandoned_guests,
)
"""In this order, since a ticket or an invitation keeps its lobby, and a lobby its guests."""
