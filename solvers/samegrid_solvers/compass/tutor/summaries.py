"""A hint in brief: the cells to paint, why, and the deduction that opens the way."""

from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_games.texts import Text
from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.tutor.phrases import letter, letters, place, towards, who
from samegrid_solvers.compass.tutor.steps import course_of
from samegrid_solvers.hint import Sentences
from samegrid_solvers.places import pointed_at
from samegrid_solvers.telling import summary_of


def give(cells: Sequence[Cell], region: int) -> Text:
    return Text("Give {cells} to region {region}.", cells=pointed_at(cells), region=letter(region))


def summary_for(links: Sequence[Link], technique: str) -> Sentences:
    """`technique` is the hardest among the links."""
    *earlier, last = links
    keys = [link for link in earlier if link.rule.rung.name == technique]
    return summary_of(
        give(last.before.board.grid.listed(last.finding.takes), last.finding.region),
        _reason(last),
        _key(keys[-1], last.finding.takes) if keys and technique != last.rule.rung.name else None,
    )


def _reason(link: Link) -> Text:
    counts = link.finding.counts
    match link.rule.rung.name:
        case "just_enough":
            return Text(
                "It has only just enough room for its cells {direction}.",
                direction=towards(*counts),
            )
        case "only_region":
            return Text("No other region can go there.")
        case "one_exit" if counts:
            return Text("It has to grow, and that is its only way out.")
        case "bottleneck" if counts:
            return _too_few(link)
        case "one_exit" | "bottleneck":
            return Text("It has to be in one piece, and that is the only way to join up.")
        case "shared_cells":
            hungry, cap = link.rule.subject
            return Text(
                "Otherwise it cannot get enough {direction} unless it takes too many "
                "{other_direction}.",
                direction=towards(*hungry.counts),
                other_direction=towards(*cap.counts),
            )
        case "rivals":
            return _fault(link)
    return _fault(course_of(link)[-1])


def _fault(link: Link) -> Text:
    finding = link.finding
    match link.rule.rung.name:
        case "no_region":
            return Text(
                "Otherwise no region could take {cells}.",
                cells=pointed_at(link.before.board.grid.listed(finding.because)),
            )
        case "just_enough":
            return _too_few(link)
        case "shared_cells":
            return Text(
                "Otherwise region {region} could not match all its numbers.", region=who(link)
            )
        case "rivals":
            return Text(
                "Otherwise there would be too little room for regions {regions}.",
                regions=_rivals(link),
            )
        case "walled_off" | "no_crossing":
            return Text("Otherwise region {region} would be cut in two.", region=letter(_cut(link)))
    return Text(
        "Otherwise region {region} would end up with too many cells {direction}.",
        region=who(link),
        direction=towards(*finding.counts),
    )


def _too_few(link: Link) -> Text:
    return Text(
        "Otherwise region {region} could not get enough cells {direction}.",
        region=who(link),
        direction=towards(*link.finding.counts),
    )


def _cut(link: Link) -> int:
    """The region that would lose a cell of its own."""
    losers, has = link.finding.losers, link.before.has
    return next((region for region in losers if link.finding.loses & has[region]), losers[0])


def _key(link: Link, taken: int) -> Text:
    finding = link.finding
    lost = finding.loses & taken or finding.loses
    region, cell, direction = who(link), place(link, lost & -lost), towards(*finding.counts)
    match link.rule.rung.name:
        case "zero":
            return Text(
                "The key is that a 0 {direction} keeps region {region} out of {cell}.",
                direction=direction,
                region=region,
                cell=cell,
            )
        case "count_met":
            return Text(
                "The key is that region {region} already has all its cells {direction}.",
                region=region,
                direction=direction,
            )
        case "out_of_range" | "too_far":
            return Text(
                "The key is that region {region} would use too many cells {direction} to reach "
                "{cell}.",
                region=region,
                direction=direction,
                cell=cell,
            )
        case "walled_off":
            return Text(
                "The key is that region {region} has no open path to {cell}.",
                region=region,
                cell=cell,
            )
        case "shared_cells":
            return Text(
                "The key is that region {region} has no cell to spare for {cell}.",
                region=region,
                cell=cell,
            )
        case "no_detour":
            return Text(
                "The key is that region {region} cannot both join up and reach {cell}.",
                region=region,
                cell=cell,
            )
        case "rivals":
            return Text(
                "The key is that {cell} must go to one of regions {regions}.",
                cell=cell,
                regions=_rivals(link),
            )
        case "no_crossing":
            return Text(
                "The key is that region {region} blocks another region’s way to {cell}.",
                region=region,
                cell=cell,
            )
    return Text(
        "The key is that giving {cell} to region {region} leads to a dead end.",
        cell=cell,
        region=region,
    )


def _rivals(link: Link) -> list[str]:
    return letters(count.region for count in link.finding.counts)
