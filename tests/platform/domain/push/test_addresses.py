"""The guard is pure: nothing here makes a connection."""

import pytest
from httpx import URL
from hypothesis import given
from hypothesis import strategies as st

from samegrid.base.errors import BadInput
from samegrid.domain.push.addresses import Address
from tests.support.push_service import PushKeys

KEYS = PushKeys().public


@pytest.mark.parametrize(
    ("host", "path"),
    [
        ("fcm.googleapis.com", "/fcm/send/a:B-_"),
        ("updates.push.services.mozilla.com", "/wpush/v2/gAAA"),
        ("web.push.apple.com", "/QA"),
        ("wns2-par02p.notify.windows.com", "/w/?token=BQ%2b"),
    ],
)
def test_the_services_of_the_main_browsers_are_known(host, path):
    assert Address(f"https://{host}{path}", **KEYS).host_and_path() == (host, path)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.invalid/a",
        "https://fcm.googleapis.com@other.invalid/a",
        "https://other.invalid\\@fcm.googleapis.com/a",
        "https://other.invalid/fcm.googleapis.com/a",
        "https://other.invalid#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: other.invalid",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/é",
        "https://localhost/a",
        "https://127.0.0.1/a",
    ],
)
def test_any_other_address_is_refused(endpoint):
    with pytest.raises(BadInput) as refusal:
        Address(endpoint, **KEYS).host_and_path()
    assert refusal.value.code == "unknown_push_service"


@given(st.lists(st.sampled_from(["web.push.apple.com", "other.invalid", *"/@:.#?\\ "]), max_size=5))
def test_whatever_is_taken_leads_a_url_parser_to_the_same_service(parts):
    endpoint = f"https://{''.join(parts)}/a"
    try:
        host, _ = Address(endpoint, **KEYS).host_and_path()
    except BadInput:
        return
    assert URL(endpoint).host == host
    assert host.endswith(".push.apple.com")


@pytest.mark.parametrize(
    "wrong", [{"p256dh": ""}, {"p256dh": "B" * 87}, {"auth": "AA"}, {"auth": "é"}]
)
def test_keys_that_cannot_encrypt_are_refused(new_player, wrong):
    body = {"endpoint": "https://fcm.googleapis.com/wp/1", **KEYS, **wrong}
    assert new_player(by_cookie=True).refusal("push", **body) == (422, "bad_input")
