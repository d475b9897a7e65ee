"""A what-if in words: the supposition, what would follow, and the dead end."""

from collections.abc import Sequence
from dataclasses import replace

from samegrid_solvers.digits.deduction.finding import BLANK, NO_CELL, NO_DIGIT, Finding, Option
from samegrid_solvers.digits.tutor.phrases import Scene, either, one
from samegrid_solvers.digits.tutor.tracing import Link, in_steps
from samegrid_solvers.english import capitalised


def explain_trial(scene: Scene, what_if: Link) -> str:
    cell, digit = what_if.finding.cell, what_if.finding.digit
    digits = list(scene.digits)
    digits[cell] = digit
    supposed = replace(scene, digits=digits)
    steps = [[link.finding for link in step] for step in in_steps(what_if.trial[1:])]
    sentences = []
    struck: set[Option] = set()
    while steps:
        found = steps.pop(0)
        last = found[0]
        if not last.cells:
            sentences.append(_outcome(supposed, last))
        elif steps[0][0].cell == last.cell and not (steps[0][0].cells or steps[0][0].lines):
            last = steps.pop(0)[0]
            sentences.append(f"{_outcome(supposed, last)}, {_because(supposed, found, struck)}")
        else:
            lost = either(finding.digit for finding in found)
            sentences.append(
                f"{scene.at(last.cell)} could not be {lost}, {_because(supposed, found, struck)}"
            )
        struck = {(finding.cell, finding.digit) for finding in found if not last.writes}
        if last.writes:
            digits[last.cell] = last.digit
    sentences[0] = f"then {sentences[0]}"
    if len(sentences) > 1:
        sentences[-1] = f"but then {sentences[-1]}"
    story = " ".join(f"{capitalised(sentence)}." for sentence in sentences)
    return f"Suppose {scene.at(cell)} were {digit}. {story} So {scene.at(cell)} cannot be {digit}."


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
