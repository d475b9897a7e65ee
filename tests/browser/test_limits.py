"""What a player sees of the limits, and what the content policy keeps out."""

from playwright.sync_api import expect

from samegrid.web.limits import table


def test_a_refusal_is_shown_and_says_how_long_to_wait(phone):
    phone.api("POST", "players", {})
    phone.page.goto("/clubs")
    for _ in range(table.CLUBS.per_player):
        phone.api("POST", "clubs", {"name": "Mine"})
    form = phone.page.locator("#new-club")
    form.get_by_label("Club name").fill("One more")
    form.get_by_role("button").click()
    expect(phone.page.get_by_text("Too many new clubs. Try again in")).to_be_visible()
    phone.forgive("429")


def test_markup_that_got_into_a_page_would_not_run(browser, site):
    """In a context of its own, since the usual visitors fail a test at any breach."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site.url}/quick")
        with page.expect_console_message(lambda line: "Content Security Policy" in line.text):
            page.evaluate("""() => document.body.append(
              Object.assign(document.createElement("script"), {text: "window.ran = true"}))""")
        assert page.evaluate("window.ran") is None
