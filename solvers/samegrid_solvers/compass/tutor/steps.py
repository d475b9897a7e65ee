"""A chain of findings as the steps of a hint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from samegrid_games.compass.puzzle import DIRECTIONS
from samegrid_games.texts import Text
from samegrid_solvers.compass.deduction.chains import Link, narrowed, needed, replay
from samegrid_solvers.compass.deduction.position import Position
from samegrid_solvers.compass.deduction.what_if import WHAT_IF, is_broken
from samegrid_solvers.compass.tutor.explanations import can_share, explanation
from samegrid_solvers.compass.tutor.phrases import letter, place
from samegrid_solvers.hint import Clue, Option, Sentences, Step
from samegrid_solvers.telling import gathered, split


def steps_of(links: Sequence[Link]) -> tuple[Step, ...]:
    steps: list[Step] = []
    for group in _grouped(links):
        is_what_if = group[0].rule.rung is WHAT_IF
        steps += _what_if(group[0]) if is_what_if else split(_step(group, explanation(group)))
    return tuple(steps)


def course_of(what_if: Link) -> list[Link]:
    """Just what leads from its supposition to the fault."""
    supposed, rules = what_if.rule.subject
    at = what_if.before.after(supposed)
    return narrowed(at, needed(replay(at, rules), is_broken), is_broken)


def _grouped(links: Sequence[Link]) -> Iterator[list[Link]]:
    def likeness(link: Link) -> object:
        return (link.rule.rung, link.finding.loses) if can_share(link) else id(link)

    return (list(group) for _, group in groupby(links, key=likeness))


def _what_if(link: Link) -> list[Step]:
    supposed, start = link.rule.subject.supposed, link.before
    names = {
        "region": letter(supposed.region),
        "cell": place(link, supposed.takes | supposed.loses),
    }
    if supposed.takes:
        opening = Text("Suppose that region {region} takes {cell}.", **names)
        verdict = Text(
            "That is a dead end, so region {region} cannot take {cell} after all.", **names
        )
    else:
        opening = Text("Suppose that region {region} does not take {cell}.", **names)
        verdict = Text(
            "That is a dead end, so region {region} must take {cell} after all.", **names
        )
    *course, fault = _grouped(course_of(link))
    told = [
        ([link], (opening,), start.after(supposed)),
        *((group, explanation(group), group[-1].after) for group in course),
        (fault, explanation(fault), fault[0].before),
    ]
    parts: list[Step] = []
    for links, sentences, at in told:
        step = _step(links, sentences)
        parts += split(
            replace(step, technique=WHAT_IF.name, ruled_out=(), supposed=_gains(start, at))
        )
    step = _step([link], (verdict,))
    left = tuple(option for option in parts[-1].supposed if option.cell not in step.cells)
    return gathered([*parts, replace(step, supposed=left)])


def _gains(start: Position, at: Position) -> tuple[Option, ...]:
    return tuple(
        Option(cell, region)
        for region, has in enumerate(at.has)
        for cell in at.board.grid.listed(has & ~start.has[region])
    )


def _step(links: Sequence[Link], sentences: Sentences) -> Step:
    """`links` all conclude the same cells."""
    board, first = links[0].before.board, links[0].finding
    listed = board.grid.listed
    cells = first.takes | first.loses or first.because or board.homes[first.region]
    findings = [link.finding for link in links]
    counts = dict.fromkeys(count for finding in findings for count in finding.counts)
    because = 0
    for finding in findings:
        because |= finding.because
        if finding.takes or finding.loses:
            because |= board.homes[finding.region]
    for count in counts:
        because |= board.homes[count.region]
    return Step(
        technique=links[0].rule.rung.name,
        sentences=sentences,
        cells=listed(cells),
        because=listed(because & ~cells),
        clues=tuple(
            Clue(listed(board.homes[count.region]), DIRECTIONS[count.direction]) for count in counts
        ),
        ruled_out=tuple(
            Option(cell, region)
            for _, before, finding in links
            for region in finding.losers
            for cell in listed(finding.loses & before.may[region])
        ),
    )
