"""A what-if in words: the supposition, what would follow, and the dead end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from samegrid_games.texts import Text
from samegrid_solvers.digits.deduction.finding import BLANK, NO_CELL, NO_DIGIT, Finding, Option
from samegrid_solvers.digits.tutor.phrases import Scene, either
from samegrid_solvers.digits.tutor.tracing import Link, in_steps
from samegrid_solvers.hint import Sentences


def course_of(scene: Scene, what_if: Link) -> Iterator[tuple[Sentences, list[Link]]]:
    """Each stage up to the dead end, with the links that it tells."""
    cell, digit = what_if.finding.cell, what_if.finding.digit
    digits = list(scene.digits)
    digits[cell] = digit
    supposed = replace(scene, digits=digits)
    opening = Text("Suppose {cell} were {digit}.", cell=scene.at(cell), digit=digit)
    yield (opening,), what_if.trial[:1]
    steps = in_steps(what_if.trial[1:])
    struck: set[Option] = set()
    while steps:
        links = steps.pop(0)
        found = [link.finding for link in links]
        last = found[0]
        reasons = _because(supposed, found, struck) if last.cells else ()
        if not last.cells:
            outcome = _outcome(supposed, last)
        elif _settles(steps[0][0].finding, last.cell):
            links += steps.pop(0)
            last = links[-1].finding
            outcome = _outcome(supposed, last)
        else:
            lost = either(finding.digit for finding in found)
            outcome = Text(
                "Then {cell} could not be {digits}.", cell=scene.at(last.cell), digits=lost
            )
        struck = {(finding.cell, finding.digit) for finding in found if not last.writes}
        if last.writes:
            digits[last.cell] = last.digit
        yield (*reasons, outcome), links


def _settles(finding: Finding, cell: int) -> bool:
    """Whether it leaves the cell one digit, or none."""
    return finding.cell == cell and not (finding.cells or finding.lines)


def _outcome(scene: Scene, finding: Finding) -> Text:
    if finding.technique == NO_DIGIT:
        return Text("But then {cell} would have no digit left.", cell=scene.at(finding.cell))
    if finding.technique == NO_CELL:
        return Text(
            "But then there would be no place for the {digit} in {line}.",
            digit=finding.digit,
            line=scene.lines(finding.lines),
        )
    if finding.lines:
        return Text(
            "Then in {line}, the {digit} could only go in {crossing}.",
            line=scene.lines(finding.lines),
            digit=finding.digit,
            crossing=scene.crossing(finding.lines[0], [finding.cell]),
        )
    return Text(
        "Then {cell} could only be {digit}.", cell=scene.at(finding.cell), digit=finding.digit
    )


def _because(scene: Scene, found: Sequence[Finding], just_told: set[Option]) -> Sentences:
    edge = scene.edge_says(found[0].cell, found[0].cells[0])
    needs = {option for finding in found for option in finding.needs}
    gone = {digit for _, digit in needs} - {BLANK}
    if needs <= just_told or not gone:
        return (edge,)
    return edge, Text("That neighbour could not be {digits}.", digits=either(gone))
