from collections.abc import Collection

from django.db.models import QuerySet

from samegrid.base.ids import secret_digest
from samegrid.domain.players.models import Player, Token


def guests() -> QuerySet[Player]:
    """A guest who has become an account is reached only by signing in, and a pupil by a card."""
    return Player.objects.filter(user=None, retired=False, pacer=None, is_pupil=False)


def pupils() -> QuerySet[Player]:
    return Player.objects.filter(is_pupil=True, retired=False)


def token_players(tokens: Collection[str]) -> dict[str, Player]:
    """By token, for those that are known."""
    by_digest = {secret_digest(token): token for token in tokens}
    rows = Token.objects.filter(digest__in=by_digest).select_related("player")
    return {by_digest[row.digest]: row.player for row in rows}
