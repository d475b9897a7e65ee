import pytest

from samegrid.domain.friends import actions, presence
from samegrid.domain.friends.topics import presence_topic
from samegrid.domain.players.models import Player
from samegrid.infra import events
from tests.support.friends import befriend, items, link_of, names

LOGIN = {"username": "kit", "password": "seven blue kettles"}


@pytest.fixture
def published(monkeypatch):
    monkeypatch.setattr(events, "_send", (sent := []).append)
    return sent


def test_a_link_makes_friends_at_once_until_it_is_renewed(ada, ben, cy):
    link = link_of(ada)
    [friend] = ben.post("friends", invite=link)["friends"]
    assert friend == {**ada.get("me"), "online": False}
    ben.post("friends", invite=link.upper())
    assert names(ada) == ["Ben"]
    assert ada.refusal("friends", invite=link) == (409, "own_link")
    ada.post("me/friend-link")
    assert cy.refusal("friends", invite=link) == (404, "not_found")
    ben.delete(f"friends/{ada.id}")
    assert names(ada) == names(ben) == []


def test_only_someone_played_with_can_be_asked(ada, ben, cy, lobby, run):
    assert ada.refusal("friends", player=ben.id) == (403, "stranger")
    run(lobby)
    for stranger in (cy.id, ada.id, "nobody"):
        assert ada.refusal("friends", player=stranger) == (403, "stranger")
    for _ in range(2):
        ada.post("friends", player=ben.id)
    assert (names(ada, "outgoing"), names(ben, "incoming")) == (["Ben"], ["Ada"])
    assert items(ben) == [("friend_request", "Ada")]
    accepted = ben.post("friends", player=ada.id)
    assert (accepted["incoming"], names(ada), names(ada, "outgoing")) == ([], ["Ben"], [])
    assert ben.get("inbox")["unread"] == 0


def test_a_challenge_lets_either_ask_and_either_end_the_request(ada, ben):
    ada.finish(attempt := ada.open(size=4, seed=1))
    ben.post("attempts", challenge=ada.post("challenges", attempt=attempt["id"])["code"])
    for sender, receiver in ((ada, ben), (ben, ada)):
        assert sender.post("friends", player=receiver.id)["outgoing"]
        ben.delete(f"friends/{ada.id}")
        assert names(sender, "outgoing") == names(receiver, "incoming") == []


def test_a_request_does_not_show_a_name_that_the_host_hid(ada, ben, lobby, run):
    ada.post(f"{run(lobby)}/hide-name", player=ben.id)
    for one, other in ((ada, ben), (ben, ada)):
        assert one.refusal("friends", player=other.id) == (403, "stranger")


def test_a_full_list_takes_no_more_from_either_side(ada, ben, cy, monkeypatch):
    monkeypatch.setattr(actions, "MAX_FRIENDS", 1)
    befriend(ada, ben)
    for one, other in ((ada, cy), (cy, ada)):
        assert one.refusal("friends", invite=link_of(other)) == (409, "full")


def test_a_blocked_player_has_no_way_through_and_is_not_told(
    ada, ben, cy, clock, lobby, run, published
):
    befriend(ada, ben)
    club = ben.post("clubs", name="Ben's")
    for member in (ada, cy):
        member.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    ada.finish(hers := ada.open(size=4, seed=1))
    challenge = ada.post("challenges", attempt=hers["id"])["code"]
    run(lobby)
    for racer in (ada, ben):
        racer.post(f"{lobby}/resign")
    ada.post("blocks", player=ben.id)
    assert names(ada) == names(ben) == names(ben, "blocked") == []

    assert ben.refusal("friends", invite=link_of(ada)) == (404, "not_found")
    assert len(ben.post("friends", player=ada.id)["outgoing"]) == 1
    race = f"races/{ben.post('races', game='futoshiki', size=4)['code']}"
    assert ben.refusal(f"{race}/invite", player=ada.id) == (403, "not_a_friend")
    ben.post(f"{race}/invite", club=club["id"])
    ben.post(
        f"clubs/{club['id']}/charts", game="futoshiki", size=4, seed=2, closes_at=clock.ms + 60_000
    )
    ben.finish(his := ben.post("attempts", challenge=challenge), after_s=20)
    sent = ben.post("challenges", attempt=his["id"])["code"]
    assert ben.refusal(f"challenges/{sent}/send", player=ada.id) == (403, "not_a_friend")
    assert ben.refusal(f"races/{ada.post(f'{lobby}/rematch')['code']}/join") == (403, "locked")
    ben.post(f"{lobby}/react", reaction="again")

    assert [event["to"] for event in published if event["type"] == "reaction"] == [[ben.id]]
    assert items(ada) == names(ada, "incoming") == []
    assert ada.get(f"challenges/{challenge}")["replies"] == []
    assert ada.get(f"players/{ada.id}")["head_to_head"] == []
    assert items(cy) == [("club_puzzle", "Ben"), ("race_invite", "Ben")]
    ada.delete(f"blocks/{ben.id}")
    assert items(ada) == names(ada, "incoming") == names(ada, "blocked") == []


def test_a_block_keeps_two_players_out_of_one_quick_match(ada, ben, cy):
    ada.post("blocks", player=ben.id)
    for player in (ada, ben, ada):
        assert player.post("quick-match", game="futoshiki", size=4)["race"] is None
    assert cy.post("quick-match", game="futoshiki", size=4)["race"]


def test_a_sheltered_pupil_is_reached_only_from_their_class(ada, ben, cy, lobby, published):
    befriend(ben, ada)
    link = link_of(ben)
    club = cy.post("clubs", name="Form 5")
    ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    Player.objects.filter(id=ben.id).update(is_pupil=True, kept_from_sharing=True)
    assert (names(ada), ben.get("friends")["invite_url"]) == ([], None)
    assert cy.refusal("friends", invite=link) == (404, "not_found")
    assert ben.refusal("friends", invite=link_of(cy)) == (403, "kept_by_teacher")
    assert ben.refusal("me/privacy", "PATCH", open_profile=True) == (403, "kept_by_teacher")
    ada.post(f"{lobby}/react", reaction="hello")
    assert published[-1]["to"] == [ada.id]
    cy.post(f"races/{cy.post('races', game='futoshiki')['code']}/invite", club=club["id"])
    assert items(ben) == [("race_invite", "Cy")]


def test_reactions_are_fixed_limited_and_silent_during_a_race(ada, ben, lobby, run):
    assert ben.refusal(f"{lobby}/react", reaction="anything")[0] == 422
    answers = [ada.send("POST", f"{lobby}/react", {"reaction": "hello"}) for _ in range(13)]
    assert [answer.status_code for answer in answers] == [200] * 12 + [429]
    assert answers[-1].json()["error"]["message"].startswith("Too many reactions. Try again in ")
    assert ben.refusal(f"{run(lobby)}/react", reaction="hello") == (409, "started")


def test_a_merge_unites_friends_and_a_block_outweighs_one(ada, ben, cy, new_player):
    kit, guest = new_player("Kit"), new_player("Gus", by_cookie=True)
    kit.post("account", **LOGIN)
    befriend(guest, ada, ben, kit)
    befriend(kit, ada, cy)
    cy.post("blocks", player=guest.id)
    link = link_of(guest)
    guest.post("session", **LOGIN)
    guest.post("account/merge")
    assert names(kit) == ["Ada", "Ben"]
    assert (names(ada), names(cy), names(cy, "blocked")) == (["Kit"], [], ["Kit"])
    assert new_player().post("friends", invite=link)["friends"][0]["id"] == kit.id


def test_presence_is_told_to_online_friends_and_ends_with_a_dead_server(
    ada, ben, cy, clock, new_player, published
):
    def told():
        topics = [event["topic"] for event in published]
        published.clear()
        return topics

    def is_ada_online():
        return ben.get("friends")["friends"][0]["online"]

    befriend(ada, ben, cy)
    presence.record("one", [ben.id, new_player("A stranger").id])
    told()
    for server in ("two", "three"):
        presence.record(server, [ada.id])
        assert told() == [presence_topic(ben.id)]
    presence.record("three", [], [ada.id])
    assert is_ada_online()
    told()
    clock.advance(21)
    assert presence.renew("one")
    assert not is_ada_online()
    presence.sweep()
    assert told() == [presence_topic(ben.id)]
    assert not presence.renew("two")
