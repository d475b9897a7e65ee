"""Whoever holds a copy of the database holds no key to the site."""

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client

from samegrid.base.ids import plain_code, secret_digest
from samegrid.domain.clubs.models import Invitation
from samegrid.web.sessions.identity import cookie_players
from samegrid.web.sessions.store import SessionStore
from tests.security.world import PASSWORD

pytestmark = pytest.mark.django_db


def invite_of(club):
    return club["invite_url"].rpartition("/")[2]


def test_no_row_holds_a_secret_that_was_handed_out(world):
    owner, rival = world.players["owner"], world.players["rival"]
    handed_out = [
        PASSWORD,
        owner.token,
        world.names["invite"],
        world.names["card_key"],
        *(world.names[code] for code in ("join_code", "card_code")),
        *(plain_code(world.names[code]) for code in ("join_code", "card_code")),
        # Every short code could be hashed, so a digest with no key is as good as the code.
        *(secret_digest(plain_code(world.names[code])) for code in ("join_code", "card_code")),
        world.names["recovery"],
        world.names["guest_key"],
        owner.http.cookies["known_browser"].value,
        *(player.http.cookies["sessionid"].value for player in (owner, rival)),
    ]
    rows = [list(model._base_manager.values_list()) for model in apps.get_models()]
    sessions = [SessionStore().decode(row.session_data) for row in Session.objects.all()]
    assert rival.id in str(sessions)
    assert [secret for secret in handed_out if secret in str([rows, sessions])] == []


def test_what_is_stored_for_a_session_is_no_cookie(new_player):
    new_player(by_cookie=True)
    stored = Session.objects.get().session_key
    thief = Client()
    thief.cookies["sessionid"] = stored
    assert thief.get("/api/v1/me").status_code == 401
    assert cookie_players([stored]) == {}


def test_a_session_that_is_replaced_leaves_no_row(new_player):
    player = new_player(by_cookie=True)
    before = Session.objects.get().session_key
    player.post("account", username="ada", password=PASSWORD)
    assert Session.objects.get().session_key != before


def test_what_is_stored_for_an_invitation_joins_nobody(ada, ben):
    ada.post("clubs", name="Year 9")
    for row in (Invitation.objects.get(is_code=is_code) for is_code in (False, True)):
        for stored in (row.digest, row.digest[:20], row.sealed):
            assert ben.refusal("clubs/join", invite=stored)[0] == 404


def test_invitations_outlast_secret_keys_and_a_renewal_ends_them_all(ada, ben, settings):
    made = ada.post("clubs", name="Year 9")
    club, invites = f"clubs/{made['id']}", [invite_of(made)]
    for key in ("a second key", "a third key"):
        settings.SECRET_KEY = key
        invites.append(invite_of(ada.get(club)))
        assert invite_of(ada.get(club)) == invites[-1]
    assert len(set(invites)) == 3
    assert {ben.post("clubs/join", invite=invite)["id"] for invite in invites} == {made["id"]}
    ada.post(f"{club}/invite")
    assert {ben.refusal("clubs/join", invite=invite)[0] for invite in invites} == {404}
