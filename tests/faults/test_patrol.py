"""kill -9 of the server that patrols, with a race that nobody watches or reads."""

from tests.support.client import Client
from tests.support.waiting import eventually


def test_the_other_server_takes_over_its_pacers_and_its_end(fleet):
    def claims():
        return fleet.rows("SELECT server, renewed_at FROM races_patrolclaim")

    patrolling, other = fleet.sites
    other.kill()  # So that the claim is known to be the first one's.
    before = claims()
    [(claimant, _)] = eventually(lambda: claims() != before and claims(), "a claim")
    other.start()
    race = Client(other, "Ada").post("computer-races", game="futoshiki", size=5)
    assert claims()[0][0] == claimant
    patrolling.kill()

    ours = f"FROM races_race JOIN races_entry ON race_id = code WHERE code = '{race['code']}'"
    moves = f"SELECT 1 FROM play_move WHERE attempt_id IN (SELECT attempt_id {ours})"
    fleet.advance(60)
    eventually(lambda: fleet.rows(moves), "a pacer's move")
    fleet.advance(race["time_limit_s"])
    eventually(lambda: fleet.rows(f"SELECT 1 {ours} AND state = 'finished'"), "the end")
