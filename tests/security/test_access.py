"""Who may use which route, by the table."""

import re
from html.parser import HTMLParser

import pytest
from django.test import Client

from samegrid.domain.play.models import Attempt
from samegrid.web.middleware.content_policy import POLICY
from tests.security.routes import every_route, patterns, route_of
from tests.security.table import API, PAGES
from tests.security.world import ROLES


class InlineCode(HTMLParser):
    """Finds what the Content-Security-Policy would refuse."""

    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        is_code = tag == "script" and "src" not in values and values["type"] != "application/json"
        if is_code or tag == "style" or any(name == "style" or name[:2] == "on" for name in values):
            self.found.append(self.get_starttag_text())


def test_the_table_has_every_route():
    untried = every_route() - {route_of(request) for request, _, _ in API + PAGES}
    assert {route for route in untried if not route.startswith("GET /admin/")} == set()


def test_each_caller_gets_what_the_table_says_and_no_secret(world):
    raced = Attempt.objects.get(id=world.names["racing"]).chart
    owners = ["olive@example.org", *(world.names[key] for key in ("token", "passkey", "solo"))]
    anyones = [str(raced.seed), str(raced.solutions["solve"]), world.players["owner"].token]
    faults = []
    for request, statuses, body in API + PAGES:
        for role, status in zip(ROLES, statuses, strict=True):
            # Not from loopback, which may read the metrics.
            answer = world.ask(world.browser(role), request, body, REMOTE_ADDR="192.0.2.1")
            text = answer.content.decode(errors="replace")
            secrets = anyones + ([] if role == "owner" else owners)
            found = [word for word in secrets if word in text and word not in world.fill(request)]
            if answer["Content-Type"].startswith("text/html"):
                found += InlineCode(text).found
            if answer["Content-Security-Policy"] != POLICY:
                found.append("another policy")
            if answer.status_code != status or found:
                faults.append(f"{request} {body or ''} as {role}: {answer.status_code} {found}")
    assert not faults, "\n".join(faults)


def test_no_player_gets_into_the_admin_site(world):
    paths = {path for path in patterns() if path.startswith("/admin/")} - {"/admin/login/"}
    assert len(paths) > 10
    for path in paths:
        for role in ("stranger", "owner"):
            answer = world.browser(role).get(re.sub(r"\(.*|\*", "1", path).replace("^", ""))
            assert answer.status_code == 302, path
            assert re.match(r"/admin/(login/|$)", answer["Location"])


def test_another_site_cannot_make_a_browser_change_anything(world):
    token = world.players["owner"].http.cookies["csrftoken"].value
    forgeries = [{}, {"X-CSRFToken": token, "Origin": "http://elsewhere.example"}]
    for request, statuses, body in API:
        if request.startswith("GET"):
            continue
        for headers in forgeries:
            browser = world.browser("owner", enforce_csrf_checks=True, headers=headers)
            error = world.ask(browser, request, body, "text/plain").json()["error"]
            is_open_to_strangers = statuses[0] == statuses[1]
            assert ("Content-Type" if is_open_to_strangers else "CSRF") in error["message"], request
    browser = world.browser("owner", enforce_csrf_checks=True, headers={"X-CSRFToken": token})
    assert world.ask(browser, "POST /api/v1/tokens").status_code == 201


@pytest.mark.django_db
def test_no_page_takes_a_write():
    for request, _, _ in PAGES:
        answer = Client(enforce_csrf_checks=True).post(request.split()[1])
        assert answer.status_code in (403, 405), request
        assert InlineCode(answer.content.decode()).found == []
