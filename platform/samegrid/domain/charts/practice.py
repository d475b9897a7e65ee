"""Puzzles for a device to keep and play offline. None is stored, so none can ever be ranked."""

from typing_extensions import TypedDict

from samegrid.domain.charts import jobs
from samegrid.domain.charts.atlases import atlas_fingerprints
from samegrid.domain.charts.catalogue import catalogue
from samegrid.domain.charts.game_json import PuzzleJson
from samegrid.domain.charts.models import Chart
from samegrid.infra.workers import compute

OF_EACH_KIND = 4


class PracticePuzzleJson(TypedDict):
    """With no seed, by which it could be opened as a ranked attempt, and no solution."""

    puzzle: PuzzleJson
    goal: str
    difficulty: str


def practice_puzzles() -> list[PracticePuzzleJson]:
    """A few of each game and grade, at the game's usual size."""
    return [
        puzzle
        for game in catalogue()
        for grade in game["difficulties"][game["default_size"]]
        for puzzle in _drawn(game["name"], game["default_size"], game["goals"][0], grade)
    ]


def _drawn(game: str, size: int, goal: str, grade: str) -> list[PracticePuzzleJson]:
    """A twin of a stored chart or of the atlas's would give that one away, and is left out."""
    draws = [
        compute.stocking.run(jobs.from_random_seed, game, size, goal, grade)
        for _ in range(OF_EACH_KIND)
    ]
    stored = Chart.objects.filter(fingerprint__in=[draw.fingerprint for draw in draws])
    taken = set(stored.values_list("fingerprint", flat=True))
    return [
        {"puzzle": draw.puzzle, "goal": goal, "difficulty": grade}
        for draw in draws
        if draw.fingerprint not in taken and draw.fingerprint not in atlas_fingerprints(game)
    ]
