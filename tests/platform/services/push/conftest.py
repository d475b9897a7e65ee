import pytest

from samegrid.services.push import posting
from samegrid.services.push.tasks import send_pushes
from tests.support.friends import befriend
from tests.support.push_service import PushService


@pytest.fixture(scope="package")
def _service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture
def service(_service, settings, monkeypatch):
    settings.PUSH_SERVICES = [_service.host]
    monkeypatch.setenv("SSL_CERT_FILE", str(_service.certificate))
    posting.tls_context.cache_clear()
    yield _service
    posting.tls_context.cache_clear()


@pytest.fixture
def subscribe(service):
    """As the page does it. Gives the browser's mailbox."""

    def subscribe(browser, **body):
        mailbox = service.mailbox(browser.http.get("/notifications").context["page"]["key"])
        browser.post("push", **mailbox.address, **body)
        return mailbox

    return subscribe


@pytest.fixture
def ben(new_player, ada):
    """Ada's friend, in a browser."""
    befriend(ada, ben := new_player("Ben", by_cookie=True))
    return ben


@pytest.fixture
def invite(ada):
    """Ada invites a friend to a new race, and unless it is put off a worker does its round."""

    def invite(friend, *, send=True):
        code = ada.post("races", game="futoshiki", size=4)["code"]
        ada.post(f"races/{code}/invite", player=friend.id)
        if send:
            send_pushes()
        return code

    return invite
