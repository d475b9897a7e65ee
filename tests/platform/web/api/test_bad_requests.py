"""Every refusal has the one shape, and names its cause."""

import pytest
from django.test import override_settings
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid.domain.races.settings import RaceSettings
from samegrid.web.api.sources import AttemptRequest
from tests.support.strategies import ANY_JSON

pytestmark = pytest.mark.django_db


def error_of(response):
    error = response.json()["error"]
    assert error["code"].isidentifier()
    return response.status_code, error["message"]


@pytest.mark.parametrize("route", ["attempts", "races"])
@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "sudoku"}, "sudoku"),
        ({"game": None}, "game"),
        ({"size": 8}, "4 to 7"),
        ({"size": "5"}, "size"),
        ({"size": True}, "size"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**53}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"goal": "circuit"}, "goal"),
        ({"difficulty": "fiendish"}, "difficulty"),
        ({"seed": 1, "puzzle": "x"}, "puzzle"),
    ],
)
def test_a_bad_choice_of_chart_is_named(ada, route, change, named):
    status, message = error_of(ada.send("POST", route, {"game": "futoshiki", **change}))
    assert status == 422
    assert named in message


@pytest.mark.parametrize(
    ("route", "change", "named"),
    [
        ("attempts", {"generator": 99}, "version"),
        ("attempts", {"atlas": 0}, "1 to 96"),
        ("attempts", {"atlas": 97}, "1 to 96"),
        ("races", {"time_limit_s": 4}, "time_limit_s"),
        ("races", {"time_limit_s": 3601}, "time_limit_s"),
        ("races", {"mode": "slow"}, "mode"),
    ],
)
def test_a_bad_option_is_named(ada, route, change, named):
    status, message = error_of(ada.send("POST", route, {"game": "futoshiki", **change}))
    assert status == 422
    assert named in message


@pytest.mark.parametrize("route", ["players", "attempts", "races", "solve"])
@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"7", b"\xff\xfe\xff", b"[" * 99_999, b"9" * 9999], ids=len
)
def test_a_body_that_is_no_json_object_is_refused(ada, route, body):
    assert error_of(ada.http.post(f"/api/v1/{route}", body, "application/json"))[0] == 422


def test_an_oversized_body_is_refused(ada):
    assert error_of(ada.send("POST", "solve", {"puzzle": "x" * 300_000}))[0] == 413


@pytest.mark.parametrize(
    "path", ["nothing", "me/", "attempts/%00", "races/%00", "races/BCDFGH", "charts/x/leaderboard"]
)
def test_an_unknown_address_is_not_found(ada, path):
    assert error_of(ada.send("GET", path))[0] == 404


def test_a_wrong_method_is_refused_in_json(ada):
    response = ada.send("DELETE", "me")
    assert (error_of(response)[0], set(response["Allow"].split(", "))) == (405, {"GET", "PATCH"})


@pytest.mark.parametrize(
    ("route", "model"), [("attempts", AttemptRequest), ("races", RaceSettings)]
)
@override_settings(RATE_LIMITS=False)
def test_no_body_causes_a_server_error(ada, route, model):
    keys = st.sampled_from([field.alias or name for name, field in model.model_fields.items()])

    @settings(max_examples=150)
    @given(st.dictionaries(keys, st.integers(0, 8) | ANY_JSON, max_size=3))
    def check(body):
        response = ada.send("POST", route, {"game": "futoshiki", **body})
        assert response.status_code == 201 or error_of(response)[0] in (404, 422)

    check()


def test_openapi_describes_the_routes_and_their_errors(client):
    described = client.get("/api/v1/openapi.json").json()
    start = described["paths"]["/api/v1/races/{code}/start"]["post"]
    assert {"200", "403", "409"} <= set(start["responses"])
    assert "my_attempt" in described["components"]["schemas"]["RaceJson"]["properties"]
