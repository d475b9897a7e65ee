"""Records as text: a line of JSON, a game's own line format, or a drawn board."""

from collections.abc import Iterator, Mapping
from typing import Any

from samegrid.base.difficulties import SAID_GRADES
from samegrid.puzzles._records import checked_solution, difficulty_in, json_line, solution_keys
from samegrid_games.fields import quote
from samegrid_games.game import AnyGame
from samegrid_games.reading import Found
from samegrid_games.reading.titles import SOLUTION_LABEL
from samegrid_games.registry import artist_of
from samegrid_solvers.registry import engine_named
from samegrid_solvers.verdict import Status

_VERDICTS = {
    Status.UNIQUE: "one solution",
    Status.MULTIPLE: "more than one solution",
    Status.SOLVED: "solved",
    Status.NONE: "no solution",
    Status.UNDECIDED: "undecided at the step limit",
}
_OPTIONS = {"seed": "seed", "asked_difficulty": "difficulty", "generator": "generator"}
"""By a record's key, the option of `generate` that takes its value."""
_JOINERS = "\u200c\u200d"
"""Persian words and many emoji are spelt with them."""


def written(found: Found, record: Mapping[str, Any], name: str) -> str:
    game, puzzle = found.game, found.puzzle
    if name == "json":
        return json_line(record)
    if name == "text":
        return "\n\n".join(_paragraphs(found, record))
    for line_format in game.line_formats:
        if line_format.name == name:
            return line_format.write(puzzle)
    raise ValueError(f"{game.title} has no text format {quote(name)}")


def _paragraphs(found: Found, record: Mapping[str, Any]) -> Iterator[str]:
    game, puzzle = found.game, found.puzzle
    yield f"{_heading(game, puzzle, record)}\n{game.drawing.write(puzzle)}"
    answers = [
        (key, goal, "" if goal == game.goals[0] else goal)
        for goal, key in solution_keys(engine_named(game.name)).items()
    ]
    for key, goal, kind in (*answers, ("other_solution", game.goals[0], "another")):
        if solution := checked_solution(found, record, key, goal):
            label = f"{kind} {SOLUTION_LABEL}".strip().capitalize()
            yield f"{label}\n{game.drawing.write(puzzle, solution)}"
    if proofs := record.get("proofs"):
        yield "\n".join(
            f"Solver {proof['solver']}: {_VERDICTS[proof['status']]}, {proof['steps']:,} steps"
            for proof in proofs
        )


def _heading(game: AnyGame, puzzle: Any, record: Mapping[str, Any]) -> str:
    heading = f"{game.title} {artist_of(game).caption(puzzle, record)}"
    for key, option in _OPTIONS.items():
        if record.get(key) is not None:
            heading += f", {option} {_printable(record[key])}"
    if record.get("name") is not None:
        heading += f" ({_printable(record['name'])})"
    findings = [_VERDICTS.get(record.get("status", ""))]
    if (difficulty := difficulty_in(record)) and difficulty != record.get("asked_difficulty"):
        findings.append(f"graded {str(SAID_GRADES[difficulty]).lower()}")
    return f"{heading}: {', '.join(filter(None, findings))}" if any(findings) else heading


def _printable(value: object) -> str:
    """A name must not start a new line or send codes to a terminal."""
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in str(value))
