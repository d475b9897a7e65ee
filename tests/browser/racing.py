"""What the tests of race pages share."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.support.client import Client


def start_race(host, *others):
    host.button("Start race").click()
    for racer in (host, *others):
        racer.wait_for_table()


def check_page(visitor):
    expect(visitor.page.locator("html")).not_to_have_attribute("data-loading", "")
    size = visitor.page.viewport_size
    faults = visitor.accessibility_faults() + layout_faults(visitor)
    assert not faults, faults
    visitor.page.set_viewport_size(size)


def heading(visitor):
    return visitor.page.get_by_role("heading", level=1)


def seated_bots(site, address, *names):
    bots = [Client(site, name) for name in names]
    for bot in bots:
        bot.post(f"{route_of(address)}/join")
    return bots


def route_of(address):
    return f"races/{address.rpartition('/')[2]}"


def attempt_of(bot, address):
    return bot.get(route_of(address))["my_attempt"]


def play(bot, address, moves, after=0):
    with bot.socket() as socket:
        socket.play(attempt_of(bot, address), moves, after)


def run_sql(site, statement, *values):
    [path] = site.folder.rglob("*.sqlite3")
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


def expect_order(visitor, *names):
    expect(visitor.page.locator("section:not([hidden]) .rival bdi")).to_have_text(list(names))
