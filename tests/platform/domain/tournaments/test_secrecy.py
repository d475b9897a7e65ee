"""No chart can be had before its turn."""

import json

import pytest

from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.tournaments.models import Stage
from tests.platform.domain.tournaments.conftest import solve


def secrets_of(number):
    chart = Stage.objects.get(number=number).chart
    return [chart.id, str(chart.seed), json.dumps(chart.puzzle)]


def all_that_is_told(player, path):
    paths = (path, "attempts", "account/data", f"players/{player.id}", f"{path}/results.csv")
    return "".join(player.send("GET", each).text for each in paths)


@pytest.mark.parametrize("format_", ["cup", "rush"])
def test_nothing_of_a_chart_is_told_before_its_turn(ada, request, clock, format_):
    ada.post(f"{(path := request.getfixturevalue(format_)())}/start")
    clock.advance(2.999)
    told = all_that_is_told(ada, path)
    assert [secret for secret in secrets_of(1) + secrets_of(2) if secret in told] == []
    attempt = Attempt.objects.get(player=ada.id)
    for tail in ("", "/sheet", "/replay"):
        assert ada.refusal(f"attempts/{attempt.id}{tail}", "GET")[0] == 404
    for tail in ("hint", "reveal", "key"):
        assert ada.refusal(f"attempts/{attempt.id}/{tail}")[0] == 404
    assert not Chart.objects.in_pool().exists()

    clock.advance(0.001)
    told = all_that_is_told(ada, path)
    chart_id, seed, _ = secrets_of(1)
    assert chart_id in told
    assert [secret for secret in [seed, *secrets_of(2)] if secret in told] == []
    for tail in ("hint", "fill", "reveal", "key"):
        assert ada.refusal(f"attempts/{attempt.id}/{tail}") == (409, "racing")


def test_a_rung_that_one_has_finished_leads_nobody_else_to_it(ada, ben, cy, rush, start, clock):
    path = start(rush())
    clock.advance(10)
    solve(ada, path)
    ada.get(path)
    clock.advance(10)
    second = solve(ada, path)
    practice = ada.post("attempts", chart=second["chart"]["id"])
    ada.finish(practice, after_s=5)
    links = [
        ada.post("challenges", attempt=second["id"])["code"],
        ada.post("challenges", attempt=practice["id"], puzzle_only=True)["code"],
    ]
    ways = [{"ghost": second["id"]}, {"replay": second["id"]}, {"chart": second["chart"]["id"]}]
    ways += [{"challenge": code} for code in links]
    for other in (ben, cy):
        assert [other.refusal("attempts", **way)[0] for way in ways] == [409, 403, 404, 409, 409]
        for tail in ("replay", "review"):
            assert other.refusal(f"attempts/{second['id']}/{tail}", "GET") == (403, "closed")
    ada.post(f"{path}/end")
    assert cy.post("attempts", challenge=links[0])["chart"]["seed"] is not None
