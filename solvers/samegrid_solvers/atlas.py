"""The atlases: each game's shipped charts, in order, with the proofs that they were made with."""

import json
from functools import cache
from pathlib import Path

from samegrid_games.registry import game_named
from samegrid_solvers.chart import ProvedChart, Recipe
from samegrid_solvers.proof import Proof


def atlas_path(game: str) -> Path:
    """In the game's own folder. Raises PuzzleError."""
    return Path(__file__).parent / game_named(game).name.replace("-", "_") / "atlas.jsonl"


def _read(line: str) -> ProvedChart:
    record = json.loads(line)
    record["recipe"] = Recipe(**record["recipe"])
    record["proofs"] = tuple(Proof(**proof) for proof in record["proofs"])
    return ProvedChart(**record)


@cache
def atlas_of(game: str) -> tuple[ProvedChart, ...]:
    return tuple(map(_read, atlas_path(game).read_text("utf-8").splitlines()))
