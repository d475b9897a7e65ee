"""Samegrid's public Python API: JSON-shaped dicts in and out, and no Django.

Only the names in `__all__` are public. See docs/python.md.
"""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from copy import deepcopy
from os import PathLike
from typing import Any

from samegrid.base.text_files import Source, text_in
from samegrid.printing.options import BookletOptions
from samegrid.puzzles._batches import outcomes, reasoned_outcomes
from samegrid.puzzles._charts import atlas_records, chart_record, recipe_in
from samegrid.puzzles._records import checked_solution, difficulty_in
from samegrid.puzzles._solving import answer
from samegrid.puzzles._writing import written
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import is_whole, quote
from samegrid_games.game import Json
from samegrid_games.reading import Fault, Found, read_all
from samegrid_games.reading.reader import found_in
from samegrid_games.registry import GAME_NAMES as GAMES
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import checked_recipe
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import MAX_SEED

__all__ = [
    "GAMES",
    "PuzzleError",
    "Refused",
    "atlas",
    "booklet",
    "generate",
    "generate_many",
    "read",
    "solve",
    "write",
]

_RANDOM_SEEDS = 10**9
"""Few enough digits to copy from paper."""
_RANDOM_TRIES = 10


def generate(
    game: str,
    *,
    size: int | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
    generator: int | None = None,
    solutions: bool = False,
) -> Json:
    """One double-proved chart. Raises Refused if `seed` gives none, and ValueError."""
    refusals: list[Refused] = []
    charts = generate_many(
        game,
        _RANDOM_TRIES if seed is None else 1,
        size=size,
        difficulty=difficulty,
        seed=seed,
        generator=generator,
        solutions=solutions,
        on_error=refusals.append,
    )
    for chart in charts:
        return chart
    raise refusals[0]


def generate_many(
    game: str,
    count: int,
    *,
    size: int | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
    generator: int | None = None,
    solutions: bool = False,
    jobs: int | None = 1,
    on_error: Callable[[Refused], object] | None = None,
) -> Generator[Json, None, None]:
    """The charts of `count` seeds from `seed` on, in order. Raises ValueError at once.

    With no `seed` it starts at random, and a seed whose chart needs a guess is passed over and
    not counted. A refused seed is passed to `on_error`, or without one raises Refused. `jobs` is
    the number of processes; None uses every core once the run proves long.
    """
    engine = engine_named(game)
    _check_positive(count=count, jobs=1 if jobs is None else jobs)
    make = reasoned_outcomes if seed is None else outcomes
    if seed is None:
        seed = _random_seed()
    recipe = checked_recipe(engine, size, seed, generator, difficulty)
    if seed + count - 1 > MAX_SEED:
        raise ValueError(f"{count:,} seeds from {seed} go past the last seed, {MAX_SEED}")

    def charts(seeds: range) -> Generator[Json, None, None]:
        with closing(make(recipe, seeds, jobs)) as made:
            for outcome in made:
                if isinstance(outcome, Refused):
                    (on_error or _raise)(outcome)
                else:
                    yield chart_record(engine, outcome, solutions=solutions)

    return charts(range(seed, seed + count))


def atlas(game: str, *, solutions: bool = False) -> list[Json]:
    """The game's shipped charts, in order."""
    return deepcopy(atlas_records(engine_named(game), solutions=solutions))


def solve(
    puzzle: Mapping[str, Any],
    *,
    grade: bool = False,
    proofs: bool = False,
    max_steps: int | None = None,
) -> Json:
    """The puzzle's verdict. Raises PuzzleError, and with `proofs` Refused if solvers disagree."""
    if max_steps is not None:
        _check_positive(max_steps=max_steps)
    found = _found(puzzle)
    engine = engine_named(found.game.name)
    verdict = answer(engine, found.puzzle, grade=grade, proofs=proofs, max_steps=max_steps)
    return _named(found, verdict)


def read(
    source: Source,
    *,
    game: str | None = None,
    on_error: Callable[[PuzzleError], object] | None = None,
) -> Iterator[Json]:
    """The puzzles in text, bytes or an open file, in any mix of formats.

    A broken puzzle is passed to `on_error`, or without one raises PuzzleError.
    """
    if isinstance(source, PathLike):
        raise TypeError("read takes text, bytes or an open file; pass path.read_bytes()")
    for item in read_all(text_in(source), game):
        if isinstance(item, Fault):
            (on_error or _raise)(PuzzleError(str(item)))
        else:
            yield _named(item, item.game.write_puzzle(item.puzzle))


def write(puzzle: Mapping[str, Any], format: str = "text") -> str:
    """As `json`, `text` or one of the game's line formats. Raises ValueError."""
    return written(_found(puzzle), puzzle, format)


def booklet(
    puzzles: Iterable[Mapping[str, Any]],
    *,
    paper: str = "a4",
    per_page: int = 4,
    site_url: str = "http://127.0.0.1:8000",
) -> bytes:
    """A PDF, with a key for each puzzle that has a `solution`. Raises ValueError."""
    # Loading the PDF library would make every `samegrid solve` a third longer.
    from samegrid.printing.booklet import exercises_pdf
    from samegrid.printing.exercise import Exercise

    options = BookletOptions(paper.lower(), per_page, site_url)
    exercises = []
    for record in puzzles:
        found = _found(record)
        game = found.game
        solution = checked_solution(found, record, "solution", game.goals[0])
        recipe = recipe_in(engine_named(game.name), record)
        exercises.append(
            Exercise(game, found.puzzle, record, solution, recipe, difficulty_in(record))
        )
    return exercises_pdf(exercises, options)


def _random_seed() -> int:
    return int.from_bytes(os.urandom(8)) % _RANDOM_SEEDS


def _found(puzzle: object) -> Found:
    if not isinstance(puzzle, Mapping):
        raise PuzzleError(f"a puzzle is a dict, not {quote(puzzle)}; read() takes text")
    return found_in(puzzle, None, 1)


def _named(found: Found, record: Json) -> Json:
    return record if found.name is None else {"name": found.name, **record}


def _check_positive(**values: object) -> None:
    for name, value in values.items():
        if not is_whole(value) or value < 1:
            raise ValueError(f"{name} must be a whole number from 1 up, not {quote(value)}")


def _raise(error: Exception) -> None:
    raise error
