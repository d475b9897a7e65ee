"""Compass's hard cases, in CPU time: the slowest charts, and imported boards beside CP-SAT.

To learn whether CP-SAT is the sooner, it need only be given as long as we took, or a minute where
we gave up. It has two tries on one worker: as tuned for these puzzles, and with its defaults.
"""

from math import inf
from statistics import median

from samegrid.domain.charts import jobs
from samegrid_games.compass.rules import GAME
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.proof import require_agreement
from samegrid_solvers.verdict import Status
from tests.benchmarks import charts, compass_family, cp_sat, cp_sat_models, outside
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms

SEEDS = range(200)
TAIL_TARGET = 5
MOST_SECONDS = 60
ALLOWANCE = 3
"""CP-SAT's limit is by the clock, so on a busy machine it needs more than our CPU time."""


def run(options):
    boards = [*compass_family.sparse(0), *compass_family.thinned(0), *compass_family.tight(0)]
    boards += outside.from_folder(options.puzzles, GAME.name)
    return [_tail(), *_imports(boards)]


def _tail():
    times = charts.times_of(GAME.name, SEEDS)
    slowest, middle = max(times), median(times)
    return Figure(
        f"The slowest of {len(times)} default 7×7 Compass charts",
        slowest,
        "ms",
        peer=middle,
        peer_name="the median",
        target=f"{TAIL_TARGET}× the median at most",
        met=slowest <= TAIL_TARGET * middle,
    )


def _imports(boards):
    wholes, seconds, theirs = zip(*(_race(puzzle) for _, puzzle in boards), strict=True)
    return [
        _figure("an import, with both proofs", boards, wholes, theirs),
        _figure(f"`{ENGINE.second.name}` alone", boards, seconds, theirs),
    ]


def _race(puzzle):
    """The milliseconds to a verdict of an import, the second solver and CP-SAT, or infinity."""
    ours = [cpu_ms(_imported, puzzle), cpu_ms(ENGINE.second.run, puzzle, ENGINE.second.open_steps)]
    seconds = min(ALLOWANCE * max(map(_to_verdict, ours)) / 1000, MOST_SECONDS)
    theirs = [
        cp_sat.their_verdict(cp_sat_models.compass(puzzle, tuned=tuned), seconds)
        for tuned in (True, False)
    ]
    statuses = {verdict.status for verdict, _ in ours + theirs if _is_decided(verdict)}
    assert len(statuses) <= 1, f"{puzzle}: {statuses}"
    if all(_is_decided(verdict) for verdict, _ in ours):
        require_agreement(GAME, puzzle, *(verdict for verdict, _ in ours))
    return *map(_to_verdict, ours), min(map(_to_verdict, theirs))


def _imported(puzzle):
    """What the site waits for: the first solver, and the second too if that finds one solution."""
    return jobs.verdict_on(GAME.write_puzzle(puzzle))


def _is_decided(verdict):
    return verdict.status is not Status.UNDECIDED


def _to_verdict(timed):
    verdict, spent = timed
    return spent if _is_decided(verdict) else inf


def _figure(judge, boards, ours, theirs):
    lost = [
        (mine - peer, f"{name}, {mine:.1f} ms against {peer:.1f}")
        for (name, _), mine, peer in zip(boards, ours, theirs, strict=True)
        if peer < mine
    ]
    remark = f"of {len(boards)}; {ours.count(inf)} undecided; median {median(ours):.1f} ms"
    return Figure(
        f"Imported Compass boards that CP-SAT decides sooner than {judge}",
        len(lost),
        "boards",
        target="none",
        met=not lost,
        remark=remark + (f"; worst: {max(lost)[1]}" if lost else ""),
    )
