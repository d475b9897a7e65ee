"""Cards from real servers and workers."""

import httpx
import pytest

from tests.platform.services.cards.pixels import fetched, picture
from tests.support.client import Client, started_race
from tests.support.services import Redis
from tests.support.site import Site, Worker
from tests.support.waiting import PATIENCE_S, eventually

pytestmark = pytest.mark.slow


def fetch(url, method="GET", **options):
    return httpx.request(method, url, timeout=PATIENCE_S, verify=False, trust_env=False, **options)


def shared_puzzle(player):
    attempt = player.post("attempts", game="futoshiki", size=4)
    return player.post("challenges", attempt=attempt["id"], puzzle_only=True)["card_url"]


def kept(process):
    return [path.read_bytes() for path in (process.folder / "cards").glob("*.png")]


def test_cards_come_with_no_worker_with_no_broker_and_from_a_worker(tmp_path, postgres):
    with Redis() as redis:
        shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with Site(tmp_path / "site", **shared) as site:
            ada = Client(site)
            first = fetch(address := shared_puzzle(ada))
            fetched(first)
            assert "set-cookie" not in first.headers
            assert fetch(address, "HEAD").headers["Content-Type"] == "image/png"
            unchanged = fetch(address, headers={"If-None-Match": first.headers["ETag"]})
            assert unchanged.status_code == 304

            redis.stop()
            during_outage = fetch(shared_puzzle(Client(site, "Ben")))
            fetched(during_outage)
            eventually(lambda: "waiting for the broker" in site.log, "the order to fail")
            redis.start()
            with Worker(tmp_path / "worker", **shared) as worker:
                eventually(lambda: during_outage.content in kept(worker), "the worker's card")


def test_an_embedded_site_draws_a_finished_race_unasked_in_another_process(tmp_path):
    with Site(tmp_path) as site:
        ada = Client(site)
        code = started_race(ada, ben := Client(site, "Ben"))
        eventually(lambda: ada.get(f"races/{code}")["state"] == "running", "the start")
        for racer in (ada, ben):
            racer.post(f"races/{code}/resign")
        (png,) = eventually(lambda: kept(site), "the card")
        picture(png)
        children = site.serving("background").children()
        assert any("resvg" in part.path for child in children for part in child.memory_maps())
        assert fetch(f"{site.url}/r/{code}/card.png").content == png
    assert "Traceback" not in site.log, site.log
