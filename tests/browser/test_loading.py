"""A page whose scripts are slow, or never come."""

import pytest
from playwright.sync_api import expect


def test_buttons_and_forms_wait_for_their_script_and_a_lost_one_is_told(desktop):
    page, held, sent = desktop.page, [], []
    page.route("**/pages/account*.js", lambda route: held.append(route))
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    form = page.locator("#sign-in")
    button = form.get_by_role("button", name="Sign in")

    def open_and_send():
        with page.expect_request("**/pages/account*.js"):
            page.goto("/account", wait_until="commit")
        form.locator("[name=username]").fill("nobody-here")
        form.locator("[name=password]").fill("not a password")
        page.keyboard.press("Enter")
        form.evaluate("(form) => form.requestSubmit()")
        expect(button).to_have_css("opacity", "0.4")

    open_and_send()
    held.pop().abort()
    expect(page.locator("#notices")).to_contain_text("did not load")
    page.keyboard.press("Enter")
    expect(button).to_have_css("opacity", "0.4")

    open_and_send()
    held.pop().continue_()
    expect(button).to_have_css("opacity", "1")
    assert sent == []
    page.keyboard.press("Enter")
    expect(form.locator(".error")).not_to_be_empty()

    page.route("**/games/chain/game*.js", lambda route: held.append(route))
    with page.expect_request("**/games/chain/game*.js"):
        page.goto("/help/chain", wait_until="domcontentloaded")
    expect(desktop.button("Let me try")).to_have_css("opacity", "0.4")
    held.pop().continue_()
    expect(desktop.button("Let me try")).to_have_css("opacity", "1")
    desktop.forgive("net::ERR_", "status of 40")


@pytest.mark.parametrize("part", ["result", "aftermath"])
def test_a_result_keeps_its_figures_and_ways_on_when_the_rest_of_it_is_lost(desktop, part):
    desktop.page.route(f"**/pages/play/{part}.js", lambda route: route.abort())
    desktop.start("futoshiki", atlas=1)
    desktop.send_moves(desktop.winning_moves())
    expect(desktop.page.locator("#notices")).to_contain_text("did not load")
    expect(desktop.page.locator(".outcome .figures")).to_contain_text("Score")
    expect(desktop.button("Next puzzle")).to_be_visible()
    desktop.forgive("net::ERR_")
