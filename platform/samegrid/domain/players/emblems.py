"""A player's emblem: a shape on a colour. The shape alone serves those who see no colour."""

from typing import Literal, get_args
from zlib import crc32

from typing_extensions import TypedDict

Shape = Literal[
    "star",
    "moon",
    "sun",
    "bolt",
    "heart",
    "drop",
    "leaf",
    "crown",
    "mountain",
    "flower",
    "fish",
    "cat",
    "key",
    "flag",
    "tree",
    "boat",
]
Colour = Literal["red", "orange", "gold", "green", "teal", "blue", "violet", "pink"]

SHAPES: tuple[Shape, ...] = get_args(Shape)
COLOURS: tuple[Colour, ...] = get_args(Colour)


class EmblemJson(TypedDict):
    shape: Shape | Literal["robot"]
    """Only a pacer is a robot."""
    colour: Colour


def first_emblem(player_id: str) -> EmblemJson:
    """What a player has until they choose. A change to either list would change everyone's."""
    shape, colour = divmod(crc32(player_id.encode()), len(COLOURS))
    return {"shape": SHAPES[shape % len(SHAPES)], "colour": COLOURS[colour]}
