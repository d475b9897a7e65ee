"""Getting hold of a chart. Nothing is stored, and so nothing is offered, without both proofs.

These functions may wait for a solver: call them outside a transaction.
"""

import hashlib
import json
import time
from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text
from samegrid.domain.charts import jobs
from samegrid.domain.charts.atlases import atlas_chart, atlas_fingerprints
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.charts.supplied import SuppliedPuzzle, refusal_of
from samegrid.domain.charts.times import lane_for
from samegrid.infra.workers import compute
from samegrid_games.game import Json
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import ProvedChart, Recipe
from samegrid_solvers.proof import SolversDisagree, Unproved
from samegrid_solvers.registry import engine_named

# Enough to find the last few unseen charts of a size that has only some dozens.
_DRAWS_FOR_AN_UNSEEN_CHART = 400
_PATIENCE_S = 3


def _digest(puzzle: Json) -> str:
    return hashlib.sha256(json.dumps(puzzle, sort_keys=True).encode()).hexdigest()


def _key(recipe: Recipe) -> Json:
    """The columns that hold a recipe."""
    return {
        "game": recipe.game,
        "size": recipe.size,
        "seed": recipe.seed,
        "generator": recipe.generator,
        "asked_difficulty": recipe.difficulty or "",
    }


def store_chart(proved: ProvedChart, *, pooled: bool = False) -> Chart:
    first, second = proved.proofs
    fields = {
        "game": proved.puzzle["game"],
        "size": proved.size,
        "difficulty": proved.difficulty,
        "puzzle": proved.puzzle,
        "digest": _digest(proved.puzzle),
        "fingerprint": proved.fingerprint,
        "solutions": proved.solutions,
        "facts": proved.facts,
        "first_solver": first.solver,
        "first_steps": first.steps,
        "second_solver": second.solver,
        "second_steps": second.steps,
        "pooled": pooled,
    }
    key = _key(proved.recipe) if proved.recipe else {"seed": None, "digest": fields["digest"]}
    if chart := Chart.objects.filter(**key).first():
        return chart
    lane = compute.stocking if pooled else lane_for(proved.recipe)
    fields["times"] = lane.run(jobs.times_for, proved.puzzle, proved.solutions, proved.difficulty)
    return Chart.objects.get_or_create(defaults=fields, **key)[0]


def reproved(chart: Chart) -> Chart:
    """A stored chart that is about to be opened, proved again where its game asks for that."""
    if engine_named(chart.game).reproves_on_opening:
        proved = lane_for(chart.recipe).run(jobs.from_puzzle, chart.puzzle, chart.recipe)
        if proved.solutions != chart.solutions:
            raise SolversDisagree(f"chart {chart.id} no longer has the solution stored with it")
    return chart


def chart_from_recipe(recipe: Recipe) -> Chart:
    if chart := Chart.objects.filter(**_key(recipe)).first():
        return reproved(chart)
    return store_chart(generated(recipe))


def generated(recipe: Recipe) -> ProvedChart:
    """Stores nothing."""
    try:
        return compute.opening.run(jobs.from_recipe, recipe)
    except SolversDisagree:
        raise
    except Refused:
        raise BadInput(
            Text(
                "The number {number} gives no such puzzle. Try another number.",
                number=str(recipe.seed),
            ),
            "seed_refused",
        ) from None


def chart_from_atlas(game: str, number: int) -> Chart:
    return reproved(store_chart(atlas_chart(game, number)))


def chart_from_puzzle(supplied: SuppliedPuzzle) -> Chart:
    if chart := Chart.objects.filter(seed=None, digest=_digest(supplied.puzzle)).first():
        return reproved(chart)
    try:
        return store_chart(compute.importing.run(jobs.from_puzzle, supplied.puzzle))
    except Unproved as unproved:
        raise refusal_of(unproved) from None


def fresh_chart(
    game: str,
    size: int,
    goal: str,
    player_ids: Collection[str] | None,
    difficulty: str | None = None,
    unlike: Collection[str] = (),
) -> Chart:
    """One that none of the players has seen (for None, nobody), unless the size has run out.

    The fingerprints in `unlike` count as seen.
    """
    sightings = Sighting.objects.all()
    if player_ids is not None:
        sightings = sightings.filter(player_id__in=player_ids)
    shelf = Chart.objects.in_pool().filter(
        game=game, size=size, asked_difficulty=difficulty or "", solutions__has_key=goal
    )
    waiting = shelf.exclude(Exists(sightings.filter(fingerprint=OuterRef("fingerprint"))))
    for chart in waiting.exclude(fingerprint__in=unlike).order_by("created_at"):
        if Chart.objects.filter(id=chart.id, pooled=True).update(pooled=False):
            chart.pooled = False
            return reproved(chart)
    return store_chart(_make_unseen(game, size, goal, difficulty, sightings, unlike))


def _make_unseen(
    game: str,
    size: int,
    goal: str,
    difficulty: str | None,
    sightings: QuerySet[Sighting],
    unlike: Collection[str],
) -> ProvedChart:
    """A twin of an atlas chart would spoil that one, so it is the last choice but a seen one."""
    atlas_twin, drawn = None, set(unlike)
    give_up_at = time.monotonic() + _PATIENCE_S
    for _ in range(_DRAWS_FOR_AN_UNSEEN_CHART):
        proved = compute.opening.run(jobs.from_random_seed, game, size, goal, difficulty)
        fingerprint = proved.fingerprint
        if fingerprint not in drawn and not sightings.filter(fingerprint=fingerprint).exists():
            if fingerprint not in atlas_fingerprints(game):
                return proved
            atlas_twin = proved
        drawn.add(fingerprint)
        if time.monotonic() > give_up_at:
            break
    return atlas_twin or proved


def require_goal(chart: Chart, goal: str) -> None:
    if goal not in chart.solutions:
        raise BadInput(
            Text("This puzzle cannot be finished in that way. Choose another goal or puzzle."),
            "no_solution",
        )


def keep_secret(chart: Chart, *, until: int) -> None:
    chart.secret_until = until
    chart.save(update_fields=["secret_until"])
