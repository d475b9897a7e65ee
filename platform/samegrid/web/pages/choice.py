"""The puzzle that a play page's address asks for."""

from collections.abc import Collection

from django.http import QueryDict

from samegrid.base.errors import sentence
from samegrid.base.link_parts import not_allowed
from samegrid.base.saying import say
from samegrid.domain.levels.ladder import Level
from samegrid.web.games import PageGame
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import Recipe, RecipeError, checked_difficulty, checked_recipe
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import MAX_SEED

LINK_PARAMETERS = {"size", "difficulty", "seed", "goal", "atlas"}
_SEEDS = range(MAX_SEED + 1)


class Choice:
    """A bad value is named in `problems`, and the default stands in for it."""

    def __init__(self, game: PageGame, query: QueryDict, level: Level | None = None) -> None:
        """`level` is the choice of an address that makes none."""
        self._query = query
        self.problems: list[str] = []
        engine = self._engine = engine_named(game["name"])
        on_paper = query.get("from", "").strip().lower() == "booklet"
        # The command line prints booklets in sizes that the page does not offer.
        sizes = engine.sizes if on_paper else game["sizes"]
        self.size = self._number("size", list(sizes)) or game["default_size"]
        self.difficulty = self._difficulty(engine)
        if level and not LINK_PARAMETERS & query.keys():
            self.size, self.difficulty = level
        self.seed = self._number("seed", _SEEDS)
        self.generator = self._number("v", engine.generators)
        # A booklet's link ends with its `v`, so one without it may have lost digits of its seed.
        if on_paper and not query.get("v", "").strip():
            self.problems.append(say("The booklet's link is cut short. Scan its code again."))
            self.seed = None
        self.from_booklet = on_paper and self.seed is not None and not self.problems
        last = len(atlas_of(game["name"])) if "atlas" in query else 0
        self.atlas = self._number("atlas", range(1, last + 1))
        self.goal = query.get("goal", "").strip().lower() or game["goals"][0]
        if self.goal not in game["goals"]:
            self._refuse("goal", game["goals"])
            self.goal = game["goals"][0]

    @property
    def recipe(self) -> Recipe | None:
        """Of the one chart that a seed in the address names."""
        if self.seed is None or self.problems:
            return None
        return checked_recipe(self._engine, self.size, self.seed, self.generator, self.difficulty)

    def _number(self, name: str, allowed: Collection[int]) -> int | None:
        text = self._query.get(name, "").strip()
        if text.isdecimal() and len(text) <= 20 and int(text) in allowed:
            return int(text)
        if text:
            self._refuse(name, allowed)
        return None

    def _difficulty(self, engine: AnyEngine) -> str | None:
        text = self._query.get("difficulty", "").strip()
        try:
            return checked_difficulty(engine, self.size, text or None)
        except RecipeError as error:
            self.problems.append(say(sentence(error)))
            return None

    def _refuse(self, name: str, allowed: Collection[int | str]) -> None:
        self.problems.append(say(not_allowed(name, self._query.get(name, ""), allowed)))
