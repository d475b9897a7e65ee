import csv
import io

import pytest

pytestmark = pytest.mark.django_db


def invite_of(club):
    return club["invite_url"].rsplit("/")[-1]


@pytest.fixture
def club(ada, ben, cy):
    """The path of Ada's club, which Ben and then Cy have joined."""
    made = ada.post("clubs", name="Year 7")
    for member in (ben, cy, cy):
        member.post("clubs/join", invite=invite_of(made))
    return f"clubs/{made['id']}"


def test_only_the_owner_runs_a_club_and_only_members_see_it(ben, cy, club, new_player):
    assert [member["name"] for member in ben.get(club)["members"]] == ["Ada", "Ben", "Cy"]
    assert ben.get(club)["invite_url"] is None
    for method, path in [
        ("PATCH", club),
        ("DELETE", club),
        ("POST", f"{club}/invite"),
        ("POST", f"{club}/charts"),
        ("DELETE", f"{club}/members/{cy.id}"),
        ("GET", f"{club}/results.csv"),
    ]:
        body = {"name": "Mine", "game": "futoshiki", "closes_at": 1}
        assert ben.refusal(path, method, **body)[0] == 403
        assert new_player().refusal(path, method, **body)[0] == 404


def test_a_removed_member_cannot_come_back_by_a_renewed_link(ada, ben, club):
    old = invite_of(ada.get(club))
    ada.delete(f"{club}/members/{ben.id}")
    ada.post(f"{club}/invite")
    assert ben.refusal(club, "GET")[0] == ben.refusal("clubs/join", invite=old)[0] == 404


def test_an_owner_who_leaves_hands_over(ada, ben, cy, club):
    assert ada.post(f"{club}/leave") == {"clubs": []}
    assert cy.get(club)["owner"]["id"] == ben.id


def test_the_owner_sees_and_exports_who_finished_a_set_chart(ada, ben, cy, club, clock, new_player):
    ben.patch("me", name='=1+1, "ليلى"')
    assert ada.refusal(f"{club}/charts", game="futoshiki", closes_at=clock.ms)[0] == 422
    [task] = ada.post(f"{club}/charts", game="futoshiki", closes_at=clock.ms + 100_000)[
        "set_charts"
    ]
    assert new_player().refusal("attempts", set_chart=task["id"])[0] == 404
    attempt = ben.post("attempts", set_chart=task["id"])
    assert attempt["chart"]["seed"] is None
    ben.finish(attempt, after_s=61.5)
    cy.finish(cy.post("attempts", set_chart=task["id"]))

    def statuses(viewer):
        return [result["status"] for result in viewer.get(club)["set_charts"][0]["results"]]

    assert (statuses(ada), statuses(cy)) == (["not_started", "finished", "late"], ["late"])
    export = ada.send("GET", f"{club}/results.csv").content
    assert export.startswith(b"\xef\xbb\xbf")
    row = list(csv.DictReader(io.StringIO(export.decode("utf-8-sig"))))[1]
    assert (row["name"], row["seconds"], row["score"]) == ('\'=1+1, "ليلى"', "61.500", "980")


def test_a_clubs_history_has_the_races_between_its_members(ada, ben, club, lobby, run, clock):
    alone = run(f"races/{ada.post('races', game='futoshiki')['code']}")
    ben.finish(ben.get(run(lobby))["my_attempt"])
    clock.advance(600)
    assert ada.get(lobby)["state"] == ada.get(alone)["state"] == "finished"
    [race] = ada.get(club)["races"]
    assert [(row["player"]["name"], row["rank"]) for row in race["standings"]] == [
        ("Ben", 1),
        ("Ada", 2),
    ]
    [tally] = ben.get(f"players/{ada.id}")["head_to_head"]
    assert (tally["player"]["id"], tally["won"], tally["tied"], tally["lost"]) == (ben.id, 0, 0, 1)
