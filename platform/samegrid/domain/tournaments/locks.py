"""Tournaments' rows as locks. They are taken before all others."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction

from samegrid.domain.tournaments.models import Tournament


def lock_tournaments_of(player_ids: Collection[str]) -> list[Tournament]:
    theirs = Tournament.objects.involving(player_ids).order_by("code")
    return list(theirs.select_for_update(no_key=True))


@contextmanager
def locked_tournaments(player_ids: Collection[str]) -> Iterator[None]:
    """A transaction in which none of these players' tournaments can change."""
    with transaction.atomic():
        lock_tournaments_of(player_ids)
        yield
