"""A teacher makes cards, and two pupils take turns on one tablet."""

from playwright.sync_api import expect

from tests.browser.people import faults, press_and_load, submit

REGISTER = "Class 4B\nNo.\tSurname\tFirst name\n1\tLee\tAnn\n2\tRay\tBob\n3\tRay\tBob\n"


def stored(tablet):
    return tablet.page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")


def test_two_pupils_take_turns_on_one_tablet(desktop, phone):
    teacher, tablet, page = desktop, phone, phone.page
    teacher.page.goto("/")
    teacher.api("POST", "players", {"name": "Ms O", "token": False})
    club = f"clubs/{teacher.api('POST', 'clubs', {'name': '4B'})['id']}"
    teacher.page.goto(f"/{club}/pupils")
    submit(teacher, "#pasting", "Check the names", text=REGISTER)
    expect(teacher.page.get_by_text("Two pupils have this name")).to_have_count(2)
    assert faults(teacher) == []
    teacher.page.get_by_label("Name 3", exact=True).fill("Bobby Ray")
    press_and_load(teacher, teacher.button("Add pupils"))
    press_and_load(teacher, teacher.page.get_by_role("link", name="Print cards"))
    assert faults(teacher) == []
    _, bobs_code, bobbys_code = teacher.page.locator(".card-code").all_inner_texts()

    page.goto(teacher.api("GET", f"{club}/pupils")["pupils"][0]["card"]["url"])
    expect(page.locator("h1")).to_have_text("4B")
    assert faults(tablet) == []
    tablet.button("Settings").click()
    page.get_by_label("Dark").check()
    anns = tablet.open_attempt({"game": "futoshiki", "size": 4})
    tablet.send_moves(tablet.winning_moves())
    expect(page.locator(".outcome")).to_be_visible()
    assert anns["id"] in stored(tablet)
    other = tablet.another_tab()
    other.page.goto(f"/{club}")
    page.goto(f"/{club}")

    press_and_load(tablet, page.locator("#next-player"))
    for tab in (page, other.page):
        expect(tab.locator("h1")).to_have_text("Who is next?")
    other.page.close()
    assert "samegrid:pupil" not in stored(tablet)
    assert anns["id"] not in stored(tablet)
    assert faults(tablet) == []
    page.go_back()
    expect(page.locator("body")).not_to_contain_text("Ann")
    expect(page.locator(".outcome")).to_be_hidden()

    page.goto("/card")
    submit(tablet, "#card", "Start", card=bobs_code.lower())
    expect(page.locator("#next-player")).to_contain_text("Bob Ray")
    expect(page.locator("html")).to_have_attribute("data-theme", "system")
    for _ in range(2):
        tablet.open_attempt({"game": "futoshiki", "size": 4})
        tablet.send_moves(tablet.winning_moves())
        expect(page.locator(".outcome")).to_be_visible()
    pupils = teacher.api("GET", f"{club}/pupils")["pupils"]
    assert [each["finished"] for each in pupils] == [1, 2, 0]

    page.goto("/card")
    submit(tablet, "#card", "Play as one team", card=bobbys_code)
    expect(page.locator("#next-player")).to_contain_text("Bob & Bobby")
    page.wait_for_load_state()
    press_and_load(tablet, tablet.button("Race"))
    expect(tablet.button("Change your emblem")).to_be_visible()
    expect(tablet.button("Change your name")).to_be_hidden()
    teacher.page.goto(f"/{club}")
    press_and_load(teacher, teacher.button("Join the race"))
    expect(teacher.page.locator("main")).to_contain_text("Bob & Bobby")
    tablet.forgive("status of 404", "status of 401")
