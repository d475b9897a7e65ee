"""A subscription lasts while its browser is signed in as its player."""

import pytest

from samegrid.domain.push.actions import subscribe as subscribe_by_id
from samegrid.domain.push.addresses import Address
from samegrid.domain.push.models import MAX_SUBSCRIPTIONS, Push, Subscription
from samegrid.services.push.tasks import send_pushes
from samegrid.services.push.vapid import public_key

pytestmark = pytest.mark.slow

LOGIN = {"username": "kit", "password": "seven blue kettles"}


def shown(browser):
    page = browser.http.get("/notifications").context["page"]
    return page["endpoint"], page["muted"]


def test_a_browser_has_one_subscription_until_it_turns_push_off(ben, invite, subscribe):
    assert shown(ben) == (None, [])
    first, second = subscribe(ben), subscribe(ben, muted=["challenge"])
    assert shown(ben) == (second.address["endpoint"], ["challenge"])
    invite(ben)
    ben.delete("push")
    invite(ben)
    assert (len(first.posts), len(second.posts), shown(ben)) == (0, 1, (None, []))


def test_a_token_cannot_subscribe(ada, service):
    assert ada.refusal("push", **service.mailbox("").address) == (409, "no_browser")


@pytest.mark.parametrize("way", ["sign out", "new guest", "another account", "deletion"])
def test_it_ends_when_the_browser_changes_hands(ben, cy, invite, subscribe, way):
    cy.post("account", **LOGIN)
    ben.post("account", **LOGIN | {"username": "ben"})
    subscribe(ben)
    invite(ben, send=False)
    {
        "sign out": lambda: ben.delete("session"),
        "new guest": lambda: ben.post("session/guests"),
        "another account": lambda: ben.post("session", **LOGIN),
        "deletion": lambda: ben.post("account/delete", **LOGIN),
    }[way]()
    assert (Subscription.objects.count(), Push.objects.count()) == (0, 0)


@pytest.mark.parametrize("way", ["next player", "next card", "card replaced"])
def test_a_pupils_ends_with_their_turn_at_the_tablet(ada, ben, invite, subscribe, way):
    club = ada.post("clubs", name="Year 4")["id"]
    first, second = ada.post(f"clubs/{club}/pupils", names=["Ann", "Bob"])["pupils"]
    ben.post("session/card", card=first["card"]["code"])
    mailbox = subscribe(ben)
    {
        "next player": lambda: ben.delete("session"),
        "next card": lambda: ben.post("session/card", card=second["card"]["code"]),
        "card replaced": lambda: ada.post(f"clubs/{club}/pupils/{first['player']['id']}/card"),
    }[way]()
    ada.post(f"races/{ada.post('races', game='futoshiki')['code']}/invite", club=club)
    send_pushes()
    assert (mailbox.posts, Subscription.objects.count()) == ([], 0)


def test_it_outlasts_signing_up_and_a_new_password_but_only_in_that_browser(
    ben, invite, new_player, subscribe
):
    here = subscribe(ben)
    ben.post("account", **LOGIN)
    (other := new_player(by_cookie=True)).post("session", **LOGIN)
    there = subscribe(other)
    invite(ben)
    ben.patch("account", password=LOGIN["password"], new_password="eight red teapots")
    invite(ben)
    assert (len(here.received()), len(there.received()), Subscription.objects.count()) == (2, 1, 1)


@pytest.mark.parametrize("merges", [True, False])
def test_a_guests_goes_to_the_account_only_in_a_merge(ben, cy, invite, subscribe, merges):
    cy.post("account", **LOGIN)
    mailbox = subscribe(ben)
    ben.post("session", **LOGIN)
    if merges:
        ben.post("account/merge")
    invite(cy if merges else ben)
    assert len(mailbox.received()) == merges


def test_the_oldest_makes_way_at_the_limit(ben, clock, service, subscribe):
    subscribe(ben)
    for _ in range(MAX_SUBSCRIPTIONS):
        assert shown(ben)[0]
        clock.advance(1)
        subscribe_by_id(ben.id, Address(**service.mailbox("").address))
    assert (shown(ben)[0], Subscription.objects.count()) == (None, MAX_SUBSCRIPTIONS)


def test_neither_a_row_nor_the_download_holds_its_address_or_keys(ben, clock, subscribe):
    secrets = subscribe(ben, muted=["challenge"]).address.values()
    download = ben.send("GET", "account/data").json()
    own = {"service": "127.0.0.1", "muted": ["challenge"], "language": "en", "created_at": clock.ms}
    assert download["push_subscriptions"] == [own]
    assert not [
        each for each in secrets if each in f"{download} {Subscription.objects.values()[0]}"
    ]


def test_the_sites_key_is_the_secret_keys_and_a_wrong_one_forgets_nobody(
    ben, invite, settings, subscribe, caplog
):
    mailbox, right, key = subscribe(ben), settings.SECRET_KEY, public_key()
    settings.SECRET_KEY = "another key"
    assert public_key() != key
    invite(ben)
    assert "another secret key" in caplog.text
    settings.SECRET_KEY = right
    invite(ben)
    assert len(mailbox.received()) == 1
