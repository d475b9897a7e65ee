"""The names in Compass's hints, and the sentences that several techniques share."""

from collections.abc import Iterable
from string import ascii_uppercase

from samegrid_games.texts import AnyOf, Counted, Text
from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.deduction.position import Count, Tally
from samegrid_solvers.places import placed, pointed_at

_DIRECTIONS = (
    Text("where cells lie::to the north"),
    Text("where cells lie::to the east"),
    Text("where cells lie::to the south"),
    Text("where cells lie::to the west"),
)


def letter(region: int) -> str:
    return ascii_uppercase[region]


def letters(regions: Iterable[int]) -> list[str]:
    return [letter(region) for region in sorted(set(regions))]


def who(link: Link) -> str:
    return letter(link.finding.region)


def towards(*counts: Count) -> AnyOf:
    return AnyOf(_DIRECTIONS[count.direction] for count in counts)


def place(link: Link, cells: int) -> Text:
    return placed(link.before.board.grid.listed(cells))


def taken(link: Link) -> Text:
    return place(link, link.finding.takes)


def lost(link: Link) -> Text:
    """The cells ruled out, or the one of them that the region already has."""
    own = _own_lost(link)
    return pointed_at(link.before.board.grid.listed(own & -own or link.finding.loses))


def needs(link: Link, tally: Tally | None = None) -> Text:
    """By default, for the finding's own count."""
    tally = tally or Tally.of(*link.finding.counts)
    return Counted(
        "Region {region} still needs {count} cell {direction}.",
        "Region {region} still needs {count} cells {direction}.",
        link.before.left(tally),
        region=letter(tally.region),
        direction=towards(*tally.counts),
    )


def may_take(link: Link, tally: Tally | None = None) -> Text:
    """By default, for the finding's own count."""
    tally = tally or Tally.of(*link.finding.counts)
    return Counted(
        "Region {region} may take only {count} more cell {direction}.",
        "Region {region} may take only {count} more cells {direction}.",
        link.before.left(tally),
        region=letter(tally.region),
        direction=towards(*tally.counts),
    )


def must_join(link: Link, cell: int) -> Text:
    return Text(
        "Region {region} must join its cell at {cell} to its compass.",
        region=who(link),
        cell=place(link, cell),
    )


def so_it_takes(link: Link) -> Text:
    return Text("So it takes {cells}.", cells=taken(link))


def so_it_loses(link: Link) -> Text:
    if _own_lost(link):
        return Text("So it cannot have its own cell at {cell}.", cell=lost(link))
    return Text("So it cannot take {cells}.", cells=lost(link))


def _own_lost(link: Link) -> int:
    return link.finding.loses & link.before.has[link.finding.losers[0]]
