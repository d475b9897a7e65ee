"""Metrics and logs."""

import json
import logging

import httpx
import pytest
from django.test import Client as Browser
from prometheus_client.parser import text_string_to_metric_families

from samegrid.domain.charts import jobs
from samegrid.domain.charts.tasks import stock_pool
from samegrid.infra.monitoring.logs import JsonFormatter, PlainFormatter
from samegrid_solvers.proof import SolversDisagree
from tests.support.client import Client, solving_moves
from tests.support.site import Site
from tests.support.waiting import eventually


def samples(text):
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


@pytest.mark.slow
def test_metrics_and_logs_follow_what_players_do_and_hold_no_secret(tmp_path):
    with Site(tmp_path, SAMEGRID_POOL_DEPTH="1", SAMEGRID_LOG_LEVEL="INFO") as site:

        def scrape():
            return samples(httpx.get(f"{site.url}/metrics", trust_env=False).text)

        ada = Client(site)
        attempt = ada.post("attempts", game="futoshiki", atlas=1)
        ada.post("races", game="futoshiki")
        invitation = ada.post("clubs", name="Year 9")["invite_url"]
        assert httpx.get(invitation, trust_env=False).is_success
        with ada.socket() as socket:
            socket.finish(attempt)
            socket.move(attempt, 9999, {"op": "undo"})
            socket.next("error")
            seen = scrape()
        eventually(lambda: scrape()["samegrid_sockets",] == 0, "the socket to be counted out")
        eventually(lambda: scrape()["samegrid_pool_depth", "futoshiki"] > 0, "the pool")
    assert seen["samegrid_sockets",] == seen["samegrid_races", "lobby"] == 1
    assert seen["samegrid_move_latency_seconds_count",] == len(solving_moves(attempt))
    assert seen["samegrid_moves_refused_total", "finished"] == 1
    assert seen["samegrid_proof_failures_total",] == 0
    lines = [json.loads(line) for line in site.log.splitlines() if line.startswith("{")]
    assert 200 in [line["status"] for line in lines if line.get("route") == "/clubs/join/<invite>"]
    for secret in (invitation.rpartition("/")[2], ada.headers["Authorization"].split()[1]):
        assert secret not in site.log


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("address", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("::1", {"Host": "[::1]:8000"}, 200),
        ("192.0.2.1", {}, 403),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, 403),
        ("127.0.0.1", {"Forwarded": "for=192.0.2.1"}, 403),
        ("127.0.0.1", {"X-Real-IP": "192.0.2.1"}, 403),
        ("127.0.0.1", {"Host": "puzzles.example"}, 403),
        ("192.0.2.1", {"Authorization": "Bearer sesame", "X-Forwarded-For": "192.0.2.2"}, 200),
        ("192.0.2.1", {"Authorization": "Bearer sésame"}, 403),
    ],
)
def test_metrics_need_the_token_or_a_direct_local_request(settings, address, headers, status):
    settings.METRICS_TOKEN = "sesame"
    answer = Browser().get(
        "/metrics", REMOTE_ADDR=address, headers={"Host": "localhost", **headers}
    )
    assert answer.status_code == status


@pytest.mark.django_db
def test_a_scraper_and_a_supervisor_may_name_a_server_by_its_own_address(settings):
    settings.METRICS_TOKEN, settings.ALLOWED_HOSTS = "sesame", ["puzzles.example"]
    remote = Browser(REMOTE_ADDR="192.0.2.1", headers={"Host": "192.0.2.7:8001"})
    assert remote.get("/metrics").status_code == 403
    statuses = [
        remote.get(path, headers={"Authorization": "Bearer sesame"}).status_code
        for path in ("/metrics", "/healthz", "/readyz", "/", "/api/v1/games")
    ]
    assert statuses == [200, 200, 200, 400, 400]


@pytest.mark.django_db
def test_with_no_token_set_an_empty_one_opens_nothing():
    answer = Browser().get("/metrics", REMOTE_ADDR="192.0.2.1", headers={"Authorization": "Bearer"})
    assert answer.status_code == 403


def test_solvers_that_disagree_are_counted_in_a_request_and_in_a_task(ada, monkeypatch, settings):
    def disagree(*_):
        raise SolversDisagree("the solvers found different solutions")

    monkeypatch.setattr(jobs, "generate_chart", disagree)
    settings.POOL_DEPTH = 1
    ada.http.raise_request_exception = False
    assert ada.send("POST", "attempts", {"game": "futoshiki", "seed": 1}).status_code == 500
    assert stock_pool.apply().failed()
    text = Browser().get("/metrics", headers={"Host": "localhost"}).content.decode()
    assert samples(text)["samegrid_proof_failures_total",] == 2


@pytest.mark.parametrize("formatter", [JsonFormatter(), PlainFormatter()])
@pytest.mark.parametrize(
    "leak",
    [
        "Authorization: Bearer s3cret-_x",
        "cannot reach redis://:s3cret@localhost:6379/0",
        "postgresql://samegrid:p@s3cret@db/samegrid",
        "GET /account/reset?user=1&code=s3cret",
        "Referer https://puzzles.example/clubs/join/s3cret",
        "Cookie: a=b; sessionid=s3cret",
        "Key (session_key)=(s3cret) already exists",
    ],
)
def test_a_secret_is_taken_out_of_a_message_and_of_a_traceback(formatter, leak):
    fault = (ValueError, ValueError(leak), None)
    line = formatter.format(logging.LogRecord("any", logging.ERROR, "", 0, "%s", (leak,), fault))
    assert "s3cret" not in line
    assert line.count("[hidden]") == 2
