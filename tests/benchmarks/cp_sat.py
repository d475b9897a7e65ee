"""CPU time to solve and prove unique, beside OR-Tools CP-SAT on one worker.

Reading the puzzle, and building CP-SAT's model, are not timed. A search that CP-SAT has not ended
in time counts for what it took until then, which flatters it.
"""

from itertools import chain
from statistics import median

from samegrid_games.game import SOLVE
from samegrid_solvers.registry import engine_named
from samegrid_solvers.verdict import Status, verdict_from_count
from tests.benchmarks import cp_sat_models, outside
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms

MODELS = {
    "futoshiki": cp_sat_models.futoshiki,
    "sign-in": cp_sat_models.sign_in,
    "compass": cp_sat_models.compass,
}
MEDIAN_TARGETS = {"futoshiki": 20, "sign-in": 20, "compass": 10}
TOTAL_TARGETS = {"compass": 1}
SECONDS_A_SEARCH = 6


def run(options):
    figures = _compared("futoshiki", "Tatham's", outside.from_tatham(), "sgt-puzzles")
    for game in MODELS:
        puzzles = outside.from_folder(options.puzzles, game)
        figures += _compared(game, "the folder's", puzzles, "a folder that holds some")
    return figures


def _compared(game, whose, puzzles, needs):
    engine = engine_named(game)
    work = f"Solve and prove {whose} {engine.game.title} puzzles"
    if not puzzles:
        print(f"Skipped: {work}. That needs {needs}.")
        return []
    # Each side solves them all in a row, so that neither starts on caches full of other work.
    grids = [MODELS[game](puzzle) for _, puzzle in puzzles]
    verdicts, ours = zip(*(cpu_ms(_our_verdict, engine, each) for _, each in puzzles), strict=True)
    checks, theirs = zip(*map(their_verdict, grids), strict=True)
    for each, verdict, check in zip(puzzles, verdicts, checks, strict=True):
        _require_agreement(each.name, verdict, check)
    unfinished = sum(check.status is Status.UNDECIDED for check in checks)
    at = ours.index(max(ours))
    remark = f"slowest: {puzzles[at].name}, {ours[at]:.1f} ms against {theirs[at]:.0f} ms"
    count = f"{len(puzzles)} puzzles" + (f"; CP-SAT gave up on {unfinished}" if unfinished else "")
    return [
        _figure(f"{work}, median", median, ours, theirs, MEDIAN_TARGETS[game], remark),
        _figure(f"{work}, total", sum, ours, theirs, TOTAL_TARGETS.get(game), count),
    ]


def _figure(work, summary, ours, theirs, factor, remark):
    our_ms, their_ms = summary(ours), summary(theirs)
    target = {None: "", 1: "no slower"}.get(factor, f"{factor}× as quick")
    met = None if factor is None else their_ms >= factor * our_ms
    return Figure(work, our_ms, "ms", their_ms, "CP-SAT", target=target, met=met, remark=remark)


def _our_verdict(engine, puzzle):
    """As `samegrid solve` finds it: the second solver takes over if the first gives up."""
    verdict = engine.first.run(puzzle, engine.first.open_steps)
    if verdict.status is Status.UNDECIDED:
        return engine.second.run(puzzle, engine.second.open_steps)
    return verdict


def their_verdict(grid, seconds=SECONDS_A_SEARCH):
    """With the time of its searches: for a solution, and then for another."""
    found, total, is_left = [], 0, True
    while is_left and len(found) < 2:
        is_left, spent = cpu_ms(grid.search, seconds)
        total += spent
        if is_left:
            found.append([grid.take_solution()])
    return verdict_from_count(found, 0, exhausted=is_left is False), total


def _require_agreement(name, ours, theirs):
    assert ours.status is not Status.UNDECIDED, f"{name}: our solvers gave up"
    assert theirs.status in (ours.status, Status.UNDECIDED), f"{name}: {ours} against {theirs}"
    if theirs.status is Status.UNIQUE:
        assert [*chain(*ours.solutions[SOLVE])] == [*chain(*theirs.solutions[SOLVE])], name
