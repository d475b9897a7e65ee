"""One person at a tab of either browser. Presses and keys are the browser's own, not a script's."""

import json
from contextlib import suppress

from tests.browser.engines.drivers import ScriptError
from tests.support.waiting import eventually

_CONTROL, _ENTER = "\ue009", "\ue007"

_NOTE_ERRORS = """() => {
  const note = (text) => sessionStorage.errors = (sessionStorage.errors ?? "") + text + "\\n";
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}"""

_SHOWN = """(selector) => !document.documentElement.hasAttribute("data-loading")
  && [...document.querySelectorAll(selector)].some((found) => found.getClientRects().length)"""

# The middle of an element, once it is still and a press there would reach it.
_MIDDLE = """async (selector) => {
  const target = [...document.querySelectorAll(selector)].find((e) => e.getClientRects().length);
  if (!target || target.closest("[data-loading]")) return null;
  target.scrollIntoView({block: "nearest", behavior: "instant"});
  const middle = () => {
    const {x, y, width, height} = target.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const spot = middle();
  await new Promise(requestAnimationFrame);
  return `${spot}` === `${middle()}` && target.contains(document.elementFromPoint(...spot)) && spot;
}"""

_GET = """(route) => fetch(`/api/v1/${route}`).then((response) => response.json())"""


class Tab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def run(self, function, *arguments):
        return self.driver.evaluate(f"({function})(...{json.dumps(arguments)})")

    def until(self, function, *arguments):
        """The function's first true value, across any change of page."""

        def check():
            with suppress(ScriptError):
                return self.run(function, *arguments)

        return eventually(check, arguments or function)

    def go(self, address):
        self.driver.go(address if "://" in address else self.site.url + address)
        self.run(_NOTE_ERRORS)

    def forget_player(self):
        self.go("/clubs")
        self.run("() => localStorage.clear()")
        self.driver.forget_cookies()

    def errors(self):
        return self.run("() => [sessionStorage.errors ?? '', sessionStorage.clear()][0]")

    def wait_for(self, selector):
        self.until(_SHOWN, selector)

    def press(self, selector):
        x, y = self.until(_MIDDLE, selector)
        actions = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.driver.act({"type": "pointer", "id": "mouse", "actions": actions})

    def press_by_key(self, selector):
        self.wait_for(selector)
        self.run("(selector) => document.querySelector(selector).focus()", selector)
        self._keys((way, _ENTER) for way in ("keyDown", "keyUp"))

    def type(self, selector, text):
        self.press(selector)
        self.run("() => document.activeElement.select()")
        self._keys((way, key) for key in text for way in ("keyDown", "keyUp"))

    def paste(self, selector):
        self.press(selector)
        self._keys((way, key) for way in ("keyDown", "keyUp") for key in (_CONTROL, "v"))

    def _keys(self, strokes):
        actions = [{"type": way, "value": key} for way, key in strokes]
        self.driver.act({"type": "key", "id": "keyboard", "actions": actions})

    def text(self, selector):
        return self.until("(selector) => document.querySelector(selector).textContent", selector)

    def get(self, route):
        return self.run(_GET, route)
