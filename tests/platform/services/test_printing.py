"""Sheets, keys and booklets, and what each does to a player's standing."""

import re
from itertools import chain, cycle

import pypdfium2
import pytest

from samegrid.base.difficulties import written_grade
from samegrid.domain.charts.jobs import from_recipe
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.services.booklets import actions, jobs
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.registry import engine_named

pytestmark = pytest.mark.django_db


def booklet(player, **order):
    """The text of each page, and the size of the first."""
    response = player.send("POST", "booklets", {"game": "futoshiki", "size": 4, **order})
    assert (response.status_code, response["Content-Type"]) == (200, "application/pdf")
    pdf = pypdfium2.PdfDocument(response.content)
    return [page.get_textpage().get_text_range() for page in pdf], pdf[0].get_size()


def seeds_in(pages):
    return {int(seed) for seed in re.findall(r"Puzzle\s+number\s+(\d+)", " ".join(pages))}


def chart_of(game, size, seed):
    engine = engine_named(game)
    return generate_chart(engine, checked_recipe(engine, size, seed))


def stored(attempt):
    return Chart.objects.get(id=attempt["chart"]["id"])


def mirrored(attempt):
    puzzle = attempt["chart"]["puzzle"]
    return puzzle | {
        "givens": [[col, row, digit] for row, col, digit in puzzle["givens"]],
        "less": [[c1, r1, c2, r2] for r1, c1, r2, c2 in puzzle["less"]],
    }


def digits_in(sheet):
    return [int(digit) for digit in re.findall(r">(\d+)</text>", sheet["svg"])]


def test_the_bare_puzzle_has_only_the_givens_and_leaves_the_attempt_ranked(ada):
    attempt = ada.open(size=5, seed=12)
    sheet = ada.get(f"attempts/{attempt['id']}/sheet")
    assert digits_in(sheet) == [digit for *_, digit in sorted(attempt["chart"]["puzzle"]["givens"])]
    assert (
        sheet["caption"]
        == f"5×5 · {attempt['chart']['difficulty'].capitalize()} · Puzzle number 12"
    )
    assert ada.post("sheets", puzzle=attempt["chart"]["puzzle"])["svg"] == sheet["svg"]
    assert ada.finish(attempt)["ranked"]


def test_the_key_is_help_and_no_get_gives_it(ada):
    attempt = ada.open(size=5, seed=12)
    route = f"attempts/{attempt['id']}/key"
    assert ada.refusal(route, "GET") == (405, "wrong_method")
    assert ada.read(attempt)["ranked"]
    assert digits_in(ada.post(route)) == list(chain(*stored(attempt).solutions["solve"]))
    assert ada.finish(attempt)["practice_reason"] == "assisted"


def test_the_key_after_the_finish_changes_nothing(ada):
    attempt = ada.open(size=4)
    ada.finish(attempt)
    ada.post(f"attempts/{attempt['id']}/key")
    assert ada.read(attempt)["result"]["ranked"]


def test_the_key_to_a_twin_is_help_too(ada):
    attempt = ada.open(size=5, seed=12)
    twin = ada.post("attempts", puzzle=mirrored(attempt))
    ada.post(f"attempts/{twin['id']}/key")
    assert ada.read(attempt)["practice_reason"] == "assisted"


def test_a_racer_gets_the_puzzle_without_its_seed_and_no_key_until_giving_up(ada, ben, lobby, run):
    attempt = ada.get(run(lobby))["my_attempt"]
    route = f"attempts/{attempt['id']}"
    grade = ada.get(route)["chart"]["difficulty"]
    assert ada.get(f"{route}/sheet")["caption"] == f"4×4 · {written_grade(grade)}"
    assert ada.refusal(f"{route}/key") == (409, "racing")
    assert ben.refusal(f"{route}/key") == ben.refusal(f"{route}/sheet", "GET") == (404, "not_found")
    ada.post(f"{lobby}/resign")
    assert len(digits_in(ada.post(f"{route}/key"))) == 16


def test_the_key_to_a_circuit_has_the_rod_that_closes_it(ada):
    number = next(n for n, chart in enumerate(atlas_of("chain"), 1) if "circuit" in chart.solutions)
    lines = {}
    for goal in ("chain", "circuit"):
        attempt = ada.open(game="chain", atlas=number, goal=goal)
        lines[goal] = ada.post(f"attempts/{attempt['id']}/key")["svg"].count("<polyline")
    assert lines["circuit"] == lines["chain"] + 1


def test_a_puzzle_put_to_the_solver_is_seen_from_then_on_and_so_are_its_twins(ada, ben):
    ada.post("solve", puzzle=mirrored(ben.open(size=5, seed=12)))
    assert ada.open(size=5, seed=12)["practice_reason"] == "seen"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_booklets_charts_are_seen_by_its_maker_alone(ada, ben, game):
    size = engine_named(game).shelf_sizes[0]
    pages, _ = booklet(ada, game=game, size=size, count=2)
    assert game_named(game).title in pages[0]
    assert len(seeds_in(pages)) == 2
    for seed in seeds_in(pages):
        assert ada.open(game=game, size=size, seed=seed)["practice_reason"] == "seen"
        assert ben.open(game=game, size=size, seed=seed)["ranked"]


def test_a_twin_of_a_booklets_chart_is_seen_too(ada):
    (seed,) = seeds_in(booklet(ada, game="sign-in", count=1)[0])
    printed = chart_of("sign-in", 4, seed).fingerprint
    twin = next(n for n in range(10_000) if chart_of("sign-in", 4, n).fingerprint == printed)
    assert ada.open(game="sign-in", size=4, seed=twin)["practice_reason"] == "seen"


@pytest.mark.parametrize(
    ("order", "pages", "width"),
    [
        ({"count": 7, "per_page": 6}, 3, 595),
        ({"count": 3, "per_page": 1, "keys": False, "paper": "Letter"}, 3, 612),
    ],
)
def test_a_booklet_is_laid_out_as_ordered(ada, order, pages, width):
    texts, size = booklet(ada, **order)
    has_keys = order.get("keys", True)
    assert (len(texts), round(size[0]), "answers" in texts[-1]) == (pages, width, has_keys)
    revealed = [sighting.revealed_at is not None for sighting in Sighting.objects.all()]
    assert revealed == [has_keys] * order["count"]


def test_a_booklet_spoils_no_secret_chart_atlas_chart_or_open_attempt(ada, ben, monkeypatch):
    spoilt = [
        stored(ben.open(daily=True)),
        stored(ada.open(size=5, seed=1)),
        atlas_of("futoshiki")[30],
    ]
    draws = [*(from_recipe(chart.recipe) for chart in spoilt), chart_of("futoshiki", 5, 2)]
    monkeypatch.setattr(jobs, "from_random_seed", lambda *_: draws.pop(0))
    assert seeds_in(booklet(ada, size=5, count=1)[0]) == {2}


def test_a_chart_opened_while_the_booklet_is_being_made_is_left_out(ada, monkeypatch):
    seeds = [1, 2]

    def draw(*_):
        if seeds[0] == 1:
            ada.open(size=5, seed=1)
        return chart_of("futoshiki", 5, seeds.pop(0))

    monkeypatch.setattr(jobs, "from_random_seed", draw)
    assert seeds_in(booklet(ada, size=5, count=1)[0]) == {2}


def test_a_booklet_repeats_no_chart_while_another_can_be_had(ada, monkeypatch):
    draws = cycle([chart_of("futoshiki", 4, seed) for seed in (1, 1, 1, 2)])
    monkeypatch.setattr(jobs, "from_random_seed", lambda *_: next(draws))
    assert seeds_in(booklet(ada, count=2)[0]) == {1, 2}


@pytest.mark.slow
def test_a_size_with_few_charts_still_fills_the_longest_booklet(ada):
    pages, _ = booklet(ada, game="sign-in", count=actions.MOST_PUZZLES, keys=False)
    assert len(seeds_in(pages)) == actions.MOST_PUZZLES


def test_a_booklet_that_takes_too_long_is_refused_and_nothing_is_seen(ada, monkeypatch):
    monkeypatch.setattr(actions, "_PATIENCE_S", -1)
    assert ada.refusal("booklets", game="futoshiki") == (503, "unavailable")
    assert not Sighting.objects.exists()


@pytest.mark.parametrize(
    ("order", "named"),
    [
        ({"count": 0}, "count"),
        ({"count": 49}, "48"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"paper": "a3"}, "a4 or letter"),
        ({"size": 9}, "4 to 7"),
        ({"game": "chess"}, "chess"),
    ],
)
def test_a_bad_order_is_refused_by_name(ada, order, named):
    response = ada.send("POST", "booklets", {"game": "futoshiki", **order})
    assert response.status_code == 422
    assert named in response.json()["error"]["message"]


def test_a_scanned_code_is_practice_even_on_an_attempt_already_open(ada, ben):
    assert ada.open(size=4, seed=3, generator=1, from_booklet=True)["practice_reason"] == "seen"
    ranked = ben.open(size=4, seed=3)
    scanned = ben.open(size=4, seed=3, from_booklet=True)
    assert (scanned["id"], scanned["practice_reason"]) == (ranked["id"], "seen")
    assert not ben.finish(scanned)["ranked"]


def test_a_scanned_code_needs_a_seed_and_a_known_generator(ada):
    scanned = {"game": "futoshiki", "size": 4, "from_booklet": True}
    assert ada.refusal("attempts", **scanned) == (422, "bad_input")
    assert ada.refusal("attempts", **scanned, seed=3, generator=99) == (422, "bad_input")
