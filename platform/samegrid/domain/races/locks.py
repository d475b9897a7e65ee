from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction

from samegrid.base.errors import Unavailable
from samegrid.base.saying import Text
from samegrid.domain.players.locks import lock_players
from samegrid.domain.races.models import Race

_TRIES = 5


@contextmanager
def locked_players_and_races(player_ids: Collection[str]) -> Iterator[None]:
    """A transaction in which these players can join no race, and none of theirs can change."""
    codes = Race.objects.involving(player_ids).order_by("code").values_list("code", flat=True)
    for _ in range(_TRIES):
        with transaction.atomic():
            locked = set(codes.select_for_update(no_key=True))
            lock_players(player_ids)
            if set(codes.all()) <= locked:  # Or one was joined between the two locks.
                yield
                return
    raise Unavailable(Text("This player is busy joining races. Try again."))
