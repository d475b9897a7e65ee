"""The mark that a second factor leaves in a session. No other way of signing in leaves one."""

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from samegrid.base import clock
from samegrid.domain.accounts.models import SecondFactor

_KEY = "admitted"
_STAY_MS = clock.DAY_MS // 2  # The session itself lasts over a year.


def admit(session: SessionBase, factor: SecondFactor) -> None:
    session[_KEY] = {"factor": factor.id, "until": clock.now() + _STAY_MS}


def is_operator(request: HttpRequest) -> bool:
    """Ask this, never `is_staff`, which a password alone makes true."""
    user, mark = request.user, request.session.get(_KEY)
    if not (mark and clock.now() < mark["until"] and user.is_active and user.is_staff):
        return False
    return SecondFactor.objects.filter(id=mark["factor"], user=user.pk).exists()


def rules_on_results(request: HttpRequest) -> bool:
    return is_operator(request) and request.user.has_perm("play.change_heldresult")
