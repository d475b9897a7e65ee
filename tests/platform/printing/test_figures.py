from xml.etree import ElementTree

import pytest

from samegrid.printing.svg import svg_of
from samegrid_games.figure import Circle, Line, Polygon, Text
from samegrid_games.registry import GAME_NAMES, artist_of, game_named, game_of
from samegrid_solvers.atlas import atlas_of


def shapes(data, kind, solution=None):
    game = game_of(data)
    figure = artist_of(game).draw(game.read_puzzle(data), solution)
    return [shape for shape in figure.shapes if isinstance(shape, kind)]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_figure_of_the_atlas_stays_inside_its_edges(name):
    game = game_named(name)
    for chart in atlas_of(name):
        for solution in (None, chart.solutions[game.goals[0]]):
            figure = artist_of(game).draw(game.read_puzzle(chart.puzzle), solution)
            for shape in figure.shapes:
                for x, y in shape.points if isinstance(shape, Line | Polygon) else [shape.centre]:
                    assert -1e-9 <= x <= figure.width + 1e-9
                    assert -1e-9 <= y <= figure.height + 1e-9


@pytest.mark.parametrize("name", GAME_NAMES)
def test_svg_is_labelled_black_on_white_and_free_of_style(name):
    game, chart = game_named(name), atlas_of(name)[-1]
    puzzle = game.read_puzzle(chart.puzzle)
    blank, key = svg_of(game, puzzle), svg_of(game, puzzle, chart.solutions[game.goals[0]])
    assert blank != key
    for text in (blank, key):
        root = ElementTree.fromstring(text)
        assert root.get("aria-label").startswith(game.title)
        assert "style" not in text
        paints = {node.get(paint) for node in root.iter() for paint in ("fill", "stroke")}
        assert paints <= {None, "none", "black", "white"}


@pytest.mark.parametrize("smaller", [(0, 1), (1, 0), (1, 2), (2, 1)])
def test_a_futoshiki_sign_points_at_the_smaller_cell(smaller):
    data = {"game": "futoshiki", "size": 3, "givens": [[*smaller, 1]], "less": [[*smaller, 1, 1]]}
    ((x, y),) = (text.centre for text in shapes(data, Text))
    (sign,) = shapes(data, Line)
    assert min(sign.points, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2) == sign.points[1]


@pytest.mark.parametrize(("mark", "strokes"), [("-", 1), ("+", 2)])
def test_a_sign_in_mark_sits_on_its_edge(mark, strokes):
    def halfway(one, other):
        return [(a + b) / 2 for a, b in zip(one, other, strict=True)]

    data = {"game": "sign-in", "size": 3, "signs": [[0, 1, "down", mark]]}
    above, below = (text.centre for text in shapes(data | {"givens": [[0, 1, 1], [1, 1, 2]]}, Text))
    middles = [halfway(*stroke.points) for stroke in shapes(data, Line)]
    assert middles == [pytest.approx(halfway(above, below))] * strokes


def test_a_key_shows_every_digit_with_only_the_givens_bold():
    data = {"game": "futoshiki", "size": 3, "givens": [[0, 1, 2]]}
    digits = shapes(data, Text, [[1, 2, 3], [2, 3, 1], [3, 1, 2]])
    assert "".join(digit.text for digit in digits) == "123231312"
    assert [digit for digit in digits if digit.bold] == shapes(data, Text)


def test_compass_counts_face_their_directions_and_the_key_adds_borders():
    compasses = [{"row": 0, "col": 0, "n": 1, "e": 2, "s": 3, "w": 0}, {"row": 0, "col": 1}]
    data = {"game": "compass", "rows": 1, "cols": 2, "compasses": compasses}
    at = {text.text: text.centre for text in shapes(data, Text)}
    assert at["1"][1] < at["2"][1] < at["3"][1]
    assert at["0"][0] < at["1"][0] < at["2"][0]
    edge = [(1, 0), (1, 1)]
    assert edge in [line.points for line in shapes(data, Line, [[0, 1]])]
    assert edge not in [line.points for line in shapes(data, Line, [[0, 0]])]


def test_a_chain_key_numbers_its_stops_along_the_rods():
    data = {"game": "chain", "points": [[0, 0], [1, 0], [2, 0], [2, 1]], "walls": [[1, 1]]}
    stops = [[0, 0], [2, 0], [2, 1]]
    numbers = shapes(data, Text, stops)
    assert [number.text for number in numbers] == ["0", "1", "2"]
    assert [n.centre for n in numbers] in [line.points for line in shapes(data, Line, stops)]
    assert (len(shapes(data, Circle)), len(shapes(data, Polygon))) == (4, 1)
