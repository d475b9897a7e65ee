import pytest
from playwright.sync_api import Error, expect

from samegrid.web.games import page_games
from samegrid_solvers.atlas import atlas_of
from tests.browser.layout import layout_faults


def chart(visitor, number):
    return visitor.page.locator(f"#chart-{number}")


def finish(visitor):
    visitor.send_moves(visitor.winning_moves())
    expect(visitor.button("Next puzzle")).to_be_visible()


@pytest.mark.parametrize("name", page_games())
def test_a_stranger_sees_every_chart_as_new_and_is_made_no_player(desktop, name):
    desktop.page.goto(f"/atlas/{name}")
    expect(desktop.page.locator(".shelf [data-state=new]")).to_have_count(len(atlas_of(name)))
    expect(desktop.page.locator(".shelf a")).to_have_text(
        [
            f"No. {number} {number} {each.difficulty.capitalize()} new"
            for number, each in enumerate(atlas_of(name), 1)
        ]
    )
    leaderboard = desktop.page.get_by_role("main").get_by_role("link", name="Leaderboard")
    assert leaderboard.get_attribute("href").startswith(f"/leaderboards?board=atlas&game={name}")
    assert "sessionid" not in [cookie["name"] for cookie in desktop.page.context.cookies()]
    assert layout_faults(desktop) == []


def test_each_chart_shows_how_far_the_player_has_come(desktop):
    desktop.start("futoshiki", atlas=1)
    finish(desktop)
    first_time = desktop.page.locator(".outcome dd").first.text_content()
    desktop.button("Replay as practice").click()
    expect(desktop.field("standing")).to_have_text("Practice")
    finish(desktop)
    helped = desktop.start("futoshiki", atlas=2)
    desktop.api("POST", f"attempts/{helped['id']}/reveal")
    finish(desktop)
    begun = desktop.start("futoshiki", atlas=3)

    desktop.page.goto("/atlas/futoshiki")
    expect(chart(desktop, 1)).to_contain_text(f"finished in {first_time}")
    expect(chart(desktop, 2)).to_contain_text("finished as practice")
    expect(chart(desktop, 3)).to_contain_text("In progress")
    expect(desktop.page.locator(".shelf-head").first).to_contain_text("2 of 24 finished")
    assert desktop.accessibility_faults() == layout_faults(desktop) == []
    chart(desktop, 3).click()
    desktop.wait_for_table()
    assert desktop.attempt()["id"] == begun["id"]


def test_arrows_cross_the_shelves_and_escape_comes_back_to_the_chart(desktop):
    desktop.page.goto("/atlas/futoshiki")
    chart(desktop, 17).focus()
    for way, number in (("Right", 18), ("Down", 26), ("Down", 34), ("Up", 26), ("Left", 25)):
        desktop.page.keyboard.press(f"Arrow{way}")
        expect(chart(desktop, number)).to_be_focused()
    with desktop.page.expect_navigation():
        desktop.page.keyboard.press("Enter")
    desktop.button("Start").press("Enter")
    expect(desktop.field("title")).to_have_text("Futoshiki No. 25")
    desktop.page.keyboard.press("Escape")
    expect(chart(desktop, 25)).to_be_focused()


def test_a_controller_opens_a_chart_comes_back_and_reaches_the_other_links(phone):
    phone.page.goto("/atlas/futoshiki")
    phone.controller("Down", "Down", "Right")
    expect(chart(phone, 6)).to_be_focused()
    leave_by(phone, "A")
    phone.controller("Down", "A")
    expect(phone.field("title")).to_have_text("Futoshiki No. 6")
    leave_by(phone, "B")
    expect(chart(phone, 6)).to_be_focused()
    phone.controller("Up", "Up")
    expect(phone.page.get_by_role("link", name="Print a booklet")).to_be_focused()
    leave_by(phone, "B")
    expect(phone.button("Race a friend")).to_be_visible()


def leave_by(visitor, button):
    """The page may be gone before the button is let go."""
    with visitor.page.expect_navigation():
        try:
            visitor.controller(button)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise


def test_a_second_goal_has_shelves_of_only_the_charts_that_allow_it(desktop):
    numbers = [n for n, each in enumerate(atlas_of("chain"), 1) if "circuit" in each.solutions]
    desktop.page.goto("/atlas/futoshiki")
    desktop.page.get_by_label("Games").get_by_role("link", name="Chain").click()
    desktop.page.get_by_role("link", name="Circuit").click()
    expect(desktop.page.locator(".shelf b")).to_have_text(list(map(str, numbers)))
    assert desktop.accessibility_faults() == []
    with desktop.page.expect_navigation():
        chart(desktop, numbers[1]).click()
    desktop.button("Start").click()
    desktop.wait_for_table()
    assert desktop.attempt()["goal"] == "circuit"
    desktop.page.keyboard.press("Escape")
    expect(chart(desktop, numbers[1])).to_be_focused()
    expect(chart(desktop, numbers[1])).to_contain_text("In progress")


def test_a_chain_shelf_does_not_claim_an_exact_number_of_points(desktop):
    desktop.page.goto("/atlas/chain")
    expect(desktop.page.locator(".shelf-head h2").first).to_have_text("About 16 points")
