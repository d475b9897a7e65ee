"""`samegrid atlas`."""

from typing import Any

import click

from samegrid import puzzles
from samegrid.cli.charts import ChartWriter, writing_options
from samegrid.cli.console import checking_arguments, ending_quietly
from samegrid.cli.output import opened
from samegrid_games.registry import game_named


@click.command("atlas", epilog=f"GAME is one of {', '.join(puzzles.GAMES)}.")
@click.argument("game")
@writing_options
def command(game: str, **writing: Any) -> None:
    """Write a game's atlas, in order."""
    writer = ChartWriter(**writing)
    with ending_quietly():
        with checking_arguments():
            charts = puzzles.atlas(game, solutions=writer.wants_solutions)
            writer.check(game_named(game), len(charts))
        with opened(writer.output) as stream:
            writer.write(charts, stream)
