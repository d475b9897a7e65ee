"""PostgreSQL crashes with moves on their way to it, and is started again."""

from concurrent.futures import ThreadPoolExecutor

from tests.faults.racing import OPENING, LiveRace
from tests.support.waiting import eventually


def test_nothing_is_acknowledged_meanwhile_and_the_same_sockets_go_on(fleet):
    with LiveRace(fleet) as race, ThreadPoolExecutor() as meanwhile:
        ada, ben = race.racers
        with fleet.holding("play_move", "SHARE") as stopped:
            ada.send_up_to(OPENING + 1)
            stopped(1)
            fleet.postgres.crash()
        try:
            fleet.send_task("services.cleanup.tasks.clean_up")
            api = meanwhile.submit(ben.request, "GET", f"races/{race.code}")
            probe = meanwhile.submit(ben.request, "GET", f"{ben.site.url}/readyz")
            page = meanwhile.submit(ben.request, "GET", f"{ben.site.url}/r/{race.code}")
            assert ben.try_next_move() == "unavailable"
            error = ada.link.next("error")
            assert (error["code"], error["seq"]) == ("unavailable", OPENING + 1)
            assert api.result().json()["error"]["code"] == "unavailable"
            assert api.result().status_code == probe.result().status_code == 503
            assert page.result().status_code == 503
            assert "The database is not answering" in page.result().text
        finally:
            fleet.postgres.start()
        for racer in race.racers:
            assert race.stored_moves(racer) == racer.acknowledged == OPENING
            racer.keep_trying()
            eventually(lambda racer=racer: racer.request("GET", "me").is_success, "the API")
        assert race.finish() == [1, 2]
        fleet.await_card(ada, f"/r/{race.code}/card.png")


def test_a_pool_full_of_dead_connections_costs_no_move_or_request(fleet):
    """As after a restart so quick that no server noticed it. A page process has 10."""
    with LiveRace(fleet) as race, ThreadPoolExecutor(10) as crowd:
        with fleet.holding("players_token") as stopped:
            visits = [crowd.submit(race.ada.get, "me") for _ in range(10)]
            stopped(10)
        assert {visit.result()["name"] for visit in visits} == {"Ada"}
        fleet.rows(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert race.ada.try_next_move() is None
        assert race.ada.request("GET", "me").is_success
        assert race.ben.try_next_move() is None
        assert race.finish() == [1, 2]
