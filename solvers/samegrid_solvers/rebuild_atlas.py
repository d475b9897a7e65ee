"""`python -m samegrid_solvers.rebuild_atlas GAME...` makes each game's atlas anew."""

import json
import sys
from dataclasses import asdict

from samegrid_solvers.atlas import atlas_path
from samegrid_solvers.chain import shelves as chain
from samegrid_solvers.chart import generate_chart
from samegrid_solvers.compass import shelves as compass
from samegrid_solvers.futoshiki import shelves as futoshiki
from samegrid_solvers.registry import engine_named
from samegrid_solvers.sign_in import shelves as sign_in

_CHOOSERS = {
    "futoshiki": futoshiki.choose,
    "sign-in": sign_in.choose,
    "compass": compass.choose,
    "chain": chain.choose,
}


def rebuild(game: str) -> None:
    engine = engine_named(game)
    charts = [generate_chart(engine, recipe) for recipe in _CHOOSERS[engine.game.name]()]
    lines = [json.dumps(asdict(chart), separators=(",", ":")) + "\n" for chart in charts]
    atlas_path(game).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        rebuild(name)
