"""A hint in brief: the cells to paint, why, and the deduction that opens the way."""

from collections.abc import Sequence

from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.tutor.phrases import place, wanted, who
from samegrid_solvers.compass.tutor.steps import course_of
from samegrid_solvers.compass.tutor.words import named, pointed_at, towards
from samegrid_solvers.telling import summary_of

_KEYS = {
    "zero": "a 0 {way} keeps {who} out of {cell}",
    "count_met": "{who} already has all its cells {way}",
    "out_of_range": "{cell} is too far {way} for {who}",
    "walled_off": "{who} has no open path to {cell}",
    "too_far": "{who} would use too many cells {way} to reach {cell}",
    "shared_cells": "{who} cannot spare a count for {cell}",
    "no_detour": "{who} cannot both join up and reach {cell}",
    "rivals": "{cell} must go to one of {rivals}",
    "no_crossing": "{who} cuts {others} off from {cell}",
    "what_if": "giving {cell} to {who} leads to a dead end",
}


def summary_for(links: Sequence[Link], technique: str) -> str:
    """`technique` is the hardest among the links."""
    *earlier, last = links
    cells = last.before.board.grid.listed(last.finding.takes)
    keys = [link for link in earlier if link.rule.rung.name == technique]
    return summary_of(
        f"give {pointed_at(cells)} to {who(last)}",
        _reason(last, "these cells" if cells[1:] else "this cell"),
        _key(keys[-1], last.finding.takes) if keys and technique != last.rule.rung.name else "",
    )


def _reason(link: Link, cells: str) -> str:
    finding = link.finding
    match link.rule.rung.name:
        case "just_enough":
            return f"it needs {wanted(link)}, and has only just enough room"
        case "only_region":
            return f"no other region can take {cells}"
        case "one_exit" if finding.counts:
            return "it has to grow, and that is its only way out"
        case "bottleneck" if finding.counts:
            return f"it cannot reach enough cells {towards(*finding.counts)} any other way"
        case "one_exit" | "bottleneck":
            return "it has to be in one piece, and that is the only way to join up"
        case "shared_cells":
            hungry, cap = link.rule.subject
            return (
                f"without {cells}, it cannot get enough {towards(*hungry.counts)} "
                f"unless it takes too many {towards(*cap.counts, joiner='or')}"
            )
        case "rivals":
            return f"without {cells}, there is too little room for both {_rivals(link)}"
    return f"otherwise {_fault(course_of(link)[-1])}"


def _fault(link: Link) -> str:
    finding = link.finding
    match link.rule.rung.name:
        case "no_region":
            return f"no region could take {place(link, finding.because)}"
        case "just_enough":
            return f"{who(link)} could not get enough cells {towards(*finding.counts)}"
        case "shared_cells":
            return f"{who(link)} could not meet all its counts"
        case "rivals":
            return f"there would be too little room for both {_rivals(link)}"
        case "walled_off" | "no_crossing":
            return f"{named(*finding.losers)} would be cut in two"
    return f"{who(link)} would end up with too many cells {towards(*finding.counts)}"


def _key(link: Link, taken: int) -> str:
    finding = link.finding
    lost = finding.loses & taken or finding.loses
    return _KEYS[link.rule.rung.name].format(
        who=who(link),
        cell="this cell" if lost & -lost == taken else place(link, lost & -lost),
        way=towards(*finding.counts) if finding.counts else "",
        rivals=_rivals(link) if finding.counts else "",
        others=named(*finding.losers),
    )


def _rivals(link: Link) -> str:
    return named(*sorted({count.region for count in link.finding.counts}))
