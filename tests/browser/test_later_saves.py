"""A browser that has seen a later release."""

from playwright.sync_api import expect

from tests.browser.chain import ARCH, PAR_CHAIN, expect_said, lay

LATER = '{"version": 2, "value": {"theme": "dark"}}'


def test_no_record_of_a_later_release_is_touched_and_the_page_says_what_it_cannot_keep(desktop):
    page, notices = desktop.page, desktop.page.locator("#notices")
    attempt = desktop.open_attempt({"puzzle": ARCH})
    names = ["settings", "recent", f"attempt:{attempt['id']}"]
    names += [f"chain:{name}" for name in ("display", "positions", "edits")]
    later = {f"samegrid:{name}": LATER for name in names}
    address = page.url
    page.goto("/help")
    page.evaluate("(later) => { Object.assign(localStorage, later); }", later)

    page.goto(address)
    expect(notices).to_contain_text("cannot keep moves made offline or your list of recent puzzles")
    lay(desktop, PAR_CHAIN[:3])
    for key in "2szl":
        page.keyboard.press(key)
    expect_said(desktop, "Position restored, at 2 rods")
    expect(notices).to_contain_text("your choice of display or your saved position")
    assert desktop.attempt()["board"] == PAR_CHAIN[:3]
    page.keyboard.press("e")
    expect(notices).to_contain_text("your wall changes")
    desktop.choose("Settings")
    page.get_by_label("Light").check()
    expect(notices).to_contain_text("your settings")

    assert page.evaluate("({...localStorage})") == later
