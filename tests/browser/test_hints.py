"""Hints at the table. Nothing here depends on a tutor's techniques or wording."""

import pytest
from playwright.sync_api import expect

from tests.browser import chain, digits
from tests.browser.layout import layout_faults, page_box


def take_first_hint(visitor):
    """Returns the server's answer."""
    visitor.button("Hint").click()
    with visitor.page.expect_response("**/hint") as answer:
        visitor.confirm("Take a hint")
    expect(visitor.button("Show me")).to_be_visible()
    return answer.value.json()


def lit(visitor, role):
    cells = visitor.page.locator(f".stage [data-hint={role}]")
    return sorted(cells.evaluate_all("all => all.map((c) => JSON.parse(`[${c.dataset.cell}]`))"))


def current_step(visitor):
    return visitor.page.locator(".reasoning li:visible")


def made_up_step(explanation, cell, **parts):
    named = {"technique": "search", "title": "<b>Made up</b>", "help_path": "/help"}
    nothing = {"because": [], "clues": [], "ruled_out": [], "supposed": []}
    return named | nothing | {"explanation": explanation, "cells": [cell]} | parts


def made_up_hint(move, steps, **parts):
    words = {"nudge": "Look.", "summary": "In brief.", "title": "Made up", "help_path": "/help"}
    return words | {"seq": 0, "move": move, "times": 1, "look": [], "steps": steps} | parts


@pytest.mark.parametrize("name", ["futoshiki", "compass", "chain"])
@pytest.mark.essential
def test_three_taps_on_one_spot_show_where_then_the_summary_then_play_the_move(phone, name):
    phone.start(name, atlas=1)
    stage, (left, top, right, bottom) = (
        page_box(phone, at) for at in (".stage", "[data-command=hint]")
    )
    hint = take_first_hint(phone)
    expect(phone.page.locator(".say")).to_have_text(hint["nudge"])
    expect(phone.page.locator(".pad")).to_be_in_viewport(ratio=1)
    expect(phone.field("standing")).to_have_text("Practice")
    assert lit(phone, "look") == sorted(hint["look"])
    assert phone.page.locator(".light .look").count() == len(hint["look"])

    phone.page.locator(".tap-shield").wait_for(state="detached")
    phone.page.mouse.dblclick((left + right) / 2, (top + bottom) / 2)  # It counts as one.
    expect(current_step(phone)).to_contain_text(hint["summary"])
    expect(phone.page.locator("#announcer")).to_contain_text(hint["summary"])
    assert lit(phone, "subject") == sorted(hint["steps"][-1]["cells"])
    phone.button("Why?").tap()
    step = hint["steps"][0]
    expect(current_step(phone)).to_contain_text(step["explanation"])
    expect(current_step(phone).get_by_role("link")).to_have_attribute("href", step["help_path"])
    expect(phone.page.locator("#announcer")).to_contain_text(step["explanation"])
    assert lit(phone, "subject") == sorted(step["cells"])
    assert phone.page.locator(".light .subject").count() == len(step["cells"])
    assert page_box(phone, ".stage") == stage
    assert page_box(phone, ".hint-words")[1] >= stage[3]
    assert phone.attempt()["moves"] == []

    phone.tap_at((left + right) / 2, (top + bottom) / 2)
    expect(phone.button("Hint")).to_be_visible()
    assert phone.attempt()["moves"] == [hint["move"]]
    assert phone.page.locator(".light > *").count() == 0


def test_an_illegal_tap_says_why_at_each_stage_of_a_hint_and_moves_no_button(phone):
    say = phone.page.locator(".say")
    phone.open_attempt({"puzzle": chain.ARCH})
    chain.lay(phone, chain.PAR_CHAIN[:2])
    phone.button("Hint").tap()
    phone.confirm("Take a hint")
    for onward in ("Show me", "Why?", "Make the move"):
        expect(phone.button(onward)).to_be_visible()
        place = page_box(phone, "[data-command=hint]")
        chain.point(phone, chain.ARCH["walls"][0]).tap()
        expect(say).to_contain_text("wall")
        expect(say).to_be_in_viewport(ratio=1)
        assert page_box(phone, "[data-command=hint]") == place
        phone.button(onward).tap()
        expect(say).not_to_contain_text("wall")


def test_steps_come_in_order_with_what_they_rule_out_and_all_by_keyboard(desktop):
    desktop.open_attempt({"game": "sign-in", "atlas": 1})
    moves = desktop.winning_moves()[:3]
    move, other, _ = moves
    here, there, third = ([each["row"], each["col"]] for each in moves)
    steps = [
        made_up_step("First.", there, ruled_out=[{"cell": there, "value": n} for n in (1, 2)]),
        made_up_step(
            "Second. " * 50,
            here,
            because=[there],
            supposed=[{"cell": third, "value": 4}],
            clues=[{"cells": [[0, 0], [0, 1]], "part": ""}],
            ruled_out=[{"cell": here, "value": 3}],
        ),
    ]
    hint = made_up_hint(move, steps, look=[here])
    desktop.page.route("**/hint", lambda route: route.fulfill(json=hint))
    keys, struck = desktop.page.keyboard, desktop.page.locator(".ruled-out")
    keys.press("h")
    desktop.confirm("Take a hint")
    expect(desktop.button("Show me")).to_be_visible()
    keys.press("h")
    expect(current_step(desktop)).to_have_text("Made up In brief.")
    expect(struck).to_have_count(0)
    desktop.button("Why?").press("Enter")
    expect(desktop.button("Next step")).to_be_focused()
    expect(current_step(desktop)).to_have_text("<b>Made up</b> Step 1 of 2 First.")
    expect(struck).to_have_text(["1", "2"])
    keys.press(".")
    expect(struck).to_have_text(["1", "2", "3"])
    expect(desktop.page.locator(".ruled-out.earlier")).to_have_text(["1", "2"])
    expect(desktop.page.locator(".supposed")).to_have_text(["4?"])
    expect(desktop.page.locator(".sign.lit")).to_have_count(1)
    expect(digits.cell(desktop, other)).to_have_accessible_description("Hint: part of the reason")
    assert desktop.accessibility_faults() == []
    assert layout_faults(desktop) == []
    desktop.page.set_viewport_size({"width": 360, "height": 640})
    desktop.page.evaluate("scrollTo(0, 0)")
    expect(current_step(desktop)).to_be_in_viewport(ratio=1)
    assert current_step(desktop).evaluate("(it) => (it.scrollTop = 999, it.scrollTop)") > 0
    assert desktop.page.locator(".stage").bounding_box()["y"] >= 0
    desktop.button("Previous step").press("Enter")
    expect(struck).to_have_text(["1", "2"])
    keys.press("Enter")
    expect(desktop.button("Why?")).to_be_focused()

    desktop.page.unroute("**/hint")
    keys.press("Escape")
    expect(struck).to_have_count(0)
    expect(desktop.page.locator("[role=gridcell]:focus")).to_have_count(1)
    keys.type("hhh")
    assert desktop.attempt()["moves"] == [move]


def test_a_wrong_entry_still_on_its_way_is_pointed_out_and_any_move_drops_the_hint(visit, link):
    player = visit(url=link.url)
    player.start("futoshiki", atlas=1)
    first, second = player.winning_moves()[:2]
    player.button("Hint").click()
    player.confirm("Cancel")
    assert player.attempt()["ranked"]
    take_first_hint(player)
    expect(player.field("standing")).to_have_text("Practice")

    link.delay_s = 0.2
    digits.type_moves(player, [first | {"digit": first["digit"] % 4 + 1}])
    expect(player.page.locator(".light > *")).to_have_count(0)
    with player.page.expect_response("**/hint") as answer:
        player.page.keyboard.press("h")
    link.delay_s = 0
    assert answer.value.json()["technique"] == "mistake"
    player.button("Show me").click()
    assert lit(player, "subject") == [[first["row"], first["col"]]]

    digits.type_moves(player, [first])
    expect(current_step(player)).to_have_count(0)
    held = []
    player.page.route("**/hint", lambda route: held.append(route))
    with player.page.expect_request("**/hint"):
        player.page.keyboard.press("h")
    digits.type_moves(player, [second])
    held[0].continue_()
    expect(player.page.locator(".say")).to_contain_text("The board changed")
    expect(player.button("Hint")).to_be_visible()

    link.cut()
    expect(player.field("save")).to_have_text("Offline")
    player.button("Hint").click()
    expect(player.page.locator(".say")).to_contain_text("you are offline")
    player.page.goto("about:blank")
    player.forgive("WebSocket", "ERR_")


def test_chain_warns_of_its_record_even_in_practice_and_takes_back_all_that_it_must(phone):
    phone.open_attempt({"game": "chain", "atlas": 1})
    phone.send_moves(phone.winning_moves())
    assert not phone.start("chain", atlas=1)["ranked"]
    moves = phone.winning_moves()[:4]
    phone.send_moves(moves)
    expect(phone.page.locator(".rod")).to_have_count(3)
    step = made_up_step("Go back.", moves[1]["to"])
    hint = made_up_hint({"op": "undo"}, [step], seq=4, times=2)
    phone.page.route("**/hint", lambda route: route.fulfill(json=hint))

    phone.button("Hint").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("fewest rods")
    phone.confirm("Take a hint")
    phone.button("Show me").tap()
    expect(phone.page.locator("[data-lifted]")).to_have_count(2)
    phone.choose("Make the move")
    assert phone.attempt()["board"] == [move["to"] for move in moves[:2]]
