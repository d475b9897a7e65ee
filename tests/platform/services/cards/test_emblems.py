import pytest

from samegrid.domain.players.emblems import COLOURS, SHAPES
from samegrid.services.cards.drawing.job import draw
from samegrid.services.cards.drawing.plot import trace_colours
from samegrid.services.cards.emblems import card_emblem
from samegrid.services.cards.queries import race_card


def test_every_shape_and_colour_has_its_own_drawing():
    every = [{"shape": shape, "colour": each} for shape in (*SHAPES, "robot") for each in COLOURS]
    assert len(set(map(card_emblem, every))) == len(every)


def test_lines_take_their_players_colours_only_if_those_differ():
    red, blue = (card_emblem({"shape": "star", "colour": each}) for each in ("red", "blue"))
    assert trace_colours([red, blue]) == [red.colour, blue.colour]
    assert len(set(trace_colours([red, red]))) == 3


@pytest.mark.django_db
def test_a_new_emblem_makes_a_new_card(ada, lobby):
    pictures = set()
    for shape in ("fish", "cat"):
        ada.post("me/emblem", shape=shape, colour="teal")
        pictures.add(draw(race_card(lobby.removeprefix("races/")), system_fonts=False))
    assert len(pictures) == 2
