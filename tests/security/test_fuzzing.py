"""No request causes a server error. The test client raises whatever a view does."""

import json
from functools import cache
from urllib.parse import parse_qsl, quote, urlencode

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.security import nasty
from tests.security.routes import description, route_of
from tests.security.table import API, PAGES

_CHOICE = "size seed difficulty goal"
PAGE_QUERIES = {
    "/play/futoshiki": f"{_CHOICE} atlas attempt daily from",
    "/atlas/futoshiki": "goal",
    "/booklet/futoshiki": _CHOICE,
    "/daily/futoshiki": "before",
    "/daily/calendar": "day",
    "/week": "club",
    "/leaderboards": "game board chart atlas day by goal club among page",
    "/challenge": f"{_CHOICE} game score v",
    "/r": "code",
    "/replay/$finished": "with",
    "/quick": "game",
    "/account": "next",
    "/account/reset": "username code",
    "/players/$owner": "page",
}


@cache
def operations():
    """Each with the table's first request to it, which reaches real rows."""
    rows = {route_of(request): (request, body or {}) for request, _, body in reversed(API)}
    results = schemathesis.openapi.from_dict(description()).get_all_operations()
    return [(result.ok(), *rows[route_of(result.ok().label)]) for result in results]


def check(answer, sent):
    assert answer.status_code < 500, sent
    if answer.status_code >= 400:
        assert answer.json()["error"]["message"], sent


def with_query(request, query):
    path, _, written = request.partition("?")
    values = dict(parse_qsl(written)) | query
    return f"{path}?{urlencode(values, doseq=True, errors='surrogatepass')}"


@pytest.mark.slow
def test_requests_made_from_the_openapi_description(world):
    def fuzz(operation, request, sound_body):
        @settings(max_examples=3 * nasty.DEPTH, suppress_health_check=list(HealthCheck))
        @given(st.one_of([operation.as_strategy(mode) for mode in GenerationMode]), st.booleans())
        def send(case, keeps_sound_fields):
            body = case.body if isinstance(case.body, dict | list | str | int) else None
            if keeps_sound_fields and isinstance(body, dict):
                body |= sound_body
            asked = with_query(request, case.query or {})
            answer = world.ask(world.browser("owner"), asked, body)
            check(answer, (asked, body))
            assert str(answer.status_code) in described(operation)

        send()

    def described(operation):
        return description()["paths"][operation.path][operation.method.lower()]["responses"]

    for operation, request, sound_body in operations():
        if operation.body or operation.query:
            fuzz(operation, request, sound_body)


@pytest.mark.slow
def test_nasty_values_in_every_field_of_the_api(world):
    shapes = description()["components"]["schemas"]
    for operation, request, sound_body in operations():
        raw = description()["paths"][operation.path][operation.method.lower()]
        for name in (one["name"] for one in raw["parameters"] if one["in"] == "query"):
            for text in nasty.TEXTS:
                asked = with_query(request, {name: text})
                check(world.ask(world.browser("owner"), asked), asked)
        if "requestBody" not in raw:
            continue
        shape = raw["requestBody"]["content"]["application/json"]["schema"]
        shape = shapes[shape.get("allOf", [shape])[0]["$ref"].rpartition("/")[2]]
        for name, field in shape["properties"].items():
            kinds = json.dumps(field)
            values = nasty.TEXTS * ("string" in kinds) + nasty.NUMBERS * ("integer" in kinds)
            for value in values + nasty.OTHERS * ("object" in kinds):
                body = sound_body | {name: value}
                check(world.ask(world.browser("owner"), request, body), (request, body))


@pytest.mark.slow
def test_nasty_values_in_every_part_of_a_path(world):
    accepted = {}
    for request, _, body in {route_of(row[0]): row for row in API + PAGES}.values():
        parts = request.partition("?")[0].split("/")
        for at in (at for at, part in enumerate(route_of(request).split("/")) if part == "*"):
            for text in ("a\0b", "9" * 5000):
                asked = "/".join([*parts[:at], quote(text), *parts[at + 1 :]])
                answer = world.ask(world.browser("owner"), asked, body)
                if answer.status_code not in (404, 422):
                    accepted[request] = answer.status_code
    assert not accepted


@pytest.mark.slow
def test_nasty_values_in_the_pages_queries(world):
    for request, _, _ in PAGES:
        for name in PAGE_QUERIES.get(request.split()[1].partition("?")[0], "").split():
            for text in nasty.TEXTS:
                asked = with_query(request, {name: text})
                answer = world.ask(world.browser("owner"), asked)
                assert answer.status_code < 500, asked
                assert "<script>" not in answer.text, asked


@pytest.mark.django_db
@pytest.mark.parametrize("text", ['"abcdefgh\\000"', "\xff\xfe" * 4, "9" * 5000], ids=len)
@pytest.mark.slow
def test_nasty_values_in_headers_and_cookies(client, text):
    cookies = [f"{name}={text}" for name in ("sessionid", "csrftoken", "known_browser")]
    names = ("Host", "Origin", "Referer", "X-CSRFToken", "X-Forwarded-For", "X-Forwarded-Proto")
    for name, value in [
        *((name, text) for name in names),
        *(("Cookie", cookie) for cookie in cookies),
        ("Authorization", f"Bearer {text}"),
    ]:
        assert client.get("/quick", headers={name: value}).status_code < 500
        for route in ("session", "tokens"):
            body = {"username": "x", "password": "x"}
            check(
                client.post(f"/api/v1/{route}", body, "application/json", headers={name: value}),
                name,
            )
