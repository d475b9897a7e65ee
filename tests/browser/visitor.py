"""One person at one browser tab, with the short-cuts that browser tests need."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.solving import winning_moves

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
CONTROLLER_BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right"

_PRESS_CONTROLLER = """async (indexes) => {
  const frame = () => new Promise(requestAnimationFrame);
  if (!window.controller) {
    const buttons = Array.from({length: 17}, () => ({pressed: false}));
    window.controller = {buttons, axes: [0, 0]};
    navigator.getGamepads = () => [window.controller];
    dispatchEvent(new Event("gamepadconnected"));
  }
  for (const index of indexes) for (const pressed of [true, false]) {
    window.controller.buttons[index].pressed = pressed;
    await frame();
  }
}"""

_SEND_MOVES = """([attempt, first, moves]) => new Promise((resolve, reject) => {
  const socket = new WebSocket(location.origin.replace("http", "ws") + "/ws/v1/");
  socket.onopen = () => moves.forEach((move, at) =>
    socket.send(JSON.stringify({type: "move", attempt, seq: first + at, move})));
  socket.onmessage = ({data}) => {
    const message = JSON.parse(data);
    if (message.type === "error") reject(new Error(message.message));
    if (message.seq === first + moves.length - 1) resolve(socket.close());
  };
})"""


class Visitor:
    def __init__(self, page, errors):
        self.page = page
        self.errors = errors
        """Console errors and uncaught exceptions. The test fails if any is left at its end."""
        page.on("pageerror", lambda error: errors.append(f"uncaught: {error.stack}"))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))

    def another_tab(self):
        return Visitor(self.page.context.new_page(), self.errors)

    def forgive(self, *fragments):
        """Drops expected console errors, such as the browser's own line for a refused request."""
        self.errors[:] = [e for e in self.errors if not any(part in e for part in fragments)]

    def api(self, method, route, body=None):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        response = self.page.request.fetch(
            f"/api/v1/{route}",
            method=method,
            headers={"X-CSRFToken": cookies.get("csrftoken", "")},
            data=body,
        )
        assert response.ok, response.text()
        return response.json()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        """Of the status: title, standing, reason, save, clock or score."""
        return self.page.locator(f"#table [data-field={name}]")

    def tap_at(self, x, y):
        """A deliberate tap on a spot. Like a locator's, it waits while the spot is shielded."""
        self.page.locator(".tap-shield").wait_for(state="detached")
        self.page.touchscreen.tap(x, y)

    def choose(self, menu_item):
        self.button("Menu").click()
        self.page.get_by_role("dialog").get_by_role("button", name=menu_item, exact=True).click()

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def start(self, game, **query):
        """Presses Start on /play/GAME?QUERY, and returns the attempt."""
        self.page.goto(f"/play/{game}?" + "&".join(f"{k}={v}" for k, v in query.items()))
        self.button("Start").click()
        self.wait_for_table()
        return self.attempt()

    def open_attempt(self, request):
        """Makes an attempt through the API, say from a supplied puzzle, and opens it."""
        self.api("POST", "players", {})
        attempt = self.api("POST", "attempts", request)
        self.page.goto(f"/play/{attempt['game']}?attempt={attempt['id']}")
        self.wait_for_table()
        return attempt

    def wait_for_table(self):
        expect(self.page.locator("#table")).to_be_visible()

    def attempt(self):
        """The server's view of the attempt on screen, once it has every move."""
        expect(self.field("save")).to_have_text("Saved")
        if "/r/" in self.page.url:
            attempt_id = self.race()["my_attempt"]["id"]
        elif "/t/" in self.page.url:
            code = self.page.url.rpartition("/")[2]
            attempt_id = self.api("GET", f"tournaments/{code}")["my_attempt"]["id"]
        else:
            attempt_id = self.page.url.partition("attempt=")[2]
        return self.api("GET", f"attempts/{attempt_id}")

    def winning_moves(self):
        attempt = self.attempt()
        return winning_moves(attempt["chart"]["puzzle"], attempt["goal"])

    def send_moves(self, moves, attempt=None):
        """Plays in any game as a second device would. The page follows."""
        attempt = attempt or self.attempt()
        self.page.evaluate(_SEND_MOVES, [attempt["id"], attempt["seq"] + 1, moves])

    def controller(self, *buttons):
        names = CONTROLLER_BUTTONS.split()
        self.page.evaluate(_PRESS_CONTROLLER, [names.index(button) for button in buttons])

    def choose_by_controller(self, menu_item):
        """In a game whose Start button opens the menu."""
        self.controller("Start")
        buttons = self.page.get_by_role("dialog").get_by_role("button")
        wanted = buttons.and_(self.button(menu_item))
        for _ in range(buttons.count()):
            if wanted.evaluate("(button) => button === document.activeElement"):
                break
            self.controller("Down")
        expect(wanted).to_be_focused()
        self.controller("A")

    def host(self, **settings):
        """Opens a new race's lobby, and returns its address."""
        self.api("POST", "players", {})
        address = f"/r/{self.api('POST', 'races', settings)['code']}"
        self.page.goto(address)
        expect(self.button("Start race")).to_be_visible()
        return address

    def join(self, address, name):
        self.page.goto(address)
        self.page.get_by_label("Your name").fill(name)
        self.button("Join").click()
        expect(self.page.locator("#lobby")).to_be_visible()

    def race(self):
        return self.api("GET", f"races/{self.page.url.rpartition('/')[2]}")

    def accessibility_faults(self):
        """What axe-core finds on the page as it stands, in the light theme and the dark."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        faults = []
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = self.page.evaluate("""() => axe.run({
              resultTypes: ["violations"], preload: false, rules: {"target-size": {enabled: true}},
            }).then((report) => report.violations)""")
            faults += [
                f"{scheme}: {fault['id']}: {json.dumps([n['html'] for n in fault['nodes']])}"
                for fault in found
            ]
        return faults
