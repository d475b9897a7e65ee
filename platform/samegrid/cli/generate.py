"""`samegrid generate`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

import click

from samegrid import puzzles
from samegrid.cli.charts import ChartWriter, writing_options
from samegrid.cli.console import FAILED, ProgressBar, checking_arguments, complain, ending_quietly
from samegrid.cli.output import opened
from samegrid_games.game import Json
from samegrid_games.registry import game_named
from samegrid_solvers.grades import GRADES

_MAX_JOBS = 256


@click.command("generate", epilog=f"GAME is one of {', '.join(puzzles.GAMES)}.")
@click.argument("game")
@click.option("--size", type=int, help="Cells a side, or open points. [default: the game's own]")
@click.option(
    "--difficulty",
    metavar="GRADE",
    help=f"One of {', '.join(GRADES)}. [default: whichever the seed gives]",
)
@click.option(
    "--seed", type=int, help="The first seed. [default: random, and no puzzle needs a guess]"
)
@click.option("--count", type=click.IntRange(1), default=1, help="How many seeds. [default: 1]")
@click.option("--generator", type=int, help="The generator's version. [default: the latest]")
@click.option(
    "--jobs",
    type=click.IntRange(1, _MAX_JOBS),
    help="How many processes. [default: all cores for a long run]",
)
@writing_options
def command(
    game: str,
    size: int | None,
    difficulty: str | None,
    seed: int | None,
    count: int,
    generator: int | None,
    jobs: int | None,
    **writing: Any,
) -> None:
    """Make double-proved puzzles from consecutive seeds."""
    writer = ChartWriter(**writing)
    bar = ProgressBar("Generating", count, results_shown=writer.is_on_terminal)

    def report(refusal: puzzles.Refused) -> None:
        complain(refusal)
        bar.advance()

    with ending_quietly():
        with checking_arguments():
            writer.check(game_named(game), count)
            charts = puzzles.generate_many(
                game,
                count,
                size=size,
                difficulty=difficulty,
                seed=seed,
                generator=generator,
                solutions=writer.wants_solutions,
                jobs=jobs,
                on_error=report,
            )
        with opened(writer.output) as stream, closing(bar), closing(charts):
            writer.write(_counted(charts, bar), stream)


def _counted(charts: Iterable[Json], bar: ProgressBar) -> Iterator[Json]:
    """Ends the run, and so spares the output file, if every seed was refused."""
    chart = None
    for chart in charts:
        bar.advance()
        yield chart
    if chart is None:
        raise SystemExit(FAILED)
