import pytest
from django.apps import apps

from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.services.cards.content import PuzzleCard, ReplyCard
from samegrid.services.cards.queries import challenge_card, race_card
from samegrid_games.registry import GAME_NAMES
from tests.platform.services.cards.pixels import changed_area, fetched

CLAIM = "/challenge/card.png?game=futoshiki&seed=123&size=4"


def challenge(player, after_s=60, **opening):
    attempt = player.open(**(opening or {"size": 4, "seed": 7}))
    player.finish(attempt, after_s)
    return player.post("challenges", attempt=attempt["id"])["code"]


def code_of(race_path):
    return race_path.removeprefix("races/")


def seat(player, race_path):
    return player.get(race_path)["my_attempt"]


@pytest.fixture
def address(ada):
    return f"/c/{challenge(ada)}/card.png"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_has_a_result_card(ada, chat_app, game):
    code = challenge(ada, game=game, atlas=1)
    fetched(chat_app.get(f"/c/{code}/card.png"))
    result = challenge_card(code).result
    assert (result.name, result.time_ms, result.curve[-1]) == ("Ada", 60_000, (60_000, 1))


def test_fetching_cards_stores_no_row_and_sets_no_cookie(address, lobby, chat_app):
    def rows():
        return {model: model.objects.count() for model in apps.get_models()}

    before = rows()
    for path in (address, f"{CLAIM}&score=978", f"/r/{code_of(lobby)}/card.png"):
        fetched(chat_app.get(path))
        assert chat_app.head(path).status_code == 200
        assert chat_app.post(path).status_code == 405
    assert rows() == before
    assert not chat_app.cookies


@pytest.mark.parametrize("change", [{"name": "Grace"}, {"name_hidden": True}])
def test_a_card_is_unmodified_until_its_player_is_renamed_or_hidden(address, chat_app, change):
    first = chat_app.get(address)
    known = {"If-None-Match": first["ETag"]}
    assert chat_app.get(address, headers=known).status_code == 304
    Player.objects.update(**change)
    assert changed_area(fetched(first), fetched(chat_app.get(address, headers=known)))


def test_a_download_is_an_attachment_with_a_plain_name(new_player, chat_app):
    address = f"/c/{challenge(new_player('../é;x'))}/card.png"
    response = chat_app.get(f"{address}?download=1")
    name = f"samegrid-futoshiki-challenge-{response['ETag'][1:7]}.png"
    assert response["Content-Disposition"] == f'attachment; filename="{name}"'
    assert chat_app.get(address)["Content-Disposition"].startswith("inline")


def test_equal_results_on_different_puzzles_look_the_same(ada, chat_app):
    codes = [challenge(ada, size=4, seed=seed, difficulty="easy") for seed in (1, 2)]
    Attempt.objects.update(score=990)
    one, other = (fetched(chat_app.get(f"/c/{code}/card.png")) for code in codes)
    assert changed_area(one, other) is None


def test_a_shared_puzzle_shows_no_result_even_after_a_finish(ada, chat_app):
    attempt = ada.open(size=4)
    code = ada.post("challenges", attempt=attempt["id"], puzzle_only=True)["code"]
    before = fetched(chat_app.get(f"/c/{code}/card.png"))
    ada.finish(attempt)
    assert isinstance(challenge_card(code), PuzzleCard)
    assert changed_area(before, fetched(chat_app.get(f"/c/{code}/card.png"))) is None


def test_a_reply_shows_both_players(ada, ben, chat_app):
    attempt = ben.post("attempts", challenge=challenge(ada))
    ben.finish(attempt, 45)
    code = ben.post("challenges", attempt=attempt["id"])["code"]
    card = challenge_card(code)
    assert isinstance(card, ReplyCard)
    shown = [(side.name, side.time_ms) for side in (card.result, card.target)]
    assert shown == [("Ben", 45_000), ("Ada", 60_000)]
    fetched(chat_app.get(f"/c/{code}/card.png"))


def test_a_reply_to_a_claim_shows_the_claimed_score(ada, chat_app):
    code = challenge(ada, size=4, seed=7, claimed_score=900)
    assert challenge_card(code).target == 900
    fetched(chat_app.get(f"/c/{code}/card.png"))


def test_a_claim_changes_with_its_score(chat_app):
    assert changed_area(*(fetched(chat_app.get(f"{CLAIM}&score={n}")) for n in (977, 978)))


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/c/nothing/card.png", 404, "no challenge"),
        ("/c/%00/card.png", 404, "no challenge"),
        ("/r/nothing/card.png", 404, "no race"),
        ("/challenge/card.png", 422, "no game"),
        ("/challenge/card.png?game=<b>", 422, "<b>"),
        (f"{CLAIM}&score=9.5", 422, "whole number"),
        (f"{CLAIM}&score=1000", 422, "not possible"),
        (f"{CLAIM}&score=1&score=2", 422, "more than once"),
        (f"{CLAIM}&score=1&v=99", 422, "99"),
    ],
)
def test_a_bad_link_is_refused_in_plain_text(chat_app, path, status, cause):
    response = chat_app.get(path)
    assert (response.status_code, response["Content-Type"]) == (status, "text/plain; charset=utf-8")
    assert cause in response.text


def test_an_invitation_stays_until_the_deadline_brings_the_standings(lobby, run, clock, chat_app):
    address = f"/r/{code_of(lobby)}/card.png"
    invitation = fetched(chat_app.get(address))
    run(lobby)
    assert changed_area(invitation, fetched(chat_app.get(address))) is None
    clock.advance(3600)
    assert changed_area(invitation, fetched(chat_app.get(address)))
    assert {row.note for row in race_card(code_of(lobby)).standings} == {"did not finish"}


def test_standings_share_ranks_as_the_race_does_and_mark_results(ada, ben, cy, lobby, run):
    cy.post(f"{lobby}/join")
    run(lobby)
    cy.post(f"{lobby}/resign")
    ben.finish(seat(ben, lobby), 30)
    ada.finish(seat(ada, lobby), 0)
    Attempt.objects.filter(player_id=ada.id).update(held=True)
    Attempt.objects.filter(player_id=ben.id).update(practice_reason="seen")
    rows = [(row.rank, row.name, row.note) for row in race_card(code_of(lobby)).standings]
    assert rows == [(1, "Ada", "waiting for a check"), (1, "Ben", "practice"), (3, "Cy", "gave up")]
    assert [racer["rank"] for racer in ada.get(lobby)["players"]] == [1, 1, 3]


@pytest.mark.parametrize("is_removed_after_the_end", [False, True])
def test_a_removed_racer_is_off_the_card_until_readmitted(
    ada, ben, cy, run, chat_app, is_removed_after_the_end
):
    code = ada.post("races", game="futoshiki", size=4, host_races=False)["code"]
    race = f"races/{code}"
    for racer in (ben, cy):
        racer.post(f"{race}/join")
    ben.finish(seat(ben, run(race)), 30)
    steps = [
        lambda: ada.post(f"{race}/remove", player=ben.id),
        lambda: cy.finish(seat(cy, race), 30),
    ]
    for step in steps[::-1] if is_removed_after_the_end else steps:
        step()

    def places():
        return [(row.rank, row.name) for row in race_card(code).standings]

    assert places() == [(1, "Cy")]
    without = fetched(chat_app.get(f"/r/{code}/card.png"))
    ada.post(f"{race}/readmit", player=ben.id)
    assert places() == [(1, "Ben"), (2, "Cy")]
    assert changed_area(without, fetched(chat_app.get(f"/r/{code}/card.png")))
