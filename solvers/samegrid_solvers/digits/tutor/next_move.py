"""The easiest way from a position to a digit that can be written."""

from collections.abc import Sequence

from samegrid_solvers.digits.deduction.candidates import Candidates, Rung
from samegrid_solvers.digits.deduction.finding import Finding
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.digits.tutor.phrases import Scene
from samegrid_solvers.digits.tutor.tracing import Link, Trace, in_steps
from samegrid_solvers.grades import Grade


def easiest_steps(ladder: Ladder, scene: Scene) -> list[list[Link]]:
    """The last step writes a digit. There are none where the ladder is stuck."""
    board = candidates_of(scene.puzzle, scene.digits)
    trace = Trace.of_board(scene.size, scene.digits)
    writers = [rung for rung in ladder.rungs if rung.writes]
    strikers = [rung for rung in ladder.rungs if not rung.writes]
    while True:
        moves = [link for rung in writers for link in _moves(rung, board, trace)]
        if moves:
            proofs = [in_steps(move.lineage()) for move in moves]
            return min(proofs, key=lambda steps: _effort(ladder, scene, steps))
        used = _strike(strikers, board, trace)
        if used is None:
            return []
        # What a few signs add to this pass may reach a move that is quicker to tell.
        quick = [rung for rung in strikers[:used] if rung.grade in (Grade.EASY, Grade.MEDIUM)]
        while _strike(quick, board, trace) is not None:
            pass


def rank(ladder: Ladder, link: Link) -> int:
    return [rung.name for rung in ladder.rungs].index(link.finding.technique)


def _pass(rung: Rung, board: Candidates) -> list[Finding]:
    findings: list[Finding] = []
    board.findings = findings
    rung.apply(board)
    return findings


def _moves(rung: Rung, board: Candidates, trace: Trace) -> list[Link]:
    """Without those that follow only from another of them."""
    known = set(trace.ruled_out)
    findings = [each for each in _pass(rung, board.copy()) if known.issuperset(each.needs)]
    return [trace.link(finding) for finding in findings]


def _strike(rungs: Sequence[Rung], board: Candidates, trace: Trace) -> int | None:
    """Applies the first rung that helps, and answers its place."""
    for place, rung in enumerate(rungs):
        if findings := _pass(rung, board):
            trace.extend(findings)
            return place
    return None


def _effort(ladder: Ladder, scene: Scene, steps: list[list[Link]]) -> tuple[int, ...]:
    """The hardest technique, the length of the telling, and how empty the move's lines are."""
    hardest = max(rank(ladder, step[0]) for step in steps)
    length = sum(1 + len(in_steps(step[0].trial)) for step in steps)
    fullest = max(len(scene.held(line)) for line in scene.lines_of(steps[-1][0].finding.cell))
    return hardest, length, -fullest
