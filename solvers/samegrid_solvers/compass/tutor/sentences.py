"""Why each technique's finding holds, in plain words."""

from collections.abc import Callable, Sequence

from samegrid_solvers.compass.ladder.chains import Link
from samegrid_solvers.compass.ladder.position import Tally
from samegrid_solvers.compass.tutor.words import counted, listed, named, placed, towards

_LINES = (("row", "up"), ("column", "right"), ("row", "down"), ("column", "left"))


def _at(link: Link, cells: int, joiner: str = "and") -> str:
    return placed(link.before.board.grid.listed(cells), joiner)


def _taken(link: Link) -> str:
    return _at(link, link.finding.takes)


def _lost(link: Link) -> str:
    finding = link.finding
    if own := finding.loses & link.before.has[finding.losers[0]]:
        return f"its own cell at {_at(link, own & -own)}"
    return _at(link, finding.loses, "or")


def _who(link: Link) -> str:
    return named(link.finding.region)


def _more(link: Link, tally: Tally) -> str:
    """Such as "2 more cells to the north"."""
    left = link.before.left(tally)
    cells = counted(left, "cell" if left == tally.number else "more cell")
    return f"{cells} {towards(*tally.counts)}{' in all' * (len(tally.counts) > 1)}"


def _left(link: Link) -> str:
    return _more(link, Tally.of(*link.finding.counts))


def _only(number: int, noun: str) -> str:
    if not number:
        return f"no {noun} is"
    return f"only {counted(number, noun)} {'is' if number == 1 else 'are'}"


def _zero(link: Link) -> str:
    return f"{_who(link)} has a 0 {towards(*link.finding.counts)}"


def _count_met(link: Link) -> str:
    (count,) = link.finding.counts
    return f"{_who(link)} already has its {counted(count.number, 'cell')} {towards(count)}"


def _out_of_range(link: Link) -> str:
    (count,) = link.finding.counts
    line, way = _LINES[count.direction]
    reach = f"reaches only {counted(count.number, line)} {way}"
    return f"{_who(link)} {reach} with its {count.number} {towards(count)}"


CLAUSES = {"zero": _zero, "count-met": _count_met, "out-of-range": _out_of_range}
"""Reasons short enough that several regions' can share a sentence."""


def _barred(links: Sequence[Link]) -> str:
    first = links[0]
    clauses = listed(CLAUSES[link.rule.rung.name](link) for link in links)
    nobody = {1: "it cannot", 2: "neither can"}.get(len(links), "none of them can")
    return f"{clauses}, so {nobody} take {_lost(first)}."


def _too_many(link: Link) -> str:
    (count,) = link.finding.counts
    cells = counted(count.number - link.before.left(count), "cell")
    return f"{_who(link)} has {cells} {towards(count)}, but its compass allows {count.number}."


def _walled_off(links: Sequence[Link]) -> str:
    who = named(*(link.finding.region for link in links))
    return f"{who} {'have' if links[1:] else 'has'} no open path to {_lost(links[0])}."


def _just_enough(link: Link) -> str:
    (count,) = link.finding.counts
    room = (link.before.open_to(count.region) & count.side).bit_count()
    needs, there = f"{_who(link)} needs {_left(link)}", f"{_only(room, 'cell')} open to it there"
    if link.finding.broken:
        return f"{needs}, but {there}."
    return f"{needs}, and {there}. So it takes {_taken(link)}."


def _only_region(link: Link) -> str:
    return f"that leaves only {_who(link)} to take {_taken(link)}."


def _no_region(link: Link) -> str:
    return f"no region is left to take {_at(link, link.finding.because)}."


def _one_exit(link: Link) -> str:
    piece = link.finding.because
    if link.finding.counts:
        need = f"{_who(link)} needs {_left(link)}, so it must grow"
    else:
        need = f"the part of {_who(link)} at {_at(link, piece & -piece)} must join the rest"
    return f"{need}. Its only way out is {_taken(link)}, so it takes that cell."


def _too_far(link: Link) -> str:
    return (
        f"{_who(link)} may take only {_left(link)}. "
        f"Every path to {_lost(link)} needs more than that, so it cannot get there."
    )


def _bottleneck(link: Link) -> str:
    finding = link.finding
    if not finding.counts:
        return (
            f"{_who(link)} must join its cell at {_at(link, finding.because)} to its compass. "
            f"Every path goes through {_taken(link)}, so it takes that cell."
        )
    near = (finding.because & ~link.before.has[finding.region]).bit_count()
    return (
        f"{_who(link)} needs {_left(link)}, but can reach {f'only {near}' if near else 'none'} "
        f"without going through {_taken(link)}. So it takes that cell."
    )


def _shared_cells(link: Link) -> str:
    finding, at = link.finding, link.before
    hungry, cap = link.rule.subject
    outside = (at.open_to(finding.region) & hungry.side & ~cap.side).bit_count()
    also = towards(*cap.counts).replace(" and ", " or ")
    facts = (
        f"{_who(link)} needs {_more(link, hungry)}. Its compass lets at most {at.left(cap)} of "
        f"them be {also} too, and {_only(outside, 'other cell')} open to it there."
    )
    if finding.broken:
        return f"{facts} That is too few."
    takes = f" So it takes {_taken(link)}." if finding.takes else ""
    if not finding.loses:
        return facts + takes
    return f"{facts}{takes} That uses up its cells {also}, so it cannot take {_lost(link)}."


def _no_detour(link: Link) -> str:
    return (
        f"{_who(link)} must join its cell at {_at(link, link.finding.because)} to its compass, "
        f"and may take only {_left(link)}. That leaves too few to reach {_lost(link)} as well."
    )


def _rivals(link: Link) -> str:
    finding = link.finding
    regions = dict.fromkeys(count.region for count in finding.counts)
    tallies = [Tally.of(*(c for c in finding.counts if c.region == each)) for each in regions]
    needs = listed(f"{named(tally.region)} needs {_more(link, tally)}" for tally in tallies)
    room = f"between them {_only(finding.because.bit_count(), 'cell')} open there"
    if finding.broken:
        return f"{needs}, but {room}."
    facts = f"{needs}, and {room}, so they need them all."
    if finding.takes:
        return f"{facts} Of the two, only {_who(link)} can count {_taken(link)}, and so takes {_it(link)}."
    return f"{facts} No other region can take {_at(link, finding.loses, 'or')}."


def _it(link: Link) -> str:
    return "that cell" if link.finding.takes.bit_count() == 1 else "those cells"


def _no_crossing(link: Link) -> str:
    one, other = map(placed, zip(link.before.board.grid.listed(link.finding.because)))
    return (
        f"{_who(link)} must join its cell at {one} to its cell at {other}. Whichever way it goes, "
        f"it cuts {named(*link.finding.others)} off from {_lost(link)}."
    )


_SENTENCES: dict[str, Callable[[Link], str]] = {
    "just-enough": _just_enough,
    "only-region": _only_region,
    "no-region": _no_region,
    "one-exit": _one_exit,
    "too-far": _too_far,
    "bottleneck": _bottleneck,
    "shared-cells": _shared_cells,
    "no-detour": _no_detour,
    "rivals": _rivals,
    "no-crossing": _no_crossing,
}


def can_share(link: Link) -> bool:
    """Whether others like it, that rule out the same cells, can be told in the same sentence."""
    return link.rule.rung.name in (*CLAUSES, "walled-off") and not link.finding.broken


def sentence(links: Sequence[Link]) -> str:
    """For one link, or several that `can_share`. It starts with a small letter."""
    link = links[0]
    name = link.rule.rung.name
    if name == "count-met" and link.finding.broken:
        return _too_many(link)
    if name == "walled-off":
        return _walled_off(links)
    return _barred(links) if name in CLAUSES else _SENTENCES[name](link)
