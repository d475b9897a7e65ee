"""The parts of a finding, as phrases for its sentence."""

from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.deduction.position import Tally
from samegrid_solvers.compass.tutor.words import is_brief, named, placed, towards
from samegrid_solvers.english import counted


def who(link: Link) -> str:
    return named(link.finding.region)


def place(link: Link, cells: int) -> str:
    return placed(link.before.board.grid.listed(cells))


def taken(link: Link) -> str:
    return place(link, link.finding.takes)


def lost(link: Link, many: str = "") -> str:
    """The cells ruled out. `many` stands for them where there are too many to list."""
    finding = link.finding
    if own := finding.loses & link.before.has[finding.losers[0]]:
        return f"its own cell at {place(link, own & -own)}"
    cells = link.before.board.grid.listed(finding.loses)
    if is_brief(cells):
        return placed(cells, "or")
    return many or f"any of {len(cells)} cells ({placed(cells[:1])} is one)"


def wanted(link: Link, tally: Tally | None = None) -> str:
    """Such as "2 more cells to the north". By default, for the finding's own count."""
    tally = tally or Tally.of(*link.finding.counts)
    left = link.before.left(tally)
    cells = counted(left, "cell" if left == tally.number else "more cell")
    return f"{cells} {towards(*tally.counts)}{' in all' * (len(tally.counts) > 1)}"


def only(number: int, noun: str) -> str:
    """Such as "only 2 cells are"."""
    if not number:
        return f"no {noun} is"
    return f"only {counted(number, noun)} {'is' if number == 1 else 'are'}"
