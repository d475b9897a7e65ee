"""Digit puzzles for property tests, and their solutions by brute force."""

from functools import cache
from itertools import permutations

from hypothesis import strategies as st

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.budget import Budget
from samegrid_solvers.digits.latin import random_latin_square
from samegrid_solvers.rng import MAX_SEED, Rng


def edges(size):
    cells = range(size * size)
    across = [(cell, cell + 1) for cell in cells if (cell + 1) % size]
    return across + [(cell, cell + size) for cell in cells[:-size]]


@cache
def latin_squares(size):
    """Every one, as digits in row order. Only for sizes up to 4."""
    squares = [()]
    for _ in range(size):
        squares = [
            square + row
            for square in squares
            for row in permutations(range(1, size + 1))
            if all(digit not in square[col::size] for col, digit in enumerate(row))
        ]
    return squares


def rising_edges(square, size):
    return sorted((a, b) if square[a] < square[b] else (b, a) for a, b in edges(size))


def consecutive_edges(square, size):
    return [(a, b) for a, b in rising_edges(square, size) if square[b] - square[a] == 1]


SIGNS_THAT_HOLD = {"futoshiki": rising_edges, "sign-in": consecutive_edges}


def obeys(game, puzzle, square):
    if any(given not in (0, digit) for given, digit in zip(puzzle.givens, square, strict=True)):
        return False
    holding = set(SIGNS_THAT_HOLD[game](square, puzzle.size))
    return holding == set(puzzle.signs) if game == "sign-in" else holding >= set(puzzle.signs)


def brute_force(game, puzzle):
    return [square for square in latin_squares(puzzle.size) if obeys(game, puzzle, square)]


@st.composite
def any_puzzles(draw, max_size=9):
    """Well-formed, and mostly without a solution."""
    size = draw(st.integers(3, max_size))
    givens = draw(st.dictionaries(st.integers(0, size * size - 1), st.integers(1, size)))
    flipped = draw(st.dictionaries(st.sampled_from(edges(size)), st.booleans()))
    signs = sorted(edge[::-1] if flip else edge for edge, flip in flipped.items())
    return DigitPuzzle(size, tuple(givens.get(cell, 0) for cell in range(size**2)), tuple(signs))


@st.composite
def near_puzzles(draw, game):
    """A small square's clues, of which one may be changed: one solution, several or none."""
    size = draw(st.sampled_from([4, 4, 4, 3]))
    square = draw(st.sampled_from(latin_squares(size)))
    kept = draw(st.sets(st.integers(0, size * size - 1), max_size=4))
    givens = [digit if cell in kept else 0 for cell, digit in enumerate(square)]
    signs = set(SIGNS_THAT_HOLD[game](square, size))
    if game == "futoshiki":
        signs = draw(st.sets(st.sampled_from(sorted(signs))))
    change = draw(st.sampled_from(["nothing", "given", "sign"]))
    if change == "given":
        givens[draw(st.integers(0, size * size - 1))] = draw(st.integers(1, size))
    elif change == "sign":
        a, b = draw(st.sampled_from(edges(size)))
        signs = signs - {(a, b), (b, a)} | draw(st.sampled_from([set(), {(a, b)}, {(b, a)}]))
    return DigitPuzzle(size, tuple(givens), tuple(sorted(signs)))


@st.composite
def solved_puzzles(draw, game, max_size=9):
    """Some of a square's clues, and the square. There may be other solutions."""
    size, rng = draw(st.integers(3, max_size)), Rng(draw(st.integers(0, MAX_SEED)))
    square = random_latin_square(size, rng, Budget(10**6))
    kept = rng.shuffled(range(size * size))[: rng.below(size * size // 2)]
    givens = tuple(digit if cell in kept else 0 for cell, digit in enumerate(square))
    signs = SIGNS_THAT_HOLD[game](square, size)
    if game == "futoshiki":
        signs = rng.shuffled(signs)[: rng.below(len(signs) * 2 // 3)]
    return DigitPuzzle(size, givens, tuple(sorted(signs))), square
