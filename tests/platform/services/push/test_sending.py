import re

import pytest

from samegrid.base.languages.choosing import ENGLISH
from samegrid.domain.friends import presence
from samegrid.domain.inbox.models import Item, Kind
from samegrid.domain.push import outbox
from samegrid.domain.push.models import Push, Subscription
from samegrid.services.push import posting
from samegrid.services.push.messages import message_of
from samegrid.services.push.tasks import send_pushes
from tests.support.translated import translate

__all__ = ["translate"]


def test_a_worker_sends_one_signed_and_encrypted_push_to_each_browser(
    ben, clock, invite, subscribe
):
    mailbox = subscribe(ben)
    code = invite(ben, send=False)
    assert mailbox.posts == []
    clock.advance(4)
    send_pushes()
    clock.advance(60)
    send_pushes()
    [push] = mailbox.received()
    assert ben.http.get(push.message.pop("icon")).status_code == 200
    assert push.message == {
        "text": "Ada invites you to race.",
        "lang": "en",
        "dir": "ltr",
        "path": f"/r/{code}",
        "tag": ben.get("inbox")["items"][0]["id"],
    }
    assert (push.ttl_s, push.urgency) == (596, "high")
    assert 3600 < push.claims["exp"] - clock.ms / 1000 < 24 * 3600


def test_each_browser_is_told_in_the_language_in_which_it_last_saw_a_page(
    ben, invite, subscribe, translate
):
    translate("ar", {"{name} invites you to race.": "دعوة من {name}."})
    translate("de", {"{name} invites you to race.": "{name} lädt dich ein."})
    ben.http.cookies["language"] = "de"
    mailbox = subscribe(ben)
    invite(ben)
    ben.http.post("/language", {"language": "ar"}, headers={"Referer": "/"}, follow=True)
    invite(ben)
    assert [(push.message["text"], push.message["dir"]) for push in mailbox.received()] == [
        ("Ada lädt dich ein.", "ltr"),
        ("دعوة من \u2068Ada\u2069.", "rtl"),
    ]


def test_a_challenge_gives_nothing_away(ada, ben, subscribe):
    mailbox = subscribe(ben)
    ada.finish(attempt := ada.open(size=4, seed=1))
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    ada.post(f"challenges/{code}/send", player=ben.id)
    send_pushes()
    [push] = mailbox.received()
    assert push.message["text"] == "Ada challenges you at Futoshiki."
    assert (push.message["path"], push.ttl_s, push.urgency) == (f"/c/{code}", 86400, "normal")


def test_a_whole_club_is_told_but_not_those_who_never_asked(ada, ben, cy, new_player, subscribe):
    club, members = ada.post("clubs", name="{name}"), [ben, new_player(by_cookie=True)]
    for member in (*members, cy):
        member.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    mailboxes = [subscribe(member) for member in members]
    closes_at = ada.open(size=4, seed=2)["server_now"] + 60_000
    ada.post(f"clubs/{club['id']}/charts", game="futoshiki", size=4, seed=1, closes_at=closes_at)
    assert (Item.objects.count(), Push.objects.count()) == (3, 2)
    send_pushes()
    texts = [[push.message["text"] for push in each.received()] for each in mailboxes]
    assert texts == [["{name} has a new Futoshiki puzzle."]] * 2


def test_every_kind_has_a_sentence_and_a_switch(ben):
    texts = {message_of(Item(kind=kind, game="chain"), ENGLISH)["text"] for kind in Kind}
    assert len(texts) == len(Kind)
    page = ben.http.get("/notifications").text
    assert sorted(re.findall(r'<input name="(\w+)" type="checkbox"', page)) == sorted(Kind.values)


@pytest.mark.parametrize("reason", ["muted", "read", "blocked", "lapsed", "too late"])
def test_what_is_not_wanted_by_the_time_of_sending_is_dropped(
    ada, ben, clock, invite, subscribe, reason
):
    mailbox = subscribe(ben, muted=["challenge"])
    code = invite(ben, send=False)
    assert Push.objects.count() == 1
    {
        "muted": lambda: ben.post("push", **mailbox.address, muted=["race_invite"]),
        "read": lambda: ben.post("inbox/read"),
        "blocked": lambda: ben.post("blocks", player=ada.id),
        "lapsed": lambda: ada.post(f"races/{code}/leave"),
        "too late": lambda: clock.advance(600),
    }[reason]()
    send_pushes()
    assert (mailbox.posts, Push.objects.count()) == ([], 0)


@pytest.mark.parametrize("stays", [True, False])
def test_a_player_on_the_site_is_told_only_if_they_were_just_leaving(
    ben, clock, invite, subscribe, stays
):
    mailbox = subscribe(ben)
    presence.record("server", [ben.id])
    invite(ben)
    assert mailbox.posts == []
    clock.advance(60)
    presence.record("server", [], departed=[] if stays else [ben.id])
    send_pushes()
    assert (len(mailbox.received()), Push.objects.count()) == (0 if stays else 1, 0)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_gone_is_forgotten(ben, invite, subscribe, status):
    subscribe(ben).status = status
    invite(ben)
    assert (Subscription.objects.count(), Push.objects.count()) == (0, 0)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_no_redirect_is_followed(ben, invite, service, subscribe, status):
    mailbox, elsewhere = subscribe(ben), service.mailbox("")
    mailbox.status, mailbox.location = status, elsewhere.address["endpoint"]
    invite(ben)
    assert (len(mailbox.posts), elsewhere.posts, Push.objects.count()) == (1, [], 0)


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_service_is_tried_less_and_less_often_and_then_not_at_all(
    ben, clock, invite, subscribe, status
):
    mailbox = subscribe(ben)
    mailbox.status = status
    invite(ben)
    for _ in range(32):
        clock.advance(30)
        send_pushes()
    assert [600 - push.ttl_s for push in mailbox.received()] == [0, 30, 90, 210, 450]
    assert (Subscription.objects.count(), Push.objects.count()) == (1, 0)


def test_a_silent_service_is_given_up_on_and_its_push_kept(
    ben, invite, subscribe, monkeypatch, caplog
):
    monkeypatch.setattr(posting, "TIMEOUT_S", 0.3)
    subscribe(ben).status = None
    invite(ben)
    assert "timed out" in caplog.text
    assert Push.objects.get().tries == 1


def test_a_service_with_an_untrusted_certificate_is_sent_nothing(
    ben, invite, subscribe, monkeypatch, caplog
):
    mailbox = subscribe(ben)
    monkeypatch.delenv("SSL_CERT_FILE")
    invite(ben)
    assert mailbox.posts == []
    assert "CERTIFICATE_VERIFY_FAILED" in caplog.text


def test_a_service_that_is_off_the_list_is_not_connected_to(
    ben, invite, subscribe, settings, monkeypatch
):
    mailbox = subscribe(ben)
    settings.PUSH_SERVICES = []
    connections = []
    monkeypatch.setattr(posting, "HTTPSConnection", lambda host, **_: connections.append(host))
    invite(ben)
    assert (connections, Subscription.objects.count()) == ([], 0)
    assert ben.refusal("push", **mailbox.address) == (422, "unknown_push_service")


def test_a_push_whose_worker_died_is_sent_by_the_next(ben, clock, invite, subscribe):
    mailbox = subscribe(ben)
    invite(ben, send=False)
    outbox.claim_due(1)
    send_pushes()
    assert mailbox.posts == []
    clock.advance(30)
    send_pushes()
    assert len(mailbox.received()) == 1
