import pytest

pytestmark = pytest.mark.django_db


def test_a_finished_race_s_plot_has_the_leaders_and_the_viewer(ada, ben, new_player, lobby, run):
    others = [new_player(f"Racer {n}") for n in range(5)]
    for other in others:
        other.post(f"{lobby}/join")
    run(lobby)
    ben.finish(ben.get(lobby)["my_attempt"], after_s=40)
    assert ben.refusal(f"{lobby}/plot", "GET")[0] == 409
    for racer in (ada, *others):
        racer.post(f"{lobby}/resign")

    lines = others[-1].get(f"{lobby}/plot")["lines"]
    expected = [ben, ada, *others[:3], others[-1]]
    assert [line["player"] for line in lines] == [racer.id for racer in expected]
    assert lines[0]["steps"][-1] == {"at_ms": 40_000, "share": 1}
    assert lines[1]["steps"] == [{"at_ms": 0, "share": 0}]
    assert len(ben.get(f"{lobby}/plot")["lines"]) == 5
