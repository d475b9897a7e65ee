"""What must hold of any page's geometry."""

SCREENS = ((320, 568), (360, 640), (768, 1024), (1280, 800))

_FAULTS = """() => {
  const faults = [];
  const {scrollWidth, clientWidth} = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`scrolls sideways to ${scrollWidth}`);
  const targets = "button, select, input, summary, [role=gridcell], nav a, .links a, a.button";
  for (const target of document.querySelectorAll(targets)) {
    // A Chain board opens whole, and a tap on it snaps to the nearest legal stop.
    if (target.closest(".chain-board")) continue;
    const {width, height} = target.getBoundingClientRect();
    if (target.checkVisibility() && Math.min(width, height) < 43.99) {
      faults.push(`${width} by ${height}: ${target.outerHTML.slice(0, 100)}`);
    }
  }
  for (const text of document.querySelectorAll("h1, h2, header *, .site-head *")) {
    const clips = getComputedStyle(text).overflowX !== "visible" && text.clientWidth > 1;
    if (clips && text instanceof HTMLElement && text.scrollWidth > text.clientWidth) {
      faults.push(`cut short: ${text.textContent}`);
    }
  }
  return faults;
}"""


def on_every_screen(visitor):
    for width, height in SCREENS:
        visitor.page.set_viewport_size({"width": width, "height": height})
        yield width


def layout_faults(visitor):
    return [
        f"at {width} px, {fault}"
        for width in on_every_screen(visitor)
        for fault in visitor.page.evaluate(_FAULTS)
    ]


def page_box(visitor, selector):
    """Left, top, right and bottom, from the page's corner."""
    return visitor.page.locator(selector).evaluate("""(element) => {
      const {left, top, right, bottom} = element.getBoundingClientRect();
      return [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY];
    }""")
