"""Every screen of the site, in any language. Each leg yields a name at each of its stops."""

import secrets
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from samegrid.web.languages import COOKIE
from tests.browser.competition.steps import finished_by
from tests.browser.link import DROPPED
from tests.browser.people import PASSWORD
from tests.browser.racing import attempt_of, play, route_of, seated_bots
from tests.browser.test_offline import wait_until_prepared
from tests.support.client import Client, solving_moves
from tests.support.waiting import eventually

GAMES = ("futoshiki", "sign-in", "compass", "chain")
SMALL = {"game": "futoshiki", "size": 4}
# All that the tour types, and its computer rival's first name, which are nobody's to translate.
TYPED = ("Olive", "Ravi", "Pia", "Noor", "Owls", "Foxes", "Spring", "Bolt")


class Tour:
    def __init__(self, visitor, site, language):
        self.visitor, self.page, self.site, self.language = visitor, visitor.page, site, language
        self.me = visitor.api("POST", "players", {"name": "Olive", "token": False})

    def post(self, route, **body):
        return self.visitor.api("POST", route, body)

    def said(self, english):
        """Its translations, in whatever context."""
        forms = self.language.forms.items()
        names = [said[0] for pattern, said in forms if pattern.rpartition("::")[2] == english]
        return names or [english]

    def press(self, english):
        button, *others = map(self.visitor.button, self.said(english))
        for other in others:
            button = button.or_(other)
        button.filter(visible=True).last.click()

    def pages(self, **addresses):
        for name, address in addresses.items():
            self.page.goto(address)
            yield name

    def dialog(self, name):
        self.page.locator(f"[data-dialog={name}]").first.dispatch_event("click")
        yield name
        self.page.keyboard.press("Escape")

    def finish(self, attempt):
        self.site.advance(90)
        self.visitor.send_moves(solving_moves(attempt), attempt)

    def wait_for(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()


def alone(tour):
    yield from tour.pages(home="/")
    yield from tour.dialog("settings")
    yield from tour.dialog("site-pages")
    for game in GAMES:
        yield from tour.pages(**{f"{game} setup": f"/play/{game}"})
        attempt = tour.visitor.open_attempt({"game": game, "atlas": 3})
        yield f"{game} board"
        tour.finish(attempt)
        tour.wait_for(".sharing")
        yield f"{game} result"
        yield from tour.pages(**{f"{game} replay": f"/replay/{attempt['id']}"})


def helped(tour):
    for game in GAMES:
        attempt = tour.post("attempts", game=game, atlas=40)
        tour.post(f"attempts/{attempt['id']}/hint")  # It is practice now, so nothing asks first.
        tour.page.goto(f"/play/{game}?attempt={attempt['id']}")
        tour.press("Hint")
        tour.press("Show me")
        yield f"{game} hint"
        tour.press("Why?")
        yield f"{game} reasoning"
        yield from tour.pages(
            **{f"{game} lesson": f"/learn/{game}", f"{game} help": f"/help/{game}"}
        )
    tour.press("Let me try")
    yield "walkthrough"
    tour.page.goto(f"/play/{game}?attempt={attempt['id']}")
    tour.press("Menu")
    yield "menu"
    yield from tour.pages(technique="/help/futoshiki/mistake")


def lists(tour):
    daily = tour.visitor.open_attempt({"game": "futoshiki", "daily": True})
    yield "daily board"
    tour.finish(daily)
    tour.wait_for(".sharing")
    yield "daily result"
    tour.visitor.open_attempt({"game": "compass", "atlas": 1})
    ravi, finished = finished_by("Ravi", tour.site, **SMALL, seed=5)
    challenge = ravi.post("challenges", attempt=finished["id"])["code"]
    mine = tour.post("challenges", attempt=daily["id"])["code"]
    yield from tour.pages(
        home_again="/",
        collection="/atlas/chain",
        importing="/import",
        booklet="/booklet/futoshiki",
        dailies="/daily",
        archive="/daily/futoshiki",
        calendar="/daily/calendar",
        week="/week",
        leaderboards="/leaderboards",
        challenge=f"/c/{challenge}",
        own_challenge=f"/c/{mine}",
        claim="/challenge?game=futoshiki&seed=123&size=5&score=100",
        faulty_link="/play/futoshiki?seed=-1&atlas=0&v=0",
        challenges="/challenges",
        statistics="/statistics/futoshiki",
        profile=f"/players/{tour.me['id']}",
        missing="/nowhere",
        no_race="/r/AAAAAA",
    )
    tour.visitor.forgive("404")


def racing(tour):
    address = f"/r/{tour.post('races', **SMALL)['code']}"
    ravi, unnamed = seated_bots(tour.site, address, "Ravi", "Unseen")
    tour.post(f"{route_of(address)}/hide-name", player=unnamed.id)
    tour.post(f"{route_of(address)}/pacers", level=1)
    yield from tour.pages(big_screen=f"{address}/screen", lobby=address)
    yield from tour.dialog("manage")
    tour.post(f"{route_of(address)}/start")
    tour.visitor.wait_for_table()
    yield "race"
    tour.finish(tour.visitor.race()["my_attempt"])
    yield "race finished"
    yield from tour.pages(big_screen_racing=f"{address}/screen")
    play(ravi, address, solving_moves(attempt_of(ravi, address)))
    tour.site.advance(3600)
    yield from tour.pages(
        race_over=address, big_screen_over=f"{address}/screen", race_replay=f"{address}/replay"
    )
    yield from tour.pages(door=f"/r/{ravi.post('races', **SMALL)['code']}")


def waiting(tour):
    yield from tour.pages(quick="/quick?game=compass")
    with tour.page.expect_response("**/quick-match"):
        tour.press("Find a rival")
    yield "quick waiting"
    while not tour.page.locator("#wait .card").count():
        tour.site.advance(3)  # Any more at once, and the place in the queue would lapse.
        tour.page.wait_for_event("response")
    yield "quick offer"
    tour.press("Cancel")

    ravi = Client(tour.site, "Ravi")
    theirs = ravi.post(f"races/{ravi.post('races', **SMALL)['code']}/room")
    yield from tour.pages(room_door=theirs["room"]["url"])
    tour.page.goto(f"/r/{tour.post('races', **SMALL)['code']}")
    tour.press("Keep this room")
    yield "keeping a room"
    tour.press("Keep it")
    expect(tour.visitor.button(tour.said("Close this room")[0])).to_be_visible()
    yield "room lobby"
    yield from tour.pages(home_with_room="/")


def tournaments(tour):
    yield from tour.pages(new_tournament="/tournaments/new")
    tour.page.locator("main details").evaluate_all("all => all.forEach(each => each.open = true)")
    yield "tournament settings"
    yield from tour.pages(rush="/rush", daily_rush="/rush/daily")
    ravi = Client(tour.site, "Ravi")
    cup = {"name": "Spring", "format": "rounds", "rounds": [SMALL] * 2, "teams": ["Owls", "Foxes"]}
    yield from tour.pages(tournament_door=f"/t/{ravi.post('tournaments', **cup)['code']}")
    code = tour.post("tournaments", **cup | {"name": "Quick cup", "teams": 2})["code"]
    route = f"tournaments/{code}"
    ravi.post(f"{route}/join")
    yield from tour.pages(tournament_screen=f"/t/{code}/screen", tournament_lobby=f"/t/{code}")
    tour.press("Manage players")
    yield "manage players"
    tour.page.keyboard.press("Escape")
    tour.post(f"{route}/start")
    tour.visitor.wait_for_table()
    yield "round"
    tour.finish(tour.visitor.api("GET", route)["my_attempt"])
    ravi.post(f"{route}/resign")
    tour.wait_for(".coming")
    yield "break"
    tour.post(f"{route}/pause")
    yield from tour.pages(screen_break=f"/t/{code}/screen")
    tour.post(f"{route}/end")
    yield from tour.pages(podium=f"/t/{code}", screen_podium=f"/t/{code}/screen")
    rush = tour.post("rushes")["code"]
    tour.page.goto(f"/t/{rush}")
    tour.visitor.wait_for_table()
    yield "rush run"
    tour.post(f"tournaments/{rush}/end")
    yield from tour.pages(rush_result=f"/t/{rush}")
    ravi.post(f"tournaments/{(rush := ravi.post('rushes')['code'])}/end")
    yield from tour.pages(rush_challenge=ravi.post(f"rushes/{rush}/challenge")["challenge_url"])


def people(tour):
    yield from tour.pages(guest_account="/account", guest_link="/account/link")
    yield from tour.pages(no_friends="/friends", no_clubs="/clubs", empty_inbox="/inbox")
    yield from tour.pages(reset="/account/reset", card="/card")
    tour.post("account", username=f"{secrets.randbelow(10**9)}", password=PASSWORD)
    ravi = Client(tour.site, "Ravi")
    yield from tour.pages(friend_link=ravi.get("friends")["invite_url"])
    ravi.post("friends", invite=_key(tour.visitor.api("GET", "friends")["invite_url"]))
    yield from tour.pages(club_invitation=ravi.post("clubs", name="Foxes")["invite_url"])
    club = tour.post("clubs", name="Owls")
    route = f"clubs/{club['id']}"
    ravi.post("clubs/join", invite=_key(club["invite_url"]))
    now = tour.post("races", **SMALL)["server_now"]
    tour.post(f"{route}/charts", **SMALL, closes_at=now + 86_400_000)
    pupil, _ = tour.post(f"{route}/pupils", names=["Pia", "Noor"])["pupils"]
    cup = {"name": "Rush", "format": "rush", "club": club["id"], "starts_at": now + 86_400_000}
    tour.post(f"{route}/repeats", tournament=tour.post("tournaments", **cup)["code"], zone="UTC")
    ravi.post(f"races/{ravi.post('races', **SMALL)['code']}/invite", player=tour.me["id"])
    days = {"first_day": "2027-01-01", "last_day": "2027-03-31"}
    season = tour.post(f"{route}/seasons", name="Spring", **days)["id"]
    yield from tour.pages(account="/account")
    for dialog in ("changing-password", "deleting"):
        yield from tour.dialog(dialog)
    yield from tour.pages(club=f"/{route}")
    for dialog in ("setting", "season-settings", "projecting"):
        yield from tour.dialog(dialog)
    yield from tour.pages(
        players="/account/players",
        friends="/friends",
        inbox="/inbox",
        notifications="/notifications",
        clubs="/clubs",
        pupils=f"/{route}/pupils",
        pupil=f"/{route}/pupils/{pupil['player']['id']}",
        pupil_cards=f"/{route}/cards",
        season=f"/{route}/seasons/{season}",
    )
    tour.post("session/card", card=pupil["card"]["code"])
    yield from tour.pages(pupil_home="/", pupil_club=f"/{route}", pupil_team="/card")


def season(tour):
    club = tour.post("clubs", name="Owls")
    route = f"clubs/{club['id']}"
    members = [Client(tour.site, name) for name in ("Ravi", "Pia", "Noor")]
    for member in members:
        member.post("clubs/join", invite=_key(club["invite_url"]))
    today = datetime.fromtimestamp(tour.post("races", **SMALL)["server_now"] / 1000, UTC).date()
    days = {"first_day": str(today - timedelta(7)), "last_day": str(today + timedelta(60))}
    season = tour.post(f"{route}/seasons", name="Spring", best=2, **days)["id"]
    for players in (members, members[::-1], members[:2]):
        _hold_a_cup(tour, club["id"], players)
    tour.page.goto(f"/{route}/seasons/{season}")
    expect(tour.page.locator("#season-table tbody tr")).to_have_count(3)
    yield "filled season"
    yield from tour.pages(club_in_season=f"/{route}")


def offline(tour):
    # Playwright's locale does not reach a worker's requests, as a browser's own language does.
    chosen = {"name": COOKIE, "value": tour.language.code, "url": tour.site.url}
    tour.page.context.add_cookies([chosen])
    attempt = tour.visitor.open_attempt(SMALL)
    tour.visitor.send_moves(solving_moves(attempt)[:1], attempt)
    wait_until_prepared(tour.visitor)
    with tour.site.stopped():
        tour.page.goto("/")
        tour.wait_for("#unfinished li")
        yield "offline"
        tour.page.locator("[data-stock] button").first.click()
        tour.visitor.wait_for_table()
        yield "offline practice"
        tour.page.goto("about:blank")
    tour.visitor.forgive(*DROPPED)


def _hold_a_cup(tour, club, players):
    cup = {"name": "Foxes", "format": "rounds", "rounds": [SMALL], "organiser_plays": False}
    route = f"tournaments/{tour.post('tournaments', club=club, **cup)['code']}"
    for player in players:
        player.post(f"{route}/join")
    tour.post(f"{route}/start")
    for player in players:
        tour.site.advance(20)
        attempt = eventually(lambda player=player: player.get(route)["my_attempt"])
        with player.socket() as socket:
            socket.finish(attempt)


def _key(link):
    return link.rpartition("/")[2]


LEGS = (alone, helped, lists, racing, waiting, tournaments, people, season, offline)
