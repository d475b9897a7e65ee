"""`make bench`: prints figures beside their peers, and asserts no time. All runs on loopback."""

from importlib import import_module
from pathlib import Path

import click

from tests.benchmarks import report
from tests.benchmarks.figures import Options

GROUPS = {
    "Server": ("throughput", "crowd", "startup"),
    "Solvers": ("tatham", "cp_sat", "chain_par", "charts", "hints", "command"),
    "Growth": ("growth", "large_site"),
}
NAMES = [name for names in GROUPS.values() for name in names]
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=f"Runs the named benchmarks, or all: {', '.join(NAMES)}.")
@click.argument("only", nargs=-1, type=click.Choice(NAMES), metavar="[NAME]...")
@click.option("--puzzles", type=FOLDER, help="Puzzle files that other generators made.")
@click.option("--plots", type=FOLDER, help="Where to draw a plot of each group.")
def main(only, puzzles, plots):
    for group, names in GROUPS.items():
        figures = []
        for name in (name for name in names if name in (only or NAMES)):
            benchmark = import_module(f"tests.benchmarks.{name}")
            print(f"\n{benchmark.__doc__.splitlines()[0]}\n", flush=True)
            measured = benchmark.run(Options(puzzles))
            print(report.table(measured), flush=True)
            figures += measured
        if plots and any(figure.peer for figure in figures):
            report.plot(group, figures, plots / f"speed-{group.lower()}.png")


main()
