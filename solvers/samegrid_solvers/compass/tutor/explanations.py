"""Why each technique's finding holds."""

from collections.abc import Callable, Iterator, Sequence

from samegrid_games.texts import Counted, Text
from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.deduction.position import Tally
from samegrid_solvers.compass.tutor.phrases import (
    letters,
    lost,
    may_take,
    must_join,
    needs,
    place,
    so_it_loses,
    so_it_takes,
    taken,
    towards,
    who,
)
from samegrid_solvers.hint import Sentences

_TOO_FEW = Text("That is too few.")


def _just_enough(link: Link) -> Iterator[Text]:
    (count,) = link.finding.counts
    room = (link.before.open_to(count.region) & count.side).bit_count()
    yield needs(link)
    if not room:
        yield Text("No cell is open to it there.")
        return
    yield Counted(
        "Only {count} cell is open to it there.", "Only {count} cells are open to it there.", room
    )
    if link.finding.broken:
        yield _TOO_FEW
    elif link.finding.takes.bit_count() < room:
        yield Text("So it takes them all, including {cells}.", cells=taken(link))
    else:
        yield so_it_takes(link)


def _zero(link: Link) -> Iterator[Text]:
    direction = towards(*link.finding.counts)
    yield Text("Region {region} has a 0 {direction}.", region=who(link), direction=direction)
    yield so_it_loses(link)


def _count_met(link: Link) -> Iterator[Text]:
    (count,) = link.finding.counts
    yield Counted(
        "Region {region} already has {count} cell {direction}.",
        "Region {region} already has {count} cells {direction}.",
        count.number - link.before.left(count),
        region=who(link),
        direction=towards(count),
    )
    yield Text("Its compass allows only {number}.", number=count.number)
    if not link.finding.broken:
        yield so_it_loses(link)


def _only_region(link: Link) -> Iterator[Text]:
    yield Text(
        "That leaves only region {region} to take {cells}.", region=who(link), cells=taken(link)
    )


def _no_region(link: Link) -> Iterator[Text]:
    yield Text("No region is left to take {cells}.", cells=place(link, link.finding.because))


def _one_exit(link: Link) -> Iterator[Text]:
    piece = link.finding.because
    if link.finding.counts:
        yield needs(link)
    else:
        yield Text(
            "The part of region {region} at {cell} must join the rest.",
            region=who(link),
            cell=place(link, piece & -piece),
        )
    yield Text("Its only way out is {cell}, so it takes that cell.", cell=taken(link))


def _out_of_range(link: Link) -> Iterator[Text]:
    (count,) = link.finding.counts
    yield Counted(
        "Region {region} may have only {count} cell {direction}, so it can go only {count} step "
        "that way.",
        "Region {region} may have only {count} cells {direction}, so it can go only {count} steps "
        "that way.",
        count.number,
        region=who(link),
        direction=towards(count),
    )
    yield Text("It cannot reach {cells}.", cells=lost(link))


def _walled_off(link: Link) -> Iterator[Text]:
    yield Text(
        "Region {region} has no open path from its compass to {cells}.",
        region=who(link),
        cells=lost(link),
    )


def _too_far(link: Link) -> Iterator[Text]:
    yield may_take(link)
    yield Text("Every path from its compass to {cells} would use more.", cells=lost(link))


def _bottleneck(link: Link) -> Iterator[Text]:
    finding = link.finding
    if not finding.counts:
        yield must_join(link, finding.because)
        yield Text("Every path goes through {cell}, so it takes that cell.", cell=taken(link))
        return
    yield needs(link)
    if near := (finding.because & ~link.before.has[finding.region]).bit_count():
        yield Text("Without {cell}, it can reach only {number}.", cell=taken(link), number=near)
    else:
        yield Text("Without {cell}, it can reach none.", cell=taken(link))
    yield Text("So it takes that cell.")


def _shared_cells(link: Link) -> Iterator[Text]:
    finding = link.finding
    hungry, cap = link.rule.subject
    sides = {"direction": towards(*hungry.counts), "other_direction": towards(*cap.counts)}
    yield needs(link, hungry)
    yield may_take(link, cap)
    if outside := (link.before.open_to(finding.region) & hungry.side & ~cap.side).bit_count():
        yield Counted(
            "Only {count} open cell is {direction} and not also {other_direction}.",
            "Only {count} open cells are {direction} and not also {other_direction}.",
            outside,
            **sides,
        )
    else:
        yield Text("Every open cell {direction} is also {other_direction}.", **sides)
    if finding.broken:
        yield Text("So it cannot get enough.")
        return
    if finding.takes:
        yield Text("To get enough, it must take {cells}.", cells=taken(link))
    if finding.loses:
        yield Text("It will have none to spare {direction}.", direction=towards(*cap.counts))
        yield so_it_loses(link)


def _no_detour(link: Link) -> Iterator[Text]:
    yield may_take(link)
    yield must_join(link, link.finding.because)
    yield Text("It cannot do that and also reach {cells}.", cells=lost(link))


def _rivals(link: Link) -> Iterator[Text]:
    finding = link.finding
    for region in dict.fromkeys(count.region for count in finding.counts):
        yield needs(link, Tally.of(*(count for count in finding.counts if count.region == region)))
    if not finding.because:
        yield Text("No such cell is open to them.")
        return
    yield Counted(
        "Between them only {count} such cell is open.",
        "Between them only {count} such cells are open.",
        finding.because.bit_count(),
    )
    if finding.broken:
        yield _TOO_FEW
    elif finding.takes:
        yield Text(
            "All must be used, and only region {region} can use {cells} for this.",
            region=who(link),
            cells=taken(link),
        )
    else:
        yield Text("All must be used, so no other region can take {cells}.", cells=lost(link))


def _no_crossing(link: Link) -> Iterator[Text]:
    ends, others = link.finding.because, letters(link.finding.others)
    yield Text(
        "Region {region} must join its cell at {cell} to its cell at {other}.",
        region=who(link),
        cell=place(link, ends & -ends),
        other=place(link, ends & ends - 1),
    )
    if others[1:]:
        yield Text(
            "Whichever way it goes, it cuts regions {regions} off from {cells}.",
            regions=others,
            cells=lost(link),
        )
    else:
        yield Text(
            "Whichever way it goes, it cuts region {region} off from {cells}.",
            region=others[0],
            cells=lost(link),
        )


_ALONE: dict[str, Callable[[Link], Iterator[Text]]] = {
    "just_enough": _just_enough,
    "zero": _zero,
    "count_met": _count_met,
    "only_region": _only_region,
    "no_region": _no_region,
    "one_exit": _one_exit,
    "out_of_range": _out_of_range,
    "walled_off": _walled_off,
    "too_far": _too_far,
    "bottleneck": _bottleneck,
    "shared_cells": _shared_cells,
    "no_detour": _no_detour,
    "rivals": _rivals,
    "no_crossing": _no_crossing,
}

_SHARED_REASONS = {
    "zero": Text("Each has a 0 on that side."),
    "count_met": Text("Each already has all its cells on that side."),
    "out_of_range": Text("Their numbers are too small to reach that far."),
    "walled_off": Text("They have no open path there from their compasses."),
}


def can_share(link: Link) -> bool:
    """Whether others like it, that rule out the same cells, can be told in the same breath."""
    return link.rule.rung.name in _SHARED_REASONS and not link.finding.broken


def explanation(links: Sequence[Link]) -> Sentences:
    """For one link, or several that `can_share`."""
    name, regions = links[0].rule.rung.name, letters(link.finding.region for link in links)
    if len(regions) == 1:
        return tuple(_ALONE[name](links[0]))
    ruling = Text("Regions {regions} cannot take {cells}.", regions=regions, cells=lost(links[0]))
    return ruling, _SHARED_REASONS[name]
