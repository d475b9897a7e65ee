"""CPU time for Chain's first search to prove par at 40 points, and both searches' at 42 to 60.

The boards are not the generator's, which chooses them with this search. Most are a hexagon, a
rhombus or a triangle with points walled at random. At 40 points, those with no solution are left
out, and the peer is the source uncompiled. The large boards include the hardest known, and there
the peer is the second solver.
"""

from statistics import median

from samegrid_games.chain.puzzle import checked_puzzle
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.proof import require_agreement
from samegrid_solvers.rng import Rng
from samegrid_solvers.verdict import Status
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms
from tests.benchmarks.uncompiled import uncompiled
from tests.support.chain_boards import hardest_boards, large_boards

POINTS = 40
BOARDS = 15
TARGET_MS = 250
LARGE_TARGET_MS = 1000
FRAMES = (
    [(q, r) for q in range(-4, 4) for r in range(-3, 4) if -4 <= q + r <= 3],
    [(q, r) for q in range(7) for r in range(6)],
    [(q, r) for q in range(9) for r in range(9 - q)],
)


def solvable_boards():
    rng, boards = Rng(1), []
    while len(boards) < BOARDS:
        points = rng.shuffled(FRAMES[len(boards) % len(FRAMES)])[:POINTS]
        if timed_par(points)[0] is not None:
            boards.append(points)
    return boards


def timed_par(points):
    puzzle = checked_puzzle([(q, r) for q, r in points], [])
    verdict, spent = cpu_ms(ENGINE.first.run, puzzle, ENGINE.first.open_steps)
    assert verdict.status is not Status.UNDECIDED
    return verdict.facts["minimum"], spent


def timed_proofs(puzzle):
    """The time of each solver."""
    runs = [cpu_ms(each.run, puzzle, each.open_steps) for each in (ENGINE.first, ENGINE.second)]
    verdicts, times = zip(*runs, strict=True)
    assert verdicts[0].status is not Status.UNDECIDED
    require_agreement(ENGINE.game, puzzle, *verdicts)
    return times


def large_figures():
    boards = large_boards() | hardest_boards()
    times = {name: timed_proofs(puzzle) for name, puzzle in boards.items()}
    ours, theirs = zip(*times.values(), strict=True)
    over = sum(spent >= LARGE_TARGET_MS for spent in ours)
    work = "Prove Chain's par and shortest circuit at 42 to 60 points"
    return [
        Figure(
            f"{work}, median",
            median(ours),
            "ms",
            peer=median(theirs),
            peer_name="the second solver",
        ),
        Figure(
            f"{work}, slowest",
            max(ours),
            "ms",
            peer=max(theirs),
            peer_name="the second solver",
            target=f"under {LARGE_TARGET_MS} ms",
            met=not over,
            remark=f"{max(times, key=times.get)}; {over} of {len(times)} over the target",
        ),
    ]


def run(options):
    timed = [(timed_par(points), points) for points in solvable_boards()]
    timed.sort(key=lambda each: each[0][1])
    (par, ours), middle = timed[BOARDS // 2]
    # Uncompiled, all the boards would take minutes.
    their_par, theirs = uncompiled(timed_par, middle)
    assert their_par == par
    return [
        Figure(
            f"Prove Chain's par and shortest circuit at {POINTS} points, median",
            ours,
            "ms",
            peer=theirs,
            peer_name="uncompiled, on the median board",
            target=f"under {TARGET_MS} ms",
            met=ours < TARGET_MS,
            remark=f"slowest of {BOARDS}: {timed[-1][0][1]:.0f} ms",
        ),
        *large_figures(),
    ]
