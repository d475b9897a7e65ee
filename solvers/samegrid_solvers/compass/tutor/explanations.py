"""Why each technique's finding holds, in plain words that start with a small letter."""

from collections.abc import Callable, Sequence

from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.deduction.position import Tally
from samegrid_solvers.compass.tutor.phrases import lost, only, place, taken, wanted, who
from samegrid_solvers.compass.tutor.words import POINTS, letter, named, towards
from samegrid_solvers.english import counted, listed

_LINES = (("row", "up"), ("column", "right"), ("row", "down"), ("column", "left"))


def _just_enough(link: Link) -> str:
    (count,) = link.finding.counts
    room = (link.before.open_to(count.region) & count.side).bit_count()
    needs, there = f"{who(link)} needs {wanted(link)}", f"{only(room, 'cell')} open to it there"
    if link.finding.broken:
        return f"{needs}, but {there}."
    among = "them all, including " * (link.finding.takes.bit_count() < room)
    return f"{needs}, and {there}. So it takes {among}{taken(link)}."


def _zero(link: Link) -> str:
    cells = lost(link, "any cell on that side")
    return f"{who(link)} has a 0 {towards(*link.finding.counts)}, so it cannot take {cells}."


def _count_met(link: Link) -> str:
    (count,) = link.finding.counts
    cells = f"{counted(count.number - link.before.left(count), 'cell')} {towards(count)}"
    if link.finding.broken:
        return f"{who(link)} has {cells}, but its compass allows only {count.number}."
    return f"{who(link)} already has its {cells}, so it cannot take {lost(link, 'any more there')}."


def _only_region(link: Link) -> str:
    return f"that leaves only {who(link)} to take {taken(link)}."


def _no_region(link: Link) -> str:
    return f"no region is left to take {place(link, link.finding.because)}."


def _one_exit(link: Link) -> str:
    piece = link.finding.because
    if link.finding.counts:
        need = f"{who(link)} needs {wanted(link)}, so it must grow"
    else:
        need = f"the part of {who(link)} at {place(link, piece & -piece)} must join the rest"
    return f"{need}. Its only way out is {taken(link)}, so it takes that cell."


def _out_of_range(link: Link) -> str:
    (count,) = link.finding.counts
    line, way = _LINES[count.direction]
    return (
        f"with {count.number} {towards(count)}, {who(link)} can go only "
        f"{counted(count.number, line)} {way}, so it cannot take {lost(link, 'any cell beyond')}."
    )


def _walled_off(link: Link) -> str:
    return f"{who(link)} has no open path from its compass to {lost(link)}."


def _too_far(link: Link) -> str:
    return (
        f"{who(link)} cannot reach {lost(link)}: it may take only {wanted(link)}, "
        "and every path from its compass would use more."
    )


def _bottleneck(link: Link) -> str:
    finding = link.finding
    if not finding.counts:
        return (
            f"{who(link)} must join its cell at {place(link, finding.because)} to its compass. "
            f"Every path goes through {taken(link)}, so it takes that cell."
        )
    near = (finding.because & ~link.before.has[finding.region]).bit_count()
    return (
        f"{who(link)} needs {wanted(link)}, but can reach {f'only {near}' if near else 'none'} "
        f"without using {taken(link)}. So it takes that cell."
    )


def _shared_cells(link: Link) -> str:
    finding, at = link.finding, link.before
    hungry, cap = link.rule.subject
    also = towards(*cap.counts, joiner="or")
    outside = (at.open_to(finding.region) & hungry.side & ~cap.side).bit_count()
    needs = f"{who(link)} needs {wanted(link, hungry)}, and may take only {wanted(link, cap)}."
    way = towards(*hungry.counts)
    if outside:
        room = f"{only(outside, 'open cell').capitalize()} {way} and not also {also}."
    else:
        room = f"Every open cell {way} is also {also}."
    sentences = [needs, room]
    if finding.broken:
        return " ".join([*sentences, "So it cannot get enough."])
    if finding.takes:
        sentences.append(f"To get enough, it must take {taken(link)}.")
    if finding.loses:
        cells = lost(link, "any other cell on that side")
        sentences.append(f"It will have none to spare {also}, so it cannot take {cells}.")
    return " ".join(sentences)


def _no_detour(link: Link) -> str:
    return (
        f"{who(link)} must join its cell at {place(link, link.finding.because)} to its compass, "
        f"and may take only {wanted(link)}. It cannot do that and also reach {lost(link)}."
    )


def _rivals(link: Link) -> str:
    finding = link.finding
    regions = dict.fromkeys(count.region for count in finding.counts)
    tallies = [Tally.of(*(c for c in finding.counts if c.region == each)) for each in regions]
    needs = ", and ".join(f"{named(each.region)} needs {wanted(link, each)}" for each in tallies)
    facts = f"{needs}. Between them {only(finding.because.bit_count(), 'such cell')} open"
    if finding.broken:
        return f"{facts}, which is too few."
    if finding.takes:
        return f"{facts}, so all must be used. Only {who(link)} can use {taken(link)} for this."
    return f"{facts}, so all must be used. No other region can take {lost(link, 'any of them')}."


def _no_crossing(link: Link) -> str:
    ends = link.finding.because
    one, other = place(link, ends & -ends), place(link, ends & ends - 1)
    return (
        f"{who(link)} must join its cell at {one} to its cell at {other}. Whichever way it goes, "
        f"it cuts {named(*link.finding.others)} off from {lost(link)}."
    )


_ALONE: dict[str, Callable[[Link], str]] = {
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

_TOGETHER = {
    "zero": "regions {counts} cannot take {cells}: each has a 0 on that side.",
    "count_met": "regions {counts} cannot take {cells}: each already has that many on that side.",
    "out_of_range": "regions {counts} cannot reach {cells}: those counts are too small.",
    "walled_off": "{regions} have no open path from their compasses to {cells}.",
}


def can_share(link: Link) -> bool:
    """Whether others like it, that rule out the same cells, can be told in the same sentence."""
    return link.rule.rung.name in _TOGETHER and not link.finding.broken


def sentence(links: Sequence[Link]) -> str:
    """For one link, or several that `can_share`."""
    name = links[0].rule.rung.name
    if len(links) == 1:
        return _ALONE[name](links[0])
    counts = [
        f"{letter(count.region)} ({POINTS[count.direction]} {count.number})"
        for link in links
        for count in link.finding.counts
    ]
    return _TOGETHER[name].format(
        counts=listed(counts) if counts else "",
        regions=named(*(link.finding.region for link in links)),
        cells=lost(links[0]),
    )
