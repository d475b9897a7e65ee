"""The atlases: each game's shipped charts, in order, with the proofs that they were made with.

`python -m samegrid_solvers.atlas GAME` makes one anew from the recipes that the game's
`shelves.choose()` picks. It is the one place in this package that touches files.
"""

import json
import sys
from dataclasses import asdict
from functools import cache
from importlib import import_module
from pathlib import Path

from samegrid_solvers.chart import ProvedChart, Recipe, generate_chart
from samegrid_solvers.proof import Proof
from samegrid_solvers.registry import engine_named, package_of


def _path(game: str) -> Path:
    return Path(import_module(package_of(game)).__path__[0]) / "atlas.jsonl"


def _read(line: str) -> ProvedChart:
    record = json.loads(line)
    record["recipe"] = Recipe(**record["recipe"])
    record["proofs"] = tuple(Proof(**proof) for proof in record["proofs"])
    return ProvedChart(**record)


@cache
def atlas_of(game: str) -> tuple[ProvedChart, ...]:
    return tuple(map(_read, _path(game).read_text("utf-8").splitlines()))


def rebuild(game: str) -> None:
    recipes: list[Recipe] = import_module(f"{package_of(game)}.shelves").choose()
    charts = [generate_chart(engine_named(game), recipe) for recipe in recipes]
    lines = [json.dumps(asdict(chart), separators=(",", ":")) + "\n" for chart in charts]
    _path(game).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        rebuild(name)
