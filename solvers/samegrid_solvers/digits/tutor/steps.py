"""Findings as the steps of a hint, with the cells and signs that each picks out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from samegrid_solvers.digits.deduction.finding import line_cells
from samegrid_solvers.digits.tutor.explanations import EXPLANATIONS
from samegrid_solvers.digits.tutor.phrases import Scene, cannot_be
from samegrid_solvers.digits.tutor.tracing import Link
from samegrid_solvers.digits.tutor.trials import course_of
from samegrid_solvers.hint import Clue, Option, Sentences, Step
from samegrid_solvers.telling import gathered, split


def steps_of(scene: Scene, links: Sequence[Link]) -> list[Step]:
    """For the links of one pattern."""
    found = [link.finding for link in links]
    struck = (finding for finding in found if not finding.writes)
    ruled_out = tuple(Option(scene.puzzle.cell(each.cell), each.digit) for each in struck)
    if found[0].trial:
        return _what_if(scene, links[0], ruled_out)
    technique = found[0].technique
    step = _step(scene, technique, tuple(EXPLANATIONS[technique](scene, found)), links)
    return split(replace(step, ruled_out=ruled_out))


def _what_if(scene: Scene, what_if: Link, ruled_out: tuple[Option, ...]) -> list[Step]:
    parts: list[Step] = []
    supposed: tuple[Option, ...] = ()
    for sentences, links in course_of(scene, what_if):
        if (last := links[-1].finding).writes:
            supposed += (Option(scene.puzzle.cell(last.cell), last.digit),)
        step = _step(scene, what_if.finding.technique, sentences, links)
        parts.append(replace(step, supposed=supposed))
    tried, *followed = supposed
    verdict = cannot_be(scene.at(what_if.finding.cell), [tried.value])
    parts.append(
        replace(parts[0], sentences=(verdict,), ruled_out=ruled_out, supposed=tuple(followed))
    )
    return gathered(parts)


def _step(scene: Scene, technique: str, sentences: Sentences, links: Sequence[Link]) -> Step:
    found = [link.finding for link in links]
    concluded = {finding.cell for finding in found}
    if concluded == {-1}:  # A line with no place for a digit.
        concluded = set(line_cells(scene.size, found[0].lines[0]))
    pattern = {cell for finding in found for cell in finding.cells}
    witnesses = {cause.finding.cell for link in links for cause in link.causes}
    paths = [(*finding.cells, finding.cell) for finding in found if not finding.lines]
    edges = sorted({scene.cells(edge) for path in paths for edge in pairwise(path)})
    return Step(
        technique,
        sentences,
        scene.cells(concluded),
        scene.cells((pattern | witnesses) - concluded),
        tuple(map(Clue, edges)),
    )
