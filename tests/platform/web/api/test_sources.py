"""The ways in which POST attempts chooses a chart."""

from importlib import import_module
from itertools import combinations
from pathlib import Path

import pytest

from samegrid import domain
from samegrid.web.api.sources import SOURCES
from tests.platform.web.api.test_bad_requests import error_of

VALUES = {"seed": 0, "atlas": 1, "daily": True, "level": True}


def asking_for(*keys):
    return {"game": "futoshiki"} | {key: VALUES.get(key, "x") for key in keys}


def test_every_source_that_a_noun_declares_is_registered():
    nouns = [path.parent.name for path in Path(domain.__file__).parent.glob("*/sources.py")]
    modules = [import_module(f"samegrid.domain.{noun}.sources") for noun in nouns]
    declared = {
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and "key" in vars(value)
    }
    assert declared == {*SOURCES.sources, *SOURCES.extras}
    assert len({part.key for part in declared}) == len(declared)


def test_only_a_challenge_and_a_ghost_go_together(ada):
    for one, other in combinations([source.key for source in SOURCES.sources], 2):
        status, message = error_of(ada.send("POST", "attempts", asking_for(one, other)))
        if {one, other} == {"challenge", "ghost"}:
            assert status == 404
        else:
            assert message == f"Choose the chart by one of {one} and {other}, not by several."


@pytest.mark.parametrize(
    ("option", "takers"),
    [({"difficulty": "easy"}, {"seed", "level"}), ({"from_booklet": True}, {"seed"})],
)
def test_few_of_the_named_sources_take_a_grade_or_come_from_a_booklet(ada, option, takers):
    for source in SOURCES.sources:
        answer = ada.send("POST", "attempts", asking_for(source.key) | option)
        assert answer.status_code == (201 if source.key in takers else 422), source.key


def test_null_and_false_name_no_source_but_seed_zero_does(ada):
    blank = dict.fromkeys(source.key for source in SOURCES.sources) | {"daily": False}
    assert ada.open(size=4, **blank | {"seed": 0})["chart"]["seed"] == 0
