"""A chain of findings as the steps of a hint."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from samegrid_games.compass.puzzle import DIRECTIONS
from samegrid_solvers.compass.deduction.chains import Link, narrowed, needed, replay
from samegrid_solvers.compass.deduction.what_if import WHAT_IF, is_broken
from samegrid_solvers.compass.tutor.explanations import can_share, sentence
from samegrid_solvers.compass.tutor.words import named, placed
from samegrid_solvers.english import capitalised
from samegrid_solvers.hint import Clue, Option, Step


def steps_of(links: Sequence[Link]) -> tuple[Step, ...]:
    return tuple(
        _what_if(group[0]) if group[0].rule.rung is WHAT_IF else _step(group, sentence(group))
        for group in _grouped(links)
    )


def _grouped(links: Sequence[Link]) -> Iterator[list[Link]]:
    def likeness(link: Link) -> object:
        return (link.rule.rung, link.finding.loses) if can_share(link) else id(link)

    return (list(group) for _, group in groupby(links, key=likeness))


def _what_if(link: Link) -> Step:
    supposed, rules = link.rule.subject
    at = link.before.after(supposed)
    chain = narrowed(at, needed(replay(at, rules), is_broken), is_broken)
    who, cell = (
        named(supposed.region),
        placed(at.board.grid.listed(supposed.takes | supposed.loses)),
    )
    *course, fault = map(sentence, _grouped(chain))
    sentences = [
        f"suppose that {who} {'takes' if supposed.takes else 'does not take'} {cell}.",
        *course,
        f"but then {fault}",
        f"so {who} {'cannot' if supposed.takes else 'must'} take {cell} after all.",
    ]
    return _step([link], " ".join(map(capitalised, sentences)), chain)


def _step(links: Sequence[Link], explanation: str, chain: Sequence[Link] = ()) -> Step:
    """`links` all conclude the same cells. `chain` is the course of a what-if."""
    board, first = links[0].before.board, links[0].finding
    listed = board.grid.listed
    cells = first.takes | first.loses
    findings = [link.finding for link in (*links, *chain)]
    counts = dict.fromkeys(count for finding in findings for count in finding.counts)
    because = 0
    for finding in findings:
        because |= finding.because | finding.takes
        if finding.takes or finding.loses:
            because |= board.homes[finding.region]
    for count in counts:
        because |= board.homes[count.region]
    return Step(
        technique=links[0].rule.rung.name,
        explanation=capitalised(explanation),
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
