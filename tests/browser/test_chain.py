import pytest
from playwright.sync_api import expect

from tests.browser.chain import (
    ARCH,
    LONG_CHAIN,
    PAR_CHAIN,
    atlas_numbers,
    centre,
    cycle,
    expect_said,
    lay,
    point,
    steer,
    stops_of,
    tally,
)
from tests.browser.layout import layout_faults, page_box

REFUSED = "status of 422"
WITH_CIRCUIT = atlas_numbers(with_circuit=True)
both_goals = pytest.mark.parametrize("goal", ["chain", "circuit"])


def start_small(visitor, goal="chain"):
    """Returns the stops of a par solution."""
    visitor.start("chain", atlas=WITH_CIRCUIT[0], goal=goal)
    return stops_of(visitor.winning_moves())


def expect_par_finish(visitor, goal):
    expect_said(visitor, "That is the fewest possible")
    attempt = visitor.attempt()
    par = attempt["chart"]["facts"]["minimum" if goal == "chain" else "closed_minimum"]
    assert (attempt["goal"], attempt["result"]["score"]) == (goal, 1000 - par)
    assert attempt["result"]["ranked"]


@both_goals
def test_a_chart_is_finished_by_keyboard(desktop, goal):
    press = desktop.page.keyboard.press
    start, *stops = start_small(desktop, goal)
    steer(desktop, lambda way: press(f"Arrow{way}"), start)
    press("Enter")
    for stop in stops:
        cycle(desktop, lambda: press("]"), stop)
        press("Space")
    if goal == "circuit":
        expect_said(desktop, "One rod to go")
        press("c")
    expect_par_finish(desktop, goal)


@both_goals
@pytest.mark.essential
def test_a_chart_is_finished_by_touch(phone, goal):
    stops = start_small(phone, goal)
    for stop in stops + stops[:1] if goal == "circuit" else stops:
        point(phone, stop).tap()
    expect_par_finish(phone, goal)


@both_goals
def test_a_chart_is_finished_by_controller(desktop, goal):
    start, *stops = start_small(desktop, goal)
    steer(desktop, desktop.controller, start)
    desktop.controller("A", "RB", "A", "Y", "RT")
    expect(tally(desktop, "Rods")).to_have_text("1")
    desktop.choose_by_controller("Back to start")
    expect_said(desktop, "Choose any point")
    desktop.controller("RT", "RT", "LT", "RT", "LS")
    expect(desktop.page.get_by_label("Plain")).to_be_checked()
    for stop in stops:
        cycle(desktop, lambda: desktop.controller("LB"), stop)
        desktop.controller("A")
    if goal == "circuit":
        desktop.controller("X")
    expect_par_finish(desktop, goal)


def test_next_stops_are_named_and_refusals_and_dead_ends_say_why(desktop):
    desktop.open_attempt({"puzzle": ARCH, "goal": "circuit"})
    lay(desktop, [[-3, -1], [-1, -1]])
    expect(desktop.page.locator(".start-ring")).to_have_css("stroke", "rgb(255, 210, 31)")
    expect(tally(desktop, "Fewest")).to_have_text("10")
    expect(tally(desktop, "Next rod")).to_have_text("1 or 3")
    expect(desktop.page.locator(".target")).to_have_count(3)
    expect(point(desktop, [2, -1])).to_have_accessible_name(
        "Row 1, point 6: open, next stop, east by 3"
    )
    expect(desktop.page.locator("#announcer")).to_contain_text("Rod 1, east by 2. 3 next stops.")
    for cell, reason in [
        ([1, -1], "must be 1 or 3 long, not 2"),
        ([0, 0], "must run straight"),
        ([-2, 0], "is a wall"),
        ([-3, 1], "would hit a wall"),
        ([-2, -1], "already covered"),
        ([-3, -1], "at least three rods"),
    ]:
        lay(desktop, [cell])
        expect_said(desktop, reason)
    assert desktop.attempt()["seq"] == 2
    desktop.choose("Board as text")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("Length 2, east, to row 1, point 3")
    desktop.confirm("Close")

    desktop.button("Back to start").click()
    lay(desktop, [[3, -1], [-3, -1]])
    expect_said(desktop, "Stuck, with 10 points uncovered")
    expect(desktop.page.locator(".fault")).to_have_count(1)
    desktop.button("Back to start").click()
    lay(desktop, PAR_CHAIN)
    expect_said(desktop, "Every point is covered, but this chain cannot close")


def test_a_circuit_closed_early_takes_no_rod_until_it_is_reopened(desktop):
    desktop.open_attempt({"puzzle": ARCH})
    loop = [[-2, -1], [0, -1], [0, 0], [0, 2]]
    lay(desktop, loop)
    desktop.button("Finish loop").click()
    expect_said(desktop, "not in line with its start")
    triangle = [[q, r] for q in range(4) for r in range(4 - q)]
    desktop.open_attempt({"puzzle": {"game": "chain", "points": triangle}})
    lay(desktop, [[0, 0], [2, 0], [2, 1], [0, 1]])
    desktop.button("Finish loop").click()
    expect_said(desktop, "Closed with 4 points uncovered")
    expect(tally(desktop, "Rods")).to_have_text("4")
    lay(desktop, [[0, 2]])
    expect_said(desktop, "The circuit is closed")
    desktop.button("Reopen").click()
    desktop.button("Take back").click()
    expect(tally(desktop, "Rods")).to_have_text("2")


def test_taking_back_saving_and_restoring_leave_the_attempt_ranked(desktop):
    desktop.start("chain", atlas=48)
    stops = stops_of(desktop.winning_moves())[:14]
    desktop.button("Restore").click(force=True)
    expect_said(desktop, "Save a position first")
    lay(desktop, stops)
    for button, rods in [("Save", 13), ("Take back", 12), ("Back 10", 2), ("Redo", 3)]:
        desktop.button(button).click()
        expect(tally(desktop, "Rods")).to_have_text(str(rods))
    desktop.button("Back to start").click()
    assert desktop.attempt()["board"] == []
    lay(desktop, stops[1:3])
    desktop.page.reload()
    desktop.button("Restore").click()
    expect_said(desktop, "Position restored, at 13 rods")
    assert desktop.attempt()["board"] == stops
    for key, rods in zip(["z", "s", "x", "y", "Home", "l"], [12, 12, 2, 3, 0, 12], strict=True):
        desktop.page.keyboard.press(key)
        expect(tally(desktop, "Rods")).to_have_text(str(rods))
    assert desktop.attempt()["ranked"]


def test_the_four_displays_differ_and_the_choice_is_kept(desktop):
    desktop.open_attempt({"puzzle": ARCH})
    lay(desktop, PAR_CHAIN[:3])
    rod, number = desktop.page.locator(".rod").first, desktop.page.locator(".stop text").first
    expect(number).to_be_visible()
    widths = []
    for name in ("Thin", "Plain", "Snake"):
        desktop.page.get_by_label(name).check()
        expect(number).to_be_hidden()
        widths.append(rod.evaluate("(rod) => parseFloat(getComputedStyle(rod).strokeWidth)"))
    assert widths[0] < widths[1] < widths[2]
    desktop.page.keyboard.press("4")
    desktop.page.reload()
    expect(desktop.page.get_by_label("Thin")).to_be_checked()


def test_a_tap_between_points_snaps_to_the_nearest_legal_stop(phone):
    phone.open_attempt({"puzzle": ARCH})
    lay(phone, [[-3, -1], [-1, -1]])
    (illegal, y), (legal, _) = centre(phone, [1, -1]), centre(phone, [2, -1])
    phone.page.touchscreen.tap(0.6 * illegal + 0.4 * legal, y)
    expect(tally(phone, "Rods")).to_have_text("2")
    assert phone.attempt()["board"][-1] == [2, -1]


def test_the_board_zooms_by_slider_key_and_pinch_and_pans_without_laying_a_rod(phone):
    def width():
        return phone.page.locator(".chain-board").bounding_box()["width"]

    def scrolled():
        return phone.page.locator(".stage").evaluate("(stage) => stage.scrollLeft")

    def touch(kind, *xs):
        fingers = [{"x": x, "y": 260, "id": at} for at, x in enumerate(xs)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    phone.open_attempt({"puzzle": ARCH})
    screen = phone.page.context.new_cdp_session(phone.page)
    whole, stage = width(), page_box(phone, ".stage")
    slider = phone.page.get_by_role("slider", name="Zoom")
    touch("touchStart", 140, 220)
    touch("touchMove", 120, 240)
    touch("touchMove", 100, 260)
    touch("touchEnd")
    expect(slider).to_have_value("200")
    assert width() == pytest.approx(2 * whole, abs=1)

    before = scrolled()
    touch("touchStart", 100)
    for x in (130, 160, 190):
        touch("touchMove", x)
    touch("touchEnd")
    phone.page.wait_for_function(f"() => document.querySelector('.stage').scrollLeft < {before}")
    phone.page.keyboard.press("-")
    expect(slider).to_have_value("160")
    slider.fill("300")
    assert width() == pytest.approx(3 * whole, abs=1)
    assert page_box(phone, ".stage") == stage
    assert phone.attempt()["seq"] == 0


def test_a_mouse_drags_a_zoomed_board_whose_edges_show_where_it_goes_on(desktop):
    def expect_edges(*shown):
        for way in ("left", "right", "up", "down"):
            arrow = desktop.page.locator(f".chain-edges [data-way={way}]")
            expect(arrow).to_be_visible(visible=way in shown)

    desktop.open_attempt({"puzzle": ARCH})
    desktop.page.get_by_role("slider", name="Zoom").fill("200")
    x, y = centre(desktop, [0, 0])
    desktop.page.mouse.move(x, y)
    desktop.page.mouse.down()
    desktop.page.mouse.move(x - 100, y, steps=4)
    desktop.page.mouse.up()
    assert centre(desktop, [0, 0])[0] == pytest.approx(x - 100, abs=4)
    assert desktop.attempt()["seq"] == 0

    expect_edges("left", "right")
    desktop.page.locator(".stage").evaluate("stage => stage.scrollTo(0, stage.scrollHeight)")
    expect_edges("right", "up")
    desktop.page.get_by_label("Zoom").fill("100")
    expect_edges()


def test_the_solution_asks_first_plays_back_and_makes_the_attempt_practice(desktop):
    stops = start_small(desktop, "circuit")
    lay(desktop, stops[:2])
    desktop.button("Solution").click()
    desktop.confirm("Cancel")
    assert desktop.attempt()["ranked"]
    desktop.page.clock.install()
    desktop.page.clock.pause_at(desktop.page.evaluate("Date.now()") / 1000 + 2)
    desktop.button("Solution").click()
    desktop.confirm("Reveal solution")
    expect(tally(desktop, "Rods")).to_have_text("0")
    desktop.page.clock.run_for(900)
    expect(desktop.page.locator(".rod")).to_have_count(2)
    desktop.page.clock.run_for(400 * len(stops))
    expect(desktop.page.locator(".rod")).to_have_count(len(stops))
    desktop.page.clock.resume()
    desktop.button("Show my board").click()
    expect(desktop.page.locator(".rod")).to_have_count(1)
    assert desktop.attempt()["practice_reason"] == "assisted"


def test_keep_solving_shortens_a_chain_and_then_closes_it(desktop):
    def keep_solving(way):
        desktop.button("Keep solving").click()
        desktop.confirm(way)
        expect(desktop.button("Take back")).to_be_visible()

    desktop.open_attempt({"puzzle": ARCH})
    fewest = desktop.page.get_by_text("Your fewest on this puzzle")
    expect(fewest).to_contain_text("none yet")
    lay(desktop, LONG_CHAIN)
    expect_said(desktop, "Covered with 9 rods. The fewest possible is 7")
    expect(fewest).to_contain_text("9 rods")

    keep_solving("Shorten the chain")
    expect_said(desktop, "look for a shorter way")
    desktop.button("Back to start").click()
    lay(desktop, PAR_CHAIN[:4])
    desktop.attempt()
    desktop.page.reload()
    lay(desktop, PAR_CHAIN[4:])
    expect(fewest).to_contain_text("7 rods")
    desktop.button("Solution").click()
    expect(desktop.page.get_by_role("dialog")).to_contain_text("no longer count")
    desktop.confirm("Cancel")

    keep_solving("Make a circuit")
    expect(tally(desktop, "Rods")).to_have_text("7")
    loop = stops_of(desktop.winning_moves())
    desktop.button("Back to start").click()
    lay(desktop, [*loop, loop[0]])
    assert desktop.attempt()["result"]["score"] == 990


def test_the_board_menu_and_the_bar_go_through_the_atlas(phone):
    phone.start("chain", atlas=1)
    phone.button("Previous board").click()
    phone.confirm("Cancel")
    phone.button("Next board").click()
    phone.confirm("Start")
    expect(phone.field("title")).to_have_text("Chain No. 2")
    phone.button("Previous board").click()
    expect(phone.field("title")).to_have_text("Chain No. 1")
    phone.button("Board No. 1").click()
    expect(phone.button("No. 2, in progress")).to_be_visible()
    assert phone.accessibility_faults() == []
    assert layout_faults(phone) == []
    phone.confirm("No. 48, new")
    expect(phone.field("title")).to_have_text("Chain No. 48")


def test_under_the_circuit_goal_a_chart_without_one_is_no_dead_end(desktop):
    without = atlas_numbers(with_circuit=False)
    at = next(at for at, number in enumerate(WITH_CIRCUIT) if number + 1 in without)
    desktop.start("chain", atlas=WITH_CIRCUIT[at], goal="circuit")
    desktop.send_moves(desktop.winning_moves())
    desktop.button("Next puzzle").click()
    expect(desktop.field("title")).to_have_text(f"Chain No. {WITH_CIRCUIT[at + 1]}")
    desktop.button("Previous board").click()
    desktop.confirm("Start")
    expect(desktop.page.locator("#notices")).to_contain_text("has no circuit")
    assert desktop.attempt()["goal"] == "chain"
    desktop.forgive(REFUSED)


def test_two_friends_race_a_circuit_and_see_only_a_count_until_they_finish(desktop, phone):
    phone.join(desktop.host(puzzle=ARCH, goal="circuit"), "Ben")
    desktop.button("Start race").click()
    for racer in (desktop, phone):
        racer.wait_for_table()
    for control in ("Setup", "Solution", "Hint", "Next board"):
        expect(phone.button(control)).to_be_hidden()
    assert page_box(phone, "#table .rivals")[3] <= 640
    loop = stops_of(phone.winning_moves())
    lay(phone, PAR_CHAIN[:3])
    expect(desktop.page.locator("#table .rival [data-filled]")).to_have_count(6)
    expect(desktop.page.locator("#table .rival .rod")).to_have_count(0)
    lay(desktop, [*loop, loop[0]])
    expect(desktop.page.locator("#table .rival .rod")).to_have_count(2)
    phone.button("Back to start").tap()
    lay(phone, [*loop, loop[0]])
    expect(phone.button("Rematch")).to_be_visible()
    assert [racer["rank"] for racer in phone.race()["players"]] == [1, 2]
    expect(phone.page.locator("#gallery .rod")).to_have_count(20)
