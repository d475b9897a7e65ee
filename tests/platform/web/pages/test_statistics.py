import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

pytestmark = pytest.mark.django_db


def figures(page):
    return dict(re.findall(r"<dt>(.+?)</dt><dd>(.+?)</dd>", page))


def test_each_size_and_grade_has_its_best_and_recent_average_at_the_same_cost(new_player):
    me = new_player(by_cookie=True)

    def read(address):
        with CaptureQueriesContext(connection) as queries:
            return me.http.get(address).text, len(queries)

    me.finish(medium := me.open(size=4, difficulty="medium", seed=1), 200)
    address = me.get(f"panels/result/{medium['id']}")["statistics_url"]
    _, few = read(address)
    for seed, after_s in enumerate([10, 20, 30, 40, 50, 65, 0.1]):  # The last is held.
        me.finish(me.open(size=4, difficulty="easy", seed=seed), after_s)
    page, many = read(address)
    assert figures(page) == {"Best": "3:20.0", "Recent average": "3:20.0", "Solved": "1"}
    assert many <= few
    for query in ("", "?size=%00&difficulty=", "?difficulty=easy"):
        page = me.http.get(f"/statistics/futoshiki{query}").text
        assert figures(page) == {"Best": "0:10.0", "Recent average": "0:41.0", "Solved": "6"}
        assert page.count("</title></circle>") == 6


def test_the_plain_address_leads_to_the_game_played_last(new_player):
    assert "appear here" in Client().get("/statistics", follow=True).text
    me = new_player(by_cookie=True)
    me.finish(me.open(game="chain", atlas=1))
    assert me.http.get("/statistics").url == "/statistics/chain"
