"""A move that is sent before the one under it has been acknowledged."""

from tests.support.client import Client, solving_moves


def test_it_waits_when_another_device_takes_the_place_of_a_refused_move(site):
    ada = Client(site)
    attempt = ada.post("attempts", game="futoshiki", size=4, seed=1)
    theirs, second, third = solving_moves(attempt)[:3]
    about = {"type": "move", "attempt": attempt["id"]}
    with ada.socket() as phone, ada.socket() as laptop:
        phone.send(**about, seq=1, move={**theirs, "digit": 99})
        assert phone.next("error")["code"] == "illegal"
        laptop.play(attempt, [theirs])
        phone.send(**about, seq=2, move=third, follows=True)
        assert phone.next("error")["code"] == "gap"
        phone.send(**about, seq=2, move=second, follows=False)
        phone.send(**about, seq=3, move=third, follows=True)
        phone.next("ack", lambda ack: ack["seq"] == 3)
        phone.send(**about, seq=4, move=third, follows="yes")
        assert phone.next("error")["code"] == "bad_message"
    assert ada.get(f"attempts/{attempt['id']}")["moves"] == [theirs, second, third]
