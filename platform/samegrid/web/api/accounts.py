from django.http import HttpRequest, JsonResponse
from ninja import Router, Status
from typing_extensions import TypedDict

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.accounts.actions import credentials
from samegrid.domain.accounts.actions.deleting import delete_player
from samegrid.domain.accounts.actions.merging import merge
from samegrid.domain.accounts.export import all_data
from samegrid.domain.accounts.serializers import AccountJson, account_json
from samegrid.domain.players import guest_links
from samegrid.domain.players.actions import create_player
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.players.shelter import refuse_pupil
from samegrid.services.mail import password_resets
from samegrid.web.api.authentication import PlayerRequest, require_json
from samegrid.web.api.bodies import Body, Done, answers
from samegrid.web.api.confirming import Confirmation, confirmed_user
from samegrid.web.limits import passwords, table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import guest_link_url
from samegrid.web.sessions import signing_in
from samegrid.web.sessions.devices import require_guest_here, waiting_guest
from samegrid.web.sessions.identity import session_player

router = Router(tags=["accounts"])


class Username(Body):
    username: str


class Credentials(Username):
    password: str


class NewAccount(Credentials):
    email: str = ""


class Reset(Credentials):
    code: str


class Change(Confirmation):
    new_password: str | None = None
    email: str | None = None


class NewGuest(Body):
    name: str | None = None


class LinkKey(Body):
    key: str


class PrivateLink(TypedDict):
    url: str


class AccountWithCode(AccountJson):
    recovery_code: str


def _account(request: HttpRequest, player: Player) -> AccountJson:
    return account_json(player, waiting_guest(request.session, player))


@router.get("account", response=answers(AccountJson))
def read_account(request: PlayerRequest) -> AccountJson:
    """`username` is null for a guest. `guest` is the device's, if it has anything to merge."""
    return _account(request, request.auth)


@router.post("account", response=answers(AccountWithCode, 201))
@limit_route(passwords.new_account)
def create_account(request: PlayerRequest, body: NewAccount) -> Status[AccountWithCode]:
    player = request.auth
    is_this_browser = session_player(request) == player
    user, code = credentials.create_account(player, body.username, body.password, body.email)
    if is_this_browser:
        signing_in.sign_in(request, user)
    return Status(201, {**_account(request, player), "recovery_code": code})


@router.patch("account", response=answers(AccountJson))
@limit_route(passwords.confirmation)
def change_account(request: PlayerRequest, body: Change) -> AccountJson:
    """A new password signs out every other browser."""
    user = confirmed_user(request, body)
    is_this_browser = session_player(request) == request.auth
    credentials.change_credentials(user, body.new_password, body.email)
    if is_this_browser:
        signing_in.stay_signed_in(request, user)
    return _account(request, request.auth)


@router.post("account/recovery-code", response=answers(AccountWithCode))
@limit_route(passwords.confirmation)
def renew_recovery_code(request: PlayerRequest, body: Confirmation) -> AccountWithCode:
    code = credentials.renew_recovery_code(confirmed_user(request, body))
    return {**_account(request, request.auth), "recovery_code": code}


@router.post("account/reset", auth=None, response=answers(AccountWithCode))
@limit_route(passwords.reset)
def reset_password(request: HttpRequest, body: Reset) -> AccountWithCode:
    """With the recovery code or a mailed one. It signs this browser in."""
    require_json(request)
    user, code = credentials.reset_password(body.username, body.code, body.password)
    signing_in.sign_in(request, user)
    return {**_account(request, user.player), "recovery_code": code}


@router.post("account/reset-mail", auth=None, response=answers(Done))
@limit_route(passwords.reset_mail)
def mail_reset_link(request: HttpRequest, body: Username) -> Done:
    require_json(request)
    password_resets.mail_reset_link(body.username)
    return {}


@router.post("account/merge", response=answers(AccountJson))
def merge_guest(request: PlayerRequest) -> AccountJson:
    """Folds this device's guest into the account that is signed in on it."""
    if (guest := waiting_guest(request.session, request.auth)) is None:
        raise WrongState(Text("This device has no guest to merge."))
    merge(guest, request.auth)
    request.auth.refresh_from_db()  # Its name may now be hidden.
    return _account(request, request.auth)


@router.post("account/link", response=answers(PrivateLink, 201))
def renew_guest_link(request: PlayerRequest) -> Status[PrivateLink]:
    """A guest's private link to themselves. An earlier one stops working."""
    return Status(201, {"url": guest_link_url(request, guest_links.renew_link(request.auth))})


@router.delete("account/link", response=answers(Done))
def revoke_guest_link(request: PlayerRequest) -> Done:
    """Browsers that have used it stay as they are."""
    guest_links.revoke_link(request.auth)
    return {}


@router.get("account/data")
@limit_route(table.DOWNLOADS)
def download_data(request: PlayerRequest) -> JsonResponse:
    attachment = {"Content-Disposition": 'attachment; filename="samegrid-data.json"'}
    return JsonResponse(all_data(request.auth), headers=attachment)


@router.post("account/delete", response=answers(Done))
@limit_route(passwords.confirmation)
def delete_account(request: PlayerRequest, body: Confirmation) -> Done:
    """A guest needs no password."""
    player = request.auth
    refuse_pupil(player, Text("Only your teacher can delete your player."))
    if player.user:
        confirmed_user(request, body)
    is_this_browser = session_player(request) == player
    delete_player(player)
    if is_this_browser:
        signing_in.sign_out(request)
    return {}


@router.post("session", auth=None, response=answers(AccountJson))
@limit_route(passwords.sign_in)
def sign_in(request: HttpRequest, body: Credentials) -> AccountJson:
    require_json(request)
    user = credentials.signed_in_user(body.username, body.password)
    signing_in.sign_in(request, user)
    return _account(request, user.player)


@router.delete("session", response=answers(Done))
def sign_out(request: PlayerRequest) -> Done:
    """The device goes back to its guest, if it had one that was not merged."""
    signing_in.sign_out(request)
    return {}


@router.post("session/guests", auth=None, response=answers(PlayerJson, 201))
@limit_route(table.NEW_PLAYERS)
def add_guest(request: HttpRequest, body: NewGuest) -> Status[PlayerJson]:
    """Hands this browser to a new guest. Its last guest waits, and an account is signed out."""
    require_json(request)
    signing_in.hand_to_guest(request, guest := create_player(body.name))
    return Status(201, player_json(guest))


@router.post("session/link", auth=None, response=answers(PlayerJson))
@limit_route(table.NEW_PLAYERS)
def follow_guest_link(request: HttpRequest, body: LinkKey) -> PlayerJson:
    """Hands this browser to the guest whose link ends in `key`. Its last guest waits."""
    require_json(request)
    signing_in.admit_guest(request, guest := guest_links.linked_guest(body.key))
    return player_json(guest)


@router.post("session/guests/{player_id}", auth=None, response=answers(PlayerJson))
def choose_guest(request: HttpRequest, player_id: str) -> PlayerJson:
    """Hands this browser back to a guest who has played on it."""
    require_json(request)
    signing_in.hand_to_guest(request, guest := require_guest_here(request.session, player_id))
    return player_json(guest)
