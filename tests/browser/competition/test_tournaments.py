"""A cup and a Rush, from the form to the podium."""

import re

from playwright.sync_api import expect

from tests.browser.digits import tap_moves
from tests.browser.racing import check_page, heading


def join(visitor, code, name):
    visitor.page.goto(f"/r?code={code}")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.button("Join").click()
    expect(visitor.page.locator("#lobby")).to_be_visible()


def made_code(organiser):
    expect(organiser.button("Copy link")).to_be_visible()
    return organiser.page.url.rpartition("/")[2]


def test_a_cup_goes_from_the_home_page_to_the_podium_and_is_run_again(desktop, phone, site):
    desktop.page.goto("/")
    desktop.page.get_by_role("link", name="Hold a tournament").click()
    desktop.page.get_by_label("I play too").uncheck()
    desktop.page.get_by_role("button", name="All four games").click()
    code = made_code(desktop)
    join(phone, code, "Ben")
    desktop.page.goto(f"/t/{code}/screen")
    desktop.button("Start tournament").click()

    phone.wait_for_table()
    desktop.button("Pause after this round").click()
    moves = phone.winning_moves()
    tap_moves(phone, moves[:2])
    phone.page.reload()
    for field in ("place", "left"):
        expect(phone.field(field)).to_be_in_viewport(ratio=1)
    site.advance(60)
    phone.send_moves(moves[2:])
    expect(heading(phone)).to_contain_text("Solved in")
    expect(phone.page.locator(".coming")).to_contain_text("Round 2: Sign In")
    expect(desktop.page.locator(".lanes .points")).to_have_text("100")
    check_page(phone)

    desktop.button("Start next round").click()
    expect(phone.field("standing")).to_have_text("Round 2 of 4")
    desktop.button("End early").click()
    desktop.confirm("End it")
    expect(heading(desktop)).to_have_text("Ben wins")
    expect(heading(phone)).to_have_text("You win")
    expect(phone.page.get_by_role("link", name="Round 1: Futoshiki")).to_be_visible()

    desktop.button("Run it again").click()
    phone.button("Join the next one").click()
    expect(desktop.page.locator(".crowd")).to_have_text("Ben")


def test_a_group_s_rush_brings_each_puzzle_with_no_fetch_and_has_one_skip(desktop, phone, site):
    desktop.page.goto("/tournaments/new")
    desktop.page.get_by_text("Name, teams and start time").click()
    teams = desktop.page.get_by_label(re.compile("^Teams"))
    teams.fill("Owls")
    desktop.page.get_by_role("button", name=re.compile("^Rush")).click()
    expect(teams).to_have_accessible_description("There can be 2 to 40 teams.")
    desktop.forgive("422")
    teams.fill("Owls, Foxes")
    desktop.page.get_by_role("button", name=re.compile("^Rush")).click()
    join(phone, made_code(desktop), "Ben")
    desktop.button("Start tournament").click()

    phone.wait_for_table()
    expect(phone.field("place")).to_have_text("All level")
    moves, fetched = phone.winning_moves(), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    site.advance(60)
    tap_moves(phone, moves)
    expect(phone.field("standing")).to_have_text("Puzzle 2")
    assert fetched == []
    expect(phone.field("solved")).to_have_text("1 solved")
    expect(phone.page.locator(".strip")).to_be_in_viewport(ratio=1)
    expect(desktop.field("place")).to_have_text("You are 2nd of 2")

    phone.button("Skip").click()
    expect(phone.field("standing")).to_have_text("Puzzle 3")
    expect(phone.button("Skip used")).to_be_disabled()
    desktop.choose("End early")
    desktop.confirm("End it")
    expect(heading(phone)).to_have_text("The winning team is Foxes")
    check_page(phone)
