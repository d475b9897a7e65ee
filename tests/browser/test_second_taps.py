"""What appears under a finger does not take its next tap."""

from playwright.sync_api import expect

from tests.browser import digits
from tests.browser.racing import start_race

# A shield lasts until the test lets it go, so that no outcome depends on the machine's speed.
_HOLD_SHIELDS = """{
  const play = Animation.prototype.play;
  Animation.prototype.play = function () {
    this.pause();
    window.letGo = () => play.call(this);
  };
}"""

_NOTE_CLICKS = """addEventListener("click", ({target}) => {
  (window.clicked ??= []).push(target.className);
})"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_nothing_takes(visitor, x, y):
    visitor.page.evaluate("window.clicked = []")
    visitor.page.touchscreen.tap(x, y)
    assert visitor.page.evaluate("window.clicked") == []


def let_go(visitor):
    visitor.page.evaluate("letGo()")
    expect(visitor.page.locator(".tap-shield")).to_have_count(0)


def prepare(visitor):
    for script in (_HOLD_SHIELDS, _NOTE_CLICKS):
        visitor.page.add_init_script(script)


def test_a_board_a_warning_and_a_result_each_let_a_second_tap_pass(phone):
    prepare(phone)
    tap, dialog = phone.page.touchscreen.tap, phone.page.get_by_role("dialog")
    phone.page.goto("/play/futoshiki?size=4&seed=2")
    x, y = middle(phone.button("Start"))
    tap(x, y)
    phone.wait_for_table()
    expect_nothing_takes(phone, x + 12, y - 9)
    let_go(phone)

    x, y = middle(phone.button("Hint"))
    tap(x, y)
    expect(dialog).to_be_visible()
    expect_nothing_takes(phone, x, y)
    expect(dialog).to_be_visible()
    phone.page.keyboard.press("Enter")
    expect(dialog).to_be_hidden()
    assert phone.attempt()["ranked"]
    let_go(phone)

    moves = phone.winning_moves()
    digits.tap_moves(phone, moves[:2])
    undo = middle(phone.button("Undo"))
    tap(*undo)
    tap(*undo)
    expect(phone.field("score")).to_have_text("1000")
    digits.type_moves(phone, moves[:-1])
    digits.cell(phone, moves[-1]).tap()
    key = middle(phone.page.locator(f'.digit-keys [data-argument="{moves[-1]["digit"]}"]'))
    tap(*key)
    expect(phone.button("Next puzzle")).to_be_visible()
    expect_nothing_takes(phone, *key)
    tap(*middle(phone.button("Menu")))
    expect(dialog).to_be_visible()


def test_a_new_page_and_the_standings_let_a_tap_pass(phone):
    prepare(phone)
    phone.page.goto("/")
    spot = middle(phone.button("Race a friend"))
    phone.page.touchscreen.tap(*spot)
    expect(phone.button("Start race")).to_be_visible()
    expect_nothing_takes(phone, *spot)
    let_go(phone)

    start_race(phone)
    let_go(phone)
    phone.page.get_by_role("gridcell").first.tap()
    phone.api("POST", f"races/{phone.race()['code']}/resign")
    expect(phone.button("Keep solving")).to_be_visible()
    expect_nothing_takes(phone, *middle(phone.button("Keep solving")))
    let_go(phone)
    phone.button("Keep solving").tap()
    expect(phone.field("standing")).to_have_text("Practice")


def test_a_second_press_while_the_next_page_loads_makes_no_second_club(desktop):
    page = desktop.page
    page.goto("/clubs")
    # An empty answer leaves the page in place, as a slow one does for a while.
    page.route("**/clubs/*", lambda route: route.fulfill(status=204))
    page.get_by_label("Club name").fill("Year 5")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    with page.expect_response("**/clubs/*"):
        page.keyboard.press("Enter")
    expect(desktop.button("Create club")).to_have_attribute("data-busy", "")
    page.keyboard.press("Enter")
    page.clock.run_for(10_000)
    expect(desktop.button("Create club")).not_to_have_attribute("data-busy", "")
    assert len(desktop.api("GET", "clubs")["clubs"]) == 1
