"""An account is never merged away, and its keys are deleted with its user."""

from datetime import datetime

from django.contrib.auth.models import User

from samegrid.domain.accounts.models import Passkey, RecoveryCode, SecondFactor
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Reference
from samegrid_games.game import Json


def _export(player: Player) -> Json:
    """Never the hash of a password or a code."""
    user, passkey_fields = player.user, ("id", "label", "host", "created_at", "used_at")
    return {
        "account": user
        and {
            "username": user.username,
            "email": user.email,
            "created_at": _milliseconds(user.date_joined),
            "signed_in_at": user.last_login and _milliseconds(user.last_login),
            "passkeys": list(user.passkeys.values(*passkey_fields)),
        }
    }


def _milliseconds(instant: datetime) -> int:
    return round(instant.timestamp() * 1000)


FOLLOWING = Following(
    references=(
        Reference(User),
        Reference(RecoveryCode, "user__player"),
        Reference(Passkey, "user__player"),
        Reference(SecondFactor, "user__player"),
    ),
    merge=None,
    delete=None,
    export=_export,
)
