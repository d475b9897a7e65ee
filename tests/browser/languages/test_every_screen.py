"""With SCREENSHOTS naming a folder, each screen is saved there, wide and narrow, light and dark."""

import os
import re

import pytest

from samegrid.base.languages.choosing import languages
from tests.browser.languages.tour import LEGS, TYPED
from tests.browser.layout import layout_faults, on_every_screen
from tests.translations import pseudo

_ALL_TEXT = """() => {
  const texts = [document.querySelector("[name=description]")?.content];
  for (const element of document.querySelectorAll("title, body, body *")) {
    if (element.closest("script, noscript, code, kbd, pre, [translate=no], body [lang]")) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const {name, value} of element.attributes)
      if (/^(aria-(label|.*description|valuetext)|title|alt|placeholder)$/.test(name))
        texts.push(value);
    for (const side of ["::before", "::after"])
      texts.push(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1]);
  }
  return texts.filter(Boolean);
}"""
_SPILLING_LABELS = """() => [
  ...[...document.querySelectorAll(".button, .tool, .segments label")]
    .filter((control) => control.scrollWidth > control.clientWidth + 1),
  ...[...document.querySelectorAll(".status > header")]
    .filter((title) => title.offsetHeight > title.parentElement.offsetHeight),
].map((box) => box.innerText)"""
# Names, addresses and codes, which are the same in every language.
_NO_WORDS = re.compile(
    "|".join([*TYPED, "Samegrid", r"\S*[/@]\S+", r"\b[A-Z0-9]+\b", r"#[0-9a-f]{4}\b"])
)


@pytest.mark.parametrize("leg", LEGS)
def test_no_english_is_left_in_the_pseudo_language(stops, leg):
    left = {}
    for name, visitor in stops(leg, pseudo.CODE):
        for text in visitor.page.evaluate(_ALL_TEXT):
            if re.search(r"[a-zA-Z]{2}|\{\w+\}", _NO_WORDS.sub("", text)):
                left.setdefault(text.strip()[:120], name)
    assert not left, "\n".join(f"{name}: {text}" for text, name in left.items())


@pytest.mark.parametrize("leg", LEGS)
@pytest.mark.parametrize("code", languages())
def test_each_screen_fits_and_is_accessible(stops, code, leg):
    faults = []
    for name, visitor in stops(leg, code):
        assert visitor.page.get_attribute("html", "lang") == code
        if folder := os.environ.get("SCREENSHOTS"):
            _save(visitor.page, f"{folder}/{code} {leg.__name__} {name}")
        found = layout_faults(visitor) + _spilling_labels(visitor)
        visitor.page.set_viewport_size({"width": 360, "height": 640})
        faults += [f"{name}: {fault}" for fault in found + visitor.accessibility_faults()]
    assert not faults, "\n".join(faults)


def _spilling_labels(visitor):
    return [
        f"at {width} px, spills out of its box: {label}"
        for width in on_every_screen(visitor)
        for label in visitor.page.evaluate(_SPILLING_LABELS)
    ]


def _save(page, stem):
    for width, height in ((1280, 800), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=f"{stem} {width} {scheme}.png", full_page=True)
