"""Redis is killed, and comes back empty."""

from redis import Redis

from samegrid.domain.races.topics import race_topic
from samegrid.infra.events import PREFIX
from tests.faults.racing import LiveRace
from tests.support.waiting import eventually


def test_a_race_across_two_servers_ends_without_redis_and_its_card_waits(fleet):
    with LiveRace(fleet) as race:
        fleet.redis.stop()
        try:
            assert race.finish() == [1, 2]
        finally:
            fleet.redis.start()
        fleet.await_card(race.ada, f"/r/{race.code}/card.png")


def test_after_two_restarts_in_a_row_news_tasks_and_the_timetable_all_resume(fleet):
    with LiveRace(fleet) as race:
        ada, ben = race.racers
        before = ada.share_a_new_chart()
        fleet.redis.stop()
        assert ada.try_next_move() is None
        fleet.redis.start()
        with Redis.from_url(fleet.redis.url) as redis:
            eventually(lambda: len(redis.client_list()) > 1, "the first to reconnect")
        fleet.redis.stop()
        try:
            during = ben.share_a_new_chart()
        finally:
            fleet.redis.start()

        # An order that Redis had accepted may have died with it. That card is drawn when fetched.
        assert ada.request("GET", f"{ada.site.url}{before}").content.startswith(b"\x89PNG")
        fleet.await_card(ben, during)
        ben.sees(ada)
        for racer in race.racers:
            attempts = fleet.rows(f"SELECT id FROM play_attempt WHERE player_id = '{racer.id}'")
            assert len(attempts) == 2  # The race's, and the one asked for since.
        with Redis.from_url(fleet.redis.url) as redis:
            channel = PREFIX + race_topic(race.code)
            eventually(lambda: redis.pubsub_numsub(channel)[0][1] == 2, "both servers to listen")
            with redis.monitor() as commands:
                eventually(lambda: "stock_pool" in commands.next_command()["command"], "a round")
        assert race.finish() == [1, 2]
        fleet.await_card(ada, f"/r/{race.code}/card.png")
