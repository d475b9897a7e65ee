"""A what-if in words: the supposition, what would follow, and the dead end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from samegrid_solvers.digits.deduction.finding import BLANK, NO_CELL, NO_DIGIT, Finding, Option
from samegrid_solvers.digits.tutor.phrases import Scene, either, one
from samegrid_solvers.digits.tutor.tracing import Link, in_steps
from samegrid_solvers.english import capitalised


def course_of(scene: Scene, what_if: Link) -> Iterator[tuple[str, list[Link]]]:
    """Each sentence up to the dead end, with the links that it tells."""
    cell, digit = what_if.finding.cell, what_if.finding.digit
    digits = list(scene.digits)
    digits[cell] = digit
    supposed = replace(scene, digits=digits)
    yield f"Suppose {scene.at(cell)} were {digit}.", what_if.trial[:1]
    steps = in_steps(what_if.trial[1:])
    struck: set[Option] = set()
    is_first = True
    while steps:
        links = steps.pop(0)
        found = [link.finding for link in links]
        last = found[0]
        if not last.cells:
            clause = _outcome(supposed, last)
        elif _settles(steps[0][0].finding, last.cell):
            links += steps.pop(0)
            last = links[-1].finding
            clause = f"{_outcome(supposed, last)}, {_because(supposed, found, struck)}"
        else:
            lost = either(finding.digit for finding in found)
            reason = _because(supposed, found, struck)
            clause = f"{scene.at(last.cell)} could not be {lost}, {reason}"
        struck = {(finding.cell, finding.digit) for finding in found if not last.writes}
        if last.writes:
            digits[last.cell] = last.digit
        opening = "then " if is_first else "" if steps else "but then "
        yield f"{capitalised(opening + clause)}.", links
        is_first = False


def _settles(finding: Finding, cell: int) -> bool:
    """Whether it leaves the cell one digit, or none."""
    return finding.cell == cell and not (finding.cells or finding.lines)


def _outcome(scene: Scene, finding: Finding) -> str:
    if finding.technique == NO_DIGIT:
        return f"{scene.at(finding.cell)} would have no digit left"
    if finding.technique == NO_CELL:
        return f"{scene.lines(finding.lines)} would have no place for {one(finding.digit)}"
    if finding.lines:
        place = scene.crossing(finding.lines[0], [finding.cell])
        return f"the {finding.digit} of {scene.lines(finding.lines)} could only go in {place}"
    return f"{scene.at(finding.cell)} could only be {finding.digit}"


def _because(scene: Scene, found: Sequence[Finding], just_told: set[Option]) -> str:
    cell, other = found[0].cell, found[0].cells[0]
    if scene.is_signed(cell, other):
        reason = f"as it is {scene.compared(cell, other)}"
    else:
        reason = f"as there is no sign between it and {scene.beside(cell, other)}"
    if just_told.issuperset(option for finding in found for option in finding.needs):
        return reason
    gone = {digit for finding in found for _, digit in finding.needs} - {BLANK}
    return f"{reason}, which could not be {either(gone)}" if gone else reason
