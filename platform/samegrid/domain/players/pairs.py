"""How the rows of a model that joins two players follow either of them."""

from typing import Any

from django.db.models import Q, QuerySet

from samegrid.domain.players.models import Player


def merge_pairs(
    rows: QuerySet[Any], sides: tuple[str, str], guest: Player, account: Player
) -> None:
    """A row is dropped if the account has the same one, or would be paired with itself."""
    for own, other in (sides, sides[::-1]):
        guests, accounts = rows.filter(**{own: guest}), rows.filter(**{own: account})
        guests.filter(
            Q(**{other: account}) | Q(**{f"{other}__in": accounts.values(other)})
        ).delete()
        guests.update(**{own: account})


def delete_pairs(rows: QuerySet[Any], sides: tuple[str, str], player: Player) -> None:
    for side in sides:
        rows.filter(**{side: player}).delete()
