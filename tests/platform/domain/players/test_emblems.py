import re
from collections import Counter
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from samegrid.domain.players.emblems import COLOURS, SHAPES, first_emblem

pytestmark = pytest.mark.django_db

FISH = {"shape": "fish", "colour": "teal"}


def static(name):
    return Path(finders.find(f"samegrid/{name}")).read_text()


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_a_first_emblem_never_changes_and_all_are_about_equally_common():
    assert first_emblem("") == {"shape": "star", "colour": "red"}
    assert first_emblem("a") == {"shape": "mountain", "colour": "green"}
    counts = Counter(tuple(first_emblem(f"{n:020x}").values()) for n in range(12_800))
    assert len(counts) == len(SHAPES) * len(COLOURS)
    assert max(counts.values()) < 2 * min(counts.values())


def test_a_chosen_emblem_shows_in_a_lobby_at_once_and_outlasts_a_hidden_name(ada, ben, lobby):
    before = ada.get(lobby)["version"]
    assert ben.post("me/emblem", **FISH)["emblem"] == FISH
    assert ada.get(lobby)["version"] > before
    assert ada.post(f"{lobby}/hide-name", player=ben.id)["players"][1]["emblem"] == FISH


@pytest.mark.parametrize("wrong", [{"shape": "robot"}, {"colour": "#fff"}, {"shape": None}])
def test_a_person_chooses_only_from_the_lists(ada, wrong):
    assert ada.refusal("me/emblem", **FISH | wrong)[0] == 422


def test_pacers_are_robots_in_colours_that_nobody_else_has(ada):
    race = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
    for _ in range(7):
        emblems = [racer["emblem"] for racer in ada.post(f"{race}/pacers", level=1)["players"]]
    assert [each["shape"] for each in emblems[1:]] == ["robot"] * 7
    assert {each["colour"] for each in emblems} == set(COLOURS)


def test_the_styles_point_at_the_drawing_of_each_shape():
    drawn = re.findall(r'id="(\w+)" transform="translate\((\d+)\)"', static("icons/emblems.svg"))
    styled = re.findall(r'shape="(\w+)"\] {\s+--at: (\d+)', static("css/emblems.css"))
    assert [(shape, str(24 * int(at))) for shape, at in styled] == drawn
    assert [shape for shape, _ in drawn] == [*SHAPES, "robot"]


def test_every_colour_stands_out_from_the_paper_in_both_themes():
    themes = r"var\(--light, (#\w+)\) var\(--dark, (#\w+)\)"
    [papers] = re.findall(f"--paper: {themes}", static("css/tokens.css"))
    found = re.findall(rf'colour="(\w+)"\] {{\s+--own: {themes}', static("css/emblems.css"))
    assert tuple(name for name, *_ in found) == COLOURS
    for name, *tints in found:
        for pair in zip(tints, papers, strict=True):
            darker, lighter = sorted(map(luminance, pair))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, name
