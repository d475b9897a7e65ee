"""`samegrid solve`."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing

import click

from samegrid import puzzles
from samegrid.cli.console import (
    BAD_INPUT,
    FAILED,
    ProgressBar,
    checking_arguments,
    complain,
    emit,
    ending_quietly,
    stop,
)
from samegrid.puzzles._records import json_line
from samegrid_games.game import Json
from samegrid_games.reading import is_puzzle_line
from samegrid_games.registry import game_named

_LABEL_LENGTH = 40


@click.command("solve")
@click.argument("inputs", nargs=-1, metavar="INPUT...")
@click.option("--game", metavar="GAME", help="The game of puzzles that do not name theirs.")
@click.option("--grade", is_flag=True, help="Add each sound puzzle's difficulty and typical time.")
@click.option("--proofs", is_flag=True, help="Run both solvers, and check that they agree.")
@click.option("--max-steps", type=click.IntRange(1), help="Answer undecided past this many steps.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["json", "text"], case_sensitive=False),
    help="[default: text on a terminal, else json]",
)
def command(
    inputs: tuple[str, ...],
    game: str | None,
    grade: bool,
    proofs: bool,
    max_steps: int | None,
    format_name: str | None,
) -> None:
    """Solve puzzles, in order.

    INPUT is a file of JSON, IDs, addresses, saved games or drawn boards, - for standard input, or
    an ID or address itself. A broken puzzle is reported, the rest are solved, and the exit status
    is 2.
    """
    # Python's own handler would wait for a compiled search to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if not inputs and sys.stdin.isatty():
        stop("name a file, an ID or an address to solve, or - to type a puzzle", BAD_INPUT)
    if game is not None:
        with checking_arguments():
            game_named(game)
    format_name = format_name or ("text" if sys.stdout.isatty() else "json")
    bar = ProgressBar("Solving", None, results_shown=sys.stdout.isatty())
    exit_status = 0

    def report(message: str, status: int = BAD_INPUT) -> None:
        nonlocal exit_status
        complain(message)
        exit_status = max(exit_status, status)

    with ending_quietly(), closing(bar):
        for argument in inputs or ["-"]:
            for number, puzzle in enumerate(_puzzles_in(argument, game, report), 1):
                try:
                    answer = puzzles.solve(puzzle, grade=grade, proofs=proofs, max_steps=max_steps)
                except puzzles.Refused as fault:
                    report(f"{_label(argument)}, puzzle {number}: {fault}", FAILED)
                else:
                    emit(sys.stdout.buffer, _written(puzzle, answer, format_name), format_name)
                bar.advance()
    sys.exit(exit_status)


def _written(puzzle: Json, answer: Json, format_name: str) -> str:
    return puzzles.write(puzzle | answer) if format_name == "text" else json_line(answer)


def _puzzles_in(argument: str, game: str | None, report: Callable[[str], None]) -> Iterator[Json]:
    def on_error(error: puzzles.PuzzleError) -> None:
        report(f"{_label(argument)}, {error}")

    try:
        if argument == "-":
            yield from puzzles.read(sys.stdin.buffer, game=game, on_error=on_error)
        elif _is_text(argument):
            yield from puzzles.read(argument, game=game, on_error=on_error)
        else:
            with open(argument, "rb") as file:  # noqa: PTH123 - pathlib would take "" for "."
                yield from puzzles.read(file, game=game, on_error=on_error)
    except FileNotFoundError:
        report(f"{_label(argument)}: there is no such file, and it is not an ID or an address")
    except OSError as error:
        report(f"{_label(argument)}: {error.strerror}")


def _is_text(argument: str) -> bool:
    """Whether an argument is a puzzle itself, rather than a file's name."""
    if os.path.lexists(argument):
        return False
    is_json = argument.lstrip().startswith(("{", "[{"))
    return is_json or "\n" in argument or is_puzzle_line(argument)


def _label(argument: str) -> str:
    if argument == "-":
        return "standard input"
    if _is_text(argument) and len(argument) > _LABEL_LENGTH:
        argument = argument[: _LABEL_LENGTH - 1] + "…"
    return argument if argument.isprintable() and argument else repr(argument)
