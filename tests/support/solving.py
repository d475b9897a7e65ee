"""Solves the puzzle that a player was handed, as an outside program would."""

from samegrid_games.registry import game_of
from samegrid_solvers.registry import engine_named


def solution_of(puzzle_json, goal=None):
    engine = engine_named(puzzle_json["game"])
    puzzle = engine.game.read_puzzle(puzzle_json)
    solver = engine.first
    return solver.run(puzzle, solver.open_steps).solutions[goal or engine.game.goals[0]]


def winning_moves(puzzle_json, goal=None):
    game = game_of(puzzle_json)
    goal = goal or game.goals[0]
    moves = game.moves_to(game.read_puzzle(puzzle_json), solution_of(puzzle_json, goal), goal)
    return [game.write_move(move) for move in moves]
