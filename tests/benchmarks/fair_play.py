"""The fair-play check on simulated solvers that share no code with it, and what it costs.

Charts are generated from seeds that the atlases do not use, and on which no constant was chosen.
"""

from collections import defaultdict
from itertools import cycle, islice, product
from random import Random
from statistics import mean, median

from samegrid_games.registry import game_named
from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.human.fair_play import judge
from samegrid_solvers.minds import mind_of
from samegrid_solvers.registry import engine_named
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms
from tests.support.people.copiers import MANNERS, ORDERS, by_rows, copied, plainly
from tests.support.people.honest import HONEST, Solver
from tests.support.people.logic import GRIDS
from tests.support.trial import Trial

FIRST_SEED = 5000
CHARTS_A_SHELF = 6
HONEST_SOLVERS = 10_000
WAYS_A_CHART = 2
COPY_MS = 600
SLOW_COPY_MS = (800, 1000, 1500)


def run(options):
    rng = Random(FIRST_SEED)
    trials = [Trial(chart) for game in GRIDS for chart in _charts(engine_named(game))]
    hard = [t for t in trials if t.chart.size >= 5 and t.chart.difficulty in ("hard", "expert")]
    return [*_copiers(hard, rng), *_honest(trials, rng), _long_logs(hard[0], rng)]


def _charts(engine):
    for size, grades in engine.grading.offered.items():
        for grade, seed in product(grades, range(FIRST_SEED, FIRST_SEED + CHARTS_A_SHELF)):
            yield generate_chart(engine, checked_recipe(engine, size, seed, difficulty=grade))


def _copiers(trials, rng):
    """The slowest copiers in question: with the same order, a quicker one is held too."""
    plain, padded, times = defaultdict(list), [], defaultdict(list)
    for trial, paddings in zip(trials, cycle([MANNERS[1:], MANNERS[:0:-1]]), strict=False):
        title = game_named(trial.chart.puzzle["game"]).title
        for order, padding in zip(ORDERS, paddings, strict=True):
            log = copied(trial.grid, order, plainly, COPY_MS, rng)
            evidence, spent = cpu_ms(judge, trial.mind, log)
            plain[title].append(evidence)
            times[title].append(spent)
            padded.append(trial.holds(copied(trial.grid, order, padding, COPY_MS, rng)))
    for title, verdicts in plain.items():
        yield _rate(f"Copiers held in {title}", [each.held for each in verdicts], 95)
    yield _rate("Copiers held who pad their moves", padded, 95)
    verdicts = [each for of_game in plain.values() for each in of_game]
    for pace in SLOW_COPY_MS:
        held = [pace * each.cells < each.needed_ms for each in verdicts]
        yield _rate(f"Copiers held at {pace / 1000:g} s a cell", held)
    for title, spent in times.items():
        slowest = f"slowest: {max(spent):.0f} ms"
        yield Figure(f"Judging a copier in {title}, median", median(spent), "ms", remark=slowest)


def _rate(work, held, least=None):
    percent = 100 * mean(held)
    return Figure(
        work,
        percent,
        "%",
        target=f"{least}% or more" if least else "",
        met=least and percent >= least,
        remark=f"{sum(held)} of {len(held)}",
    )


def _honest(trials, rng):
    ways = {t: [Solver(t.grid, rng).solve() for _ in range(WAYS_A_CHART)] for t in trials}
    shares = []
    for trial, kind in islice(cycle(product(trials, HONEST)), HONEST_SOLVERS):
        shares.append(trial.needed_share(kind(trial.grid, rng.choice(ways[trial]), rng)))
    held = sum(share > 1 for share in shares)
    yield Figure(
        f"Honest solvers held, of {len(shares):,}",
        held,
        "solvers",
        target="none",
        met=not held,
        remark=f"{sum(map(bool, shares))} were out of turn and short of the ample time",
    )
    yield Figure("The closest honest solver's time over that needed", 1 / max(shares), "times")


def _long_logs(trial, rng):
    def cost(moves):
        log = copied(trial.grid, by_rows, plainly, COPY_MS, rng)
        cells = trial.grid.blanks()[:-1]
        churn = [
            (0, trial.grid.move([rng.choice(cells)], rng.choice(trial.grid.values)))
            for _ in range(moves - len(log))
        ]
        return min(cpu_ms(judge, mind_of(trial.chart), churn + log)[1] for _ in range(5))

    short, long = cost(1_000), cost(10_000)
    return Figure(
        "Judging 10,000 moves over judging 1,000",
        long / short,
        "times",
        target="10 or less",
        met=long <= 10 * short,
        remark=f"{long:.0f} ms and {short:.0f} ms",
    )
