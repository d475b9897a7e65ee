"""What a player is told about a faulty parameter of a link."""

from collections.abc import Collection

from samegrid.base.saying import AnyOf, Text
from samegrid_games.fields import quote

_NAMES = {
    "game": Text("link part::game"),
    "size": Text("link part::size"),
    "difficulty": Text("link part::difficulty"),
    "goal": Text("link part::goal"),
    "score": Text("link part::score"),
    "seed": Text("link part::puzzle number"),
    "atlas": Text("link part::number in the collection"),
    "v": Text("link part::version"),
    "board": Text("link part::leaderboard"),
    "by": Text("link part::order"),
    "among": Text("link part::choice of players"),
}


def part_named(parameter: str) -> Text:
    return _NAMES[parameter]


def not_allowed(parameter: str, given: str, allowed: Collection[int | str]) -> Text:
    name, value = part_named(parameter), quote(given)
    if isinstance(allowed, range):
        return Text(
            "The link's {name} must be a whole number from {least} to {most}, not {value}.",
            name=name,
            least=str(allowed[0]),
            most=str(allowed[-1]),
            value=value,
        )
    return Text(
        "The link's {name} must be {choices}, not {value}.",
        name=name,
        choices=AnyOf(allowed),
        value=value,
    )
