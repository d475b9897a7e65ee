"""Signing a browser in and out. The device's guest waits meanwhile, since devices are shared."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.middleware.csrf import get_token

from samegrid.events import announce_lost_access
from samegrid.players.identity import guest_in, player_in, remember


def _see_off(request: HttpRequest) -> None:
    if player := player_in(request.session):
        announce_lost_access(player.id)


def sign_in(request: HttpRequest, user: User) -> None:
    guest = guest_in(request.session)
    _see_off(request)
    auth.login(request, user)
    if guest:
        remember(request, guest)
    get_token(request)


def sign_out(request: HttpRequest) -> None:
    guest = guest_in(request.session)
    _see_off(request)
    auth.logout(request)
    if guest:
        remember(request, guest)


def stay_signed_in(request: HttpRequest, user: User) -> None:
    """After a change of password, which would otherwise end this session like all the others."""
    request.user = user
    auth.update_session_auth_hash(request, user)
