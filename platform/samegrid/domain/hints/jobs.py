"""The tutors' work, which the site hands to other processes. They load no Django."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import NamedTuple

from samegrid_games.game import Json, Solution
from samegrid_games.history import History
from samegrid_games.registry import game_named, game_of
from samegrid_solvers.hint import Hint
from samegrid_solvers.registry import engine_named
from samegrid_solvers.tutors import tutor_named


class WorkedExample(NamedTuple):
    position: Json
    hint: Hint
    seq: int


def hints_along(
    puzzle: Json, goal: str, solution: Solution, moves: Sequence[Json], seqs: Collection[int]
) -> dict[int, Hint]:
    """The hint after each of those numbers of moves. A board that meets its goal has none."""
    game = game_of(puzzle)
    history, played = History.start(game, game.read_puzzle(puzzle)), 0
    hints = {}
    for seq in sorted(seqs):
        history, played = history.replay(moves[played:seq]), seq
        if not history.is_finished(goal):
            hints[seq] = tutor_named(game.name).advise(history, goal, solution)
    return hints


def worked_example(name: str, technique: str) -> WorkedExample:
    game, engine = game_named(name), engine_named(name)
    example = tutor_named(name).examples[technique]
    puzzle, goal = game.drawing.read(example.drawing.splitlines()), example.goal or game.goals[0]
    solution = engine.first.run(puzzle, engine.first.open_steps).solutions[goal]
    history = History.start(game, puzzle).replay(example.moves)
    position = {
        "puzzle": game.write_puzzle(puzzle),
        "size": game.size(puzzle),
        "board": history.write_board(),
        "progress": asdict(history.progress) | {"score": history.score},
    }
    hint = tutor_named(name).advise(history, goal, solution)
    return WorkedExample(position, hint, len(example.moves))
