from playwright.sync_api import expect

from samegrid_games.chain.lattice import SYMMETRIES, image
from samegrid_solvers.atlas import atlas_of
from tests.browser.chain import expect_said, lay, point, steer, stops_of, tally
from tests.browser.layout import layout_faults

SOLVE = "**/api/v1/solve"
ROW = {"game": "chain", "points": [[q, 0] for q in range(4)], "walls": [[4, 0], [5, 0]]}


def open_setup(visitor):
    visitor.button("Setup").click()
    expect(visitor.field("title")).to_have_text("Chain Setup")


def verdict(visitor):
    return visitor.page.locator(".chain-verdict [role=status]")


def chart_with_a_twin():
    """An atlas number, and the points to toggle to turn or mirror that chart within its rim."""
    for number, chart in enumerate(atlas_of("chain"), start=1):
        points, walls = ([*map(tuple, chart.puzzle[key])] for key in ("points", "walls"))
        for symmetry in SYMMETRIES:
            turned = image(points + walls, symmetry)
            changes = set(points) ^ set(turned[: len(points)])
            if changes and set(turned) == {*points, *walls}:
                return number, sorted(changes)
    raise AssertionError("no chart of the atlas has a twin within its rim")


def test_the_chart_and_its_twins_never_reach_the_solver_so_it_stays_ranked(desktop):
    number, changes = chart_with_a_twin()
    desktop.start("chain", atlas=number)
    lay(desktop, stops_of(desktop.winning_moves())[:3])
    open_setup(desktop)
    expect(verdict(desktop)).to_contain_text("Still the same puzzle")
    desktop.button("Share").click(force=True)
    expect_said(desktop, "Only a new board")
    lay(desktop, changes)
    expect(verdict(desktop)).to_contain_text("Still the same puzzle")
    desktop.button("Cancel").click()
    expect(tally(desktop, "Rods")).to_have_text("2")
    assert desktop.attempt()["ranked"]


def test_a_solvable_board_is_shared_played_and_raced(phone):
    phone.page.add_init_script("navigator.share = async (link) => { window.shared = link; }")
    phone.open_attempt({"puzzle": ROW})
    lay(phone, [[0, 0], [3, 0]])
    open_setup(phone)
    point(phone, [4, 0]).tap()
    expect(point(phone, [4, 0])).to_have_accessible_name("Row 1, point 5: open")
    expect(verdict(phone)).to_have_text("Fewest rods: 1No circuit.")
    assert phone.accessibility_faults() == []
    assert layout_faults(phone) == []

    phone.button("Share").tap()
    url = phone.page.wait_for_function("() => window.shared?.url").json_value()
    shared = phone.api("POST", "attempts", {"challenge": url.rpartition("/")[2]})
    assert len(shared["chart"]["puzzle"]["points"]) == 5
    phone.button("Play").tap()
    expect(phone.field("title")).to_have_text("Chain 5 points")
    expect(tally(phone, "Rods")).to_have_text("1")
    phone.button("Back to start").tap()
    lay(phone, stops_of(phone.winning_moves()))
    assert phone.attempt()["result"]["practice_reason"] == "custom"
    open_setup(phone)
    phone.button("Race").tap()
    expect(phone.button("Start race")).to_be_visible()
    assert (phone.race()["custom"], phone.race()["size"]) == (True, 5)


def test_a_board_with_no_solution_is_edited_by_controller_and_played_locally(desktop):
    desktop.open_attempt({"puzzle": ROW})
    desktop.choose_by_controller("Setup")
    expect(desktop.field("title")).to_have_text("Chain Setup")
    steer(desktop, desktop.controller, [4, 0])
    desktop.controller("A", "Y", "Right", "A")
    expect(verdict(desktop)).to_contain_text("No solution")
    expect(desktop.button("Race")).to_be_disabled()
    desktop.controller("Start", "Down", "A")
    expect(desktop.field("title")).to_have_text("Chain 5 points")
    expect(desktop.field("save")).to_have_text("Not saved")
    lay(desktop, [[0, 0], [3, 0]])
    expect_said(desktop, "Stuck, with 1 point uncovered")
    desktop.page.keyboard.press("e")
    lay(desktop, [[q, 0] for q in (0, 1, 2, 3, 5)])
    expect_said(desktop, "at least one open point")
    desktop.page.keyboard.press("Escape")
    expect(tally(desktop, "Rods")).to_have_text("1")


def test_a_slow_solver_is_asked_one_question_at_a_time_and_then_only_the_latest(desktop):
    held = []
    desktop.open_attempt({"puzzle": ROW})
    desktop.page.route(SOLVE, lambda route: held.append(route))
    desktop.page.clock.install()
    open_setup(desktop)
    with desktop.page.expect_request(SOLVE):
        lay(desktop, [[5, 0]])
    for cell in ([0, 0], [1, 0], [2, 0]):
        lay(desktop, [cell])
        desktop.page.clock.run_for(1000)
    expect(verdict(desktop)).to_contain_text("Solving")
    assert len(held) == 1
    with desktop.page.expect_request(SOLVE) as second:
        held[0].continue_()
    assert sorted(second.value.post_data_json["puzzle"]["points"]) == [[3, 0], [5, 0]]
    expect(verdict(desktop)).to_contain_text("Solving")
    # A board that is truly undecided would keep the solver busy for many seconds.
    held[1].fulfill(json={"status": "undecided", "facts": {}})
    expect(verdict(desktop)).to_contain_text("Too hard to check")
    desktop.button("Play").click()
    expect(tally(desktop, "Fewest")).to_have_text("–")
    assert len(held) == 2


def test_a_board_is_finished_and_carried_on_when_the_solver_cannot_be_reached(desktop):
    desktop.open_attempt({"puzzle": ROW})
    desktop.page.route(SOLVE, lambda route: route.abort())
    open_setup(desktop)
    lay(desktop, [[4, 0]])
    expect_said(desktop, "cannot be reached")
    desktop.button("Play").click()
    expect(desktop.field("title")).to_have_text("Chain 5 points")
    lay(desktop, [[0, 0], [4, 0]])
    expect_said(desktop, "Covered with 1 rod.")
    desktop.button("Keep solving").click()
    desktop.confirm("Make a circuit")
    expect_said(desktop, "cannot close")
    desktop.forgive("net::ERR_")
