import re

import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from samegrid.web.pages.lessons import lesson_of
from samegrid_solvers.tutors import tutor_named
from tests.browser import digits
from tests.browser.layout import layout_faults, page_box
from tests.support.client import http_client

every_game = pytest.mark.parametrize("name", page_games())
FAMILIES = {
    "Arrows": ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
    "Digits": ["digit"],
    "Hold N": ["held n"],
    "Shift + digit": ["Shift+digit"],
    "Shift + arrows": [f"Shift+Arrow{way}" for way in ("Up", "Down", "Left", "Right")],
    "D-pad": ["Up", "Down", "Left", "Right"],
    "Left stick": ["LS"],
    "Right stick": ["RS"],
}

_MAPS = """async (name) => {
  const shell = document.querySelector("script[src$='site.js']").src;
  const {loadGame} = await (await import(shell)).run("shell/game.js");
  const {keys, controller} = await loadGame(name);
  return {keys: Object.keys(keys), buttons: Object.keys(controller)};
}"""


def open_help(visitor, name):
    """Returns the walk-through's moves."""
    visitor.page.goto(f"/help/{name}")
    expect(visitor.button("Previous step")).to_be_disabled()
    return [step["move"] for step in lesson_of(name).walkthrough["steps"]]


def caption(visitor):
    return visitor.page.locator(".captions li:visible")


def cell_names(visitor):
    cells = visitor.page.get_by_role("gridcell")
    return cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)")


def tap(visitor, move):
    if "digit" in move:
        digits.tap_moves(visitor, [move])
        return
    if "region" in move:
        visitor.page.keyboard.press(str(move["region"] + 1))
    for first, second in move.get("cells") or [move["to"]]:
        visitor.page.locator(f'[data-cell="{first},{second}"]').tap()


@every_game
def test_the_help_is_whole_without_a_script(site, name):
    with http_client(site) as client:
        page = client.get(f"{site.url}/help/{name}")
    assert page.status_code == 200
    assert not re.search(r"<style|\s(style|on[a-z]+)=", page.text)
    assert page.text.count('class="sketch"') == 6
    for words in ("Step 1 of", "Controller", "wait for a check", "What it does not promise"):
        assert words in page.text
    assert ("Karl Scherer" in page.text) == (name == "chain")


def test_help_without_a_game_leads_to_the_first_and_an_unknown_game_is_not_found(site):
    with http_client(site) as client:
        assert client.get(f"{site.url}/help").headers["location"] == "/help/futoshiki"
        assert client.get(f"{site.url}/help/chess").status_code == 404


@every_game
def test_the_walkthrough_can_be_stepped_through_and_then_played_by_touch(phone, name):
    moves = open_help(phone, name)
    place, boards = page_box(phone, ".stage"), [cell_names(phone)]
    for number in range(1, len(moves) + 1):
        phone.button("Next step").dispatch_event("click")
        expect(caption(phone)).to_contain_text(f"Step {number} of {len(moves)}")
        assert phone.page.locator("[data-lesson=move]").count() > 0
        assert cell_names(phone) not in boards
        boards.append(cell_names(phone))
    expect(phone.page.locator("#table")).to_have_attribute("data-finished", "")
    phone.button("Previous step").tap()
    assert cell_names(phone) == boards[-2]
    assert page_box(phone, ".stage") == place

    phone.page.reload()
    expect(phone.button("Previous step")).to_be_disabled()
    phone.button("Let me try").tap()
    assert phone.accessibility_faults() == []
    for number, move in enumerate(moves, 1):
        expect(caption(phone)).to_contain_text(f"Step {number} of")
        tap(phone, move)
    expect(caption(phone)).to_contain_text("Solved")
    assert "sessionid" not in [cookie["name"] for cookie in phone.page.context.cookies()]


@every_game
def test_the_help_fits_every_screen_and_lists_exactly_the_keys_that_the_game_has(desktop, name):
    open_help(desktop, name)
    for device, known in desktop.page.evaluate(_MAPS, name).items():
        listed = desktop.page.locator(f"#{device} kbd").all_text_contents()
        named = [key.lower() for label in listed for key in FAMILIES.get(label, [label])]
        assert sorted(named) == sorted(key.lower() for key in known)
    assert layout_faults(desktop) == []
    desktop.button("Let me try").click()
    assert layout_faults(desktop) == []


def test_it_plays_only_when_asked_and_pauses_and_replays(desktop):
    clock = desktop.page.clock
    clock.install(time=0)
    open_help(desktop, "futoshiki")
    clock.pause_at(3600)
    expect(caption(desktop)).to_contain_text("The puzzle")
    desktop.button("Play").click()
    expect(caption(desktop)).to_contain_text("Step 1 of")
    clock.run_for(8000)
    desktop.button("Pause").click()
    clock.run_for(60_000)
    expect(caption(desktop)).to_contain_text("Step 2 of")
    desktop.button("Play").click()
    clock.run_for(90_000)
    expect(caption(desktop)).to_contain_text("Solved")
    desktop.button("Replay").click()
    expect(caption(desktop)).to_contain_text("The puzzle")


def test_the_mark_of_a_move_keeps_still_for_those_who_want_less_motion(desktop):
    open_help(desktop, "sign-in")
    desktop.button("Next step").click()
    assert desktop.accessibility_faults() == []
    for preference, duration in [("no-preference", "0.5s"), ("reduce", "0s")]:
        desktop.page.emulate_media(reduced_motion=preference)
        assert duration == desktop.page.locator("[data-lesson=move]").evaluate(
            "cell => getComputedStyle(cell, '::before').animationDuration"
        )


def test_a_wrong_move_is_pointed_out_and_the_keys_go_back_to_the_page(desktop):
    first, second, *_ = open_help(desktop, "sign-in")
    desktop.page.locator(".stage").click()
    digits.type_moves(desktop, [{**first, "digit": 1}])
    expect(desktop.page.locator(".say")).to_contain_text("not the move described")
    desktop.page.keyboard.press("z")
    digits.type_moves(desktop, [first])
    expect(caption(desktop)).to_contain_text("Step 2 of")
    expect(desktop.page.locator(".say")).to_be_empty()

    before = digits.texts(desktop)
    desktop.page.get_by_role("link", name="Tips", exact=True).focus()
    desktop.page.keyboard.press("z")
    assert digits.texts(desktop) == before

    digits.cell(desktop, second).click()
    desktop.page.keyboard.press("Escape")
    expect(digits.cell(desktop, second)).to_have_text(str(second["digit"]))
    expect(desktop.button("Let me try")).to_be_focused()


def test_a_controller_can_take_a_turn_and_hand_it_back(desktop):
    moves = open_help(desktop, "futoshiki")
    desktop.button("Next step").focus()
    desktop.controller("Right", "A")
    digits.press_moves(desktop, moves[:2], 4)
    expect(caption(desktop)).to_contain_text("Step 3 of")
    desktop.controller("B", "Left", "A")
    expect(caption(desktop)).to_contain_text("Step 4 of")


def test_a_techniques_page_lights_its_example(phone):
    for name in ("chain", "compass"):
        technique = tutor_named(name).techniques[0]
        phone.page.goto(f"/help/{name}/{technique.name}")
        expect(phone.page.locator(".worked .light .subject").first).to_be_visible()
        expect(phone.page.locator(".reasoning li:visible")).to_contain_text(str(technique.title))
        phone.button("Why?").tap()
        expect(phone.button("Previous step")).to_be_visible()
    assert layout_faults(phone) == []
    assert phone.accessibility_faults() == []
