"""kill -9 of a server in the middle of a race against the computer."""

from tests.support.client import Client


def test_pacers_carry_on_after_a_restart(laptop):
    [site] = laptop.processes
    ada = Client(site, "Ada")
    race = ada.post("computer-races", game="futoshiki", size=5)
    path, pacer = f"races/{race['code']}", race["players"][1]["id"]
    planned = laptop.rows(
        f"SELECT m.seq, due_at - {race['starts_at']} FROM races_plannedmove m "
        f"JOIN play_attempt a ON a.id = attempt_id WHERE a.player_id = '{pacer}' ORDER BY 1"
    )

    def sees_move(socket, seq):
        return socket.next("progress", lambda told: told["player"] == pacer and told["seq"] >= seq)

    with ada.socket(race=race["code"]) as socket:
        site.set_clock_ms(race["starts_at"] + planned[2][1])
        seen = sees_move(socket, 3)["seq"]
        assert not [message for message in socket.received if message["type"] == "board"]
        site.kill()
    site.start()
    with ada.socket(race=race["code"]) as socket:
        sees_move(socket, seen)
        site.set_clock_ms(race["starts_at"] + planned[seen + 2][1])
        sees_move(socket, seen + 3)
        ada.post(f"{path}/resign")
        end = socket.race_in("finished")
    replay = ada.get(f"attempts/{end['players'][1]['attempt']}/replay")
    assert [(move["seq"], move["at_ms"]) for move in replay["moves"]] == planned
