import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from samegrid.web.panels.first_lesson import first_lesson_panel
from tests.browser.layout import layout_faults
from tests.browser.racing import start_race

GAMES = page_games()


def tap_cell(player, cell):
    box = player.page.locator(f'.first-lesson [data-cell="{cell[0]},{cell[1]}"]').bounding_box()
    player.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_move(player, puzzle, move):
    if move["op"] == "paint":
        compass = puzzle["compasses"][move["region"]]
        for cell in [(compass["row"], compass["col"]), *move["cells"]]:
            tap_cell(player, cell)
    elif move["op"] == "step":
        tap_cell(player, move["to"])
    else:
        tap_cell(player, (move["row"], move["col"]))
        player.page.locator(f'.first-lesson .pad [data-argument="{move["digit"]}"]').first.tap()


@pytest.mark.parametrize("name", GAMES)
def test_the_lesson_is_played_by_touch_and_leads_to_a_puzzle(phone, name):
    lesson = first_lesson_panel(GAMES[name])
    phone.page.goto(f"/learn/{name}")
    expect(phone.page.locator(".first-lesson .pad")).to_be_in_viewport(ratio=1)
    for step in lesson["steps"]:
        expect(phone.page.locator(".prompt")).to_have_text(step["prompt"])
        for move in step["moves"]:
            tap_move(phone, lesson["puzzle"], move)
    phone.button("Play a puzzle").tap()
    expect(phone.field("grade")).to_have_text("Easy")
    expect(phone.button("Learn in a minute")).to_have_count(0)


def test_a_newcomer_is_offered_it_and_a_wrong_move_gets_a_gentle_answer(phone):
    lesson = first_lesson_panel(GAMES["futoshiki"])
    first, second = lesson["steps"][:2]
    phone.page.goto("/")
    phone.page.locator("#play").tap()
    phone.button("Learn in a minute").tap()
    said = phone.page.locator(".first-lesson .say")
    tap_move(phone, None, first["moves"][0] | {"digit": 1})
    expect(said).to_have_text(first["retry"])
    tap_move(phone, None, second["moves"][0])
    expect(said).to_have_text(lesson["elsewhere"])
    expect(phone.page.locator(".prompt")).to_have_text(first["prompt"])
    assert phone.accessibility_faults() == []
    assert layout_faults(phone) == []
    phone.button("Skip").tap()
    phone.wait_for_table()


def test_in_a_lobby_it_gives_way_when_the_race_starts(desktop, phone):
    phone.join(desktop.host(game="futoshiki", size=4), "Ben")
    phone.button("Learn in a minute").tap()
    phone.button("Skip").tap()
    phone.button("Learn in a minute").tap()
    first, second = first_lesson_panel(GAMES["futoshiki"])["steps"][:2]
    tap_move(phone, None, first["moves"][0])
    expect(phone.page.locator(".prompt")).to_have_text(second["prompt"])
    start_race(desktop, phone)
    expect(phone.page.locator(".first-lesson")).to_have_count(0)
    assert phone.attempt()["seq"] == 0
