"""A chart is a puzzle together with its two proofs. This is the only place that makes one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from samegrid_games.fields import is_whole, quote
from samegrid_games.game import Json, Solution
from samegrid_games.texts import AnyOf, Text
from samegrid_solvers.budget import Refused
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.proof import Proof, prove
from samegrid_solvers.rng import MAX_SEED

_IN_A_SENTENCE: dict[str, Text] = {
    Grade.EASY: Text("grade in a sentence::easy"),
    Grade.MEDIUM: Text("grade in a sentence::medium"),
    Grade.HARD: Text("grade in a sentence::hard"),
    Grade.EXPERT: Text("grade in a sentence::expert"),
}


class RecipeError(ValueError):
    """A size, seed, difficulty or generator version that the game does not have."""


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that fixes a generated chart, on every machine."""

    game: str
    size: int
    seed: int
    generator: int
    difficulty: str | None = None
    """The grade that was asked for. With none the game's default recipe is followed."""


@dataclass(frozen=True, slots=True)
class ProvedChart:
    puzzle: Json
    size: int
    fingerprint: str
    solutions: Mapping[str, Solution]
    facts: Mapping[str, int | None]
    proofs: tuple[Proof, Proof]
    difficulty: str
    """As measured, whatever was asked for: a Grade, or SEARCH."""
    recipe: Recipe | None = None


def checked_size(engine: AnyEngine, size: object) -> int:
    """`size`, or for None the game's default. Raises RecipeError."""
    if size is None:
        return engine.default_size
    if not is_whole(size) or size not in engine.sizes:
        raise RecipeError(
            Text(
                "{game} comes in sizes {least} to {most}, not {value}",
                game=engine.game.said_title,
                least=engine.sizes[0],
                most=engine.sizes[-1],
                value=quote(size),
            )
        )
    return size


def checked_difficulty(engine: AnyEngine, size: int, difficulty: object) -> str | None:
    """A grade that the size can reach, or None for None. Raises RecipeError."""
    if difficulty is None:
        return None
    name = difficulty.strip().lower() if isinstance(difficulty, str) else difficulty
    if name not in GRADES:
        raise RecipeError(
            Text(
                "a difficulty is {choices}, not {value}",
                choices=AnyOf(GRADES),
                value=quote(difficulty),
            )
        )
    offered = engine.grading.offered[size]
    if name not in offered:
        raise RecipeError(
            Text(
                "{game} of size {size} can be {choices}, not {name}",
                game=engine.game.said_title,
                size=size,
                choices=AnyOf(_IN_A_SENTENCE[grade] for grade in offered),
                name=_IN_A_SENTENCE[str(name)],
            )
        )
    return str(name)


def checked_recipe(
    engine: AnyEngine,
    size: object,
    seed: object,
    generator: object = None,
    difficulty: object = None,
) -> Recipe:
    """Raises RecipeError."""
    if not is_whole(seed) or not 0 <= seed <= MAX_SEED:
        raise RecipeError(
            Text(
                "a puzzle number (seed) is a whole number from 0 to {most}, not {value}",
                most=str(MAX_SEED),
                value=quote(seed),
            )
        )
    if generator is None:
        generator = engine.latest_generator
    if not is_whole(generator) or generator not in engine.generators:
        versions = ", ".join(map(str, engine.generators))
        raise RecipeError(
            Text(
                "{game} has no generator version {value}, only {versions}",
                game=engine.game.said_title,
                value=quote(generator),
                versions=versions,
            )
        )
    size = checked_size(engine, size)
    asked = checked_difficulty(engine, size, difficulty)
    return Recipe(engine.game.name, size, seed, generator, asked)


def generate_chart(engine: AnyEngine, recipe: Recipe) -> ProvedChart:
    """Raises Refused."""
    if recipe.difficulty is None:
        puzzle = engine.generators[recipe.generator](recipe.size, recipe.seed)
    else:
        generate = engine.grading.generators[recipe.generator]
        puzzle = generate(recipe.size, recipe.seed, Grade(recipe.difficulty))
    chart = prove_chart(engine, puzzle, recipe)
    if recipe.difficulty not in (None, chart.difficulty):
        raise Refused(f"its chart came out {chart.difficulty}, not {recipe.difficulty}")
    return chart


def prove_chart(engine: AnyEngine, puzzle: Any, recipe: Recipe | None = None) -> ProvedChart:
    """Raises Refused."""
    game = engine.game
    verdict, proofs = prove(engine, puzzle, generated=recipe is not None)
    return ProvedChart(
        puzzle=game.write_puzzle(puzzle),
        size=recipe.size if recipe else game.size(puzzle),
        fingerprint=game.fingerprint(puzzle),
        solutions=verdict.solutions,
        facts=verdict.facts,
        proofs=proofs,
        difficulty=str(engine.grading.grade(puzzle)),
        recipe=recipe,
    )
