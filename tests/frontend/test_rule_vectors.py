"""The browser's rules must equal Python's, on random logs that Python writes as the test runs."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from samegrid.web.games import page_games
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.history import History, canonical_move
from samegrid_games.registry import game_named
from samegrid_solvers.atlas import atlas_of
from tests.support.programs import node_path
from tests.support.solving import winning_moves

LOGS = 8
RANDOM_MOVES = 120
OPS = ("set", "erase", "note", "paint", "step", "close")
AIDS = ("set", "note_cells", "note_cells", "erase_cells", "fill_notes")
REPLAY = Path(__file__).parent / "support" / "replay-logs.js"


def nudged(value, rng):
    if isinstance(value, list):
        return [nudged(item, rng) for item in value]
    if isinstance(value, int) and rng.random() < 0.3:
        return value + rng.choice((-2, -1, 1, 2))
    return value


def aided(move, rng):
    """With the fields of a solving aid. A game that has no such move calls it malformed."""
    cells = [[rng.randint(0, 4), rng.randint(0, 3)] for _ in range(rng.randint(0, 4))]
    return {"cells": cells, **move, "op": rng.choice(AIDS), "tidy": True, "on": rng.random() < 0.7}


def random_move(game, winning, rng):
    """A distorted move of the solution, so that one generator serves every game."""
    while True:
        if rng.random() < 0.2:
            return {"op": rng.choices(("undo", "redo", "restart"), (12, 8, 1))[0]}
        move = {key: nudged(value, rng) for key, value in rng.choice(winning).items()}
        if rng.random() < 0.3:
            move = aided(move, rng)
        elif rng.random() < 0.6:
            key = rng.choice(sorted(move))
            move[key] = rng.choice(OPS) if key == "op" else None
        try:
            return canonical_move(game, move)
        except MalformedMove:
            continue


def in_order(violations):
    return sorted([rule, sorted(map(list, cells))] for rule, cells in violations)


def states_in_python(game, puzzle, moves):
    history = History.start(game, puzzle)
    for move in moves:
        try:
            history = history.play(move)
        except IllegalMove:
            yield "illegal"
            continue
        violations = game.violations(puzzle, history.board)
        yield {
            "board": history.write_board(),
            "notes": getattr(history.board, "notes", None),
            "score": history.score,
            "undone": history.undone,
            "progress": [history.progress.filled, history.progress.total],
            "violations": in_order((found.rule, found.cells) for found in violations),
            "finished": [history.is_finished(goal) for goal in game.goals],
        }


@pytest.mark.parametrize("name", page_games())
def test_the_browser_s_rules_play_random_logs_exactly_as_python_does(name):
    game, rng, atlas = game_named(name), random.Random(1), atlas_of(name)
    logs = []
    for chart in atlas[:: len(atlas) // LOGS]:
        puzzle = chart.puzzle
        # A later goal, where the chart offers one, takes moves that the first does not.
        goal = [goal for goal in game.goals if goal in chart.solutions][-1]
        winning = winning_moves(puzzle, goal)
        noise = [random_move(game, winning, rng) for _ in range(RANDOM_MOVES)]
        moves = [*noise[:80], {"op": "restart"}, *winning, *noise[80:]]
        logs.append({"puzzle": puzzle, "goals": game.goals, "moves": moves})

    printed = subprocess.check_output(
        [node_path(), REPLAY, name], input=json.dumps(logs), text=True
    )
    replayed = json.loads(printed)

    for log, states in zip(logs, replayed, strict=True):
        wanted = list(states_in_python(game, game.read_puzzle(log["puzzle"]), log["moves"]))
        for move, ours, theirs in zip(log["moves"], wanted, states, strict=True):
            if theirs != "illegal":
                theirs["violations"] = in_order(theirs["violations"])
            assert theirs == json.loads(json.dumps(ours)), move
        assert "illegal" in wanted
        assert any(state != "illegal" and state["finished"][0] for state in wanted)
