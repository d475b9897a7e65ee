"""`make bench`: prints figures beside their peers, and asserts no time. All runs on loopback."""

from importlib import import_module
from pathlib import Path

import click
import psutil

from tests.benchmarks import report
from tests.benchmarks.figures import Options

GROUPS = {
    "Server": (
        "throughput",
        "crowd",
        "shared_crowd",
        "pages",
        "holding",
        "costs",
        "tournament",
        "startup",
        "loading",
    ),
    "Solvers": (
        "tatham",
        "cp_sat",
        "compass",
        "chain_par",
        "charts",
        "hints",
        "fair_play",
        "command",
    ),
    "Growth": ("growth", "large_site", "ranks"),
}
NAMES = [name for names in GROUPS.values() for name in names]
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
STOLEN_SHARE_TO_WARN_OF = 0.02


def warn_of_stolen_time(before, after):
    """A virtual machine's host can pause its cores, which shows most in the slowest answers."""
    stolen, *used = (
        getattr(after, kind, 0) - getattr(before, kind, 0)
        for kind in ("steal", "user", "nice", "system")
    )
    share = stolen and stolen / (stolen + sum(used))
    if share >= STOLEN_SHARE_TO_WARN_OF:
        print(f"\nThe machine's host withheld {share:.0%} of the CPU time that this run asked for.")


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
            before = psutil.cpu_times()
            measured = benchmark.run(Options(puzzles))
            print(report.table(measured), flush=True)
            warn_of_stolen_time(before, psutil.cpu_times())
            figures += measured
        if plots and any(figure.peer for figure in figures):
            report.plot(group, figures, plots / f"speed-{group.lower()}.png")


main()
