"""Which server patrols, and which races each sees to."""

from samegrid.domain.races.actions import course, servers
from samegrid.domain.races.models import Race


def test_one_server_patrols_for_as_long_as_it_renews_its_claim(db, clock):
    for _ in range(5):
        assert [servers.claim_patrol(server) for server in ("one", "two")] == [True, False]
        clock.advance(servers.BETWEEN_CLAIMS_S)
    clock.advance(3)
    claims = [servers.claim_patrol(server) for server in ("two", "three", "one")]
    assert claims == [True, False, False]


def test_a_server_that_leaves_is_followed_at_once_and_ends_no_claim_but_its_own(db, clock):
    assert servers.claim_patrol("one")
    servers.leave_patrol("two")
    assert not servers.claim_patrol("two")
    servers.leave_patrol("one")
    assert servers.claim_patrol("two")


def test_a_dead_servers_claim_does_not_outlast_a_clock_that_is_put_back(db, clock):
    assert servers.claim_patrol("dead")
    clock.advance(-3600)
    assert servers.claim_patrol("alive")


def test_the_patrol_leaves_an_end_to_the_races_own_servers_at_first(ada, lobby, run, clock):
    assert ada.get(run(lobby))["state"] == "running"
    clock.ms = Race.objects.get().ends_at
    course.advance_due_races(late_ms=1000)
    assert Race.objects.get().state != "finished"
    clock.advance(1)
    course.advance_due_races(late_ms=1000)
    assert Race.objects.get().state == "finished"


def test_a_races_own_server_ends_it_once_no_server_is_behind(lobby, run, clock):
    run(lobby)
    race = Race.objects.get()
    assert course.ends_by(race.ends_at - 1) == {}
    ends = course.ends_by(race.ends_at)
    clock.ms = race.ends_at
    servers.report("slow", stored_until=race.ends_at - 1)
    assert course.end_races(ends) == []
    servers.report("slow", stored_until=race.ends_at)
    assert course.end_races(ends) == [race.code]
    assert Race.objects.get().end_reason == "time_limit"
