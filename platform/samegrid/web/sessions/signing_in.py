"""Signing a browser in and out. The device's guests wait meanwhile, since devices are shared."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import get_token

from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.players.topics import publish_lost_access
from samegrid.domain.push.actions import note_sign_in
from samegrid.web.sessions.devices import change_guest, forget_departed, set_guest_aside
from samegrid.web.sessions.identity import player_in
from samegrid.web.sessions.store import PUPIL_KEY, PUSH_KEY


def _see_off(request: HttpRequest) -> None:
    if player := player_in(request.session):
        publish_lost_access(player.id)


@transaction.atomic
def sign_in(request: HttpRequest, user: User) -> None:
    lock_active(user.player.id)
    _see_off(request)
    auth.login(request, user)
    get_token(request)


def renew_key(request: HttpRequest, **_: object) -> None:
    """At any sign-in, the admin's too. Where one account follows another, Django leaves this to
    `flush`, which here keeps the key."""
    request.session.pop(PUPIL_KEY, None)
    request.session.cycle_key()


def keep_push(request: HttpRequest, user: User, **_: object) -> None:
    if digest := request.session.get(PUSH_KEY):
        note_sign_in(digest, user.pk)


def sign_out(request: HttpRequest) -> None:
    _see_off(request)
    forget_departed(request.session)
    auth.logout(request)


def hand_to_guest(request: HttpRequest, guest: Player) -> None:
    """An account that was signed in will need its password again."""
    sign_out(request)
    change_guest(request.session, guest)
    get_token(request)


def admit_guest(request: HttpRequest, guest: Player) -> None:
    """One from another device. As at a sign-in, a copy of the earlier cookie gains nothing."""
    hand_to_guest(request, guest)
    request.session.cycle_key()


def hand_to_pupil(request: HttpRequest, pupil: Player) -> None:
    """Or to a team. Whoever was playing is signed out, and a copy of their cookie gains nothing."""
    sign_out(request)
    set_guest_aside(request.session)
    request.session.cycle_key()
    request.session[PUPIL_KEY] = [pupil.id, pupil.cards_replaced]
    get_token(request)


def stay_signed_in(request: HttpRequest, user: User) -> None:
    """After a change of password, which would otherwise end this session like all the others."""
    request.user = user
    auth.update_session_auth_hash(request, user)
    keep_push(request, user)
