"""How many processes a machine gets, and their share of the database's connections."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid.server import plan
from samegrid.server.plan import Machine, Role, TooFewConnections


def shape(children):
    roles = Counter(child.role for child in children)
    return roles[Role.SOCKETS], roles[Role.PAGES]


@pytest.mark.parametrize(
    ("cores", "has_redis", "connections", "expected"),
    [
        (1, False, None, (1, 1)),
        (4, False, None, (1, 3)),
        (64, False, None, (1, 7)),
        (2, True, 50, (1, 1)),
        (8, True, 50, (3, 5)),
        (8, True, 20, (1, 2)),
    ],
)
def test_the_default_follows_the_cores_within_the_budget(cores, has_redis, connections, expected):
    assert shape(Machine(cores, has_redis, connections, 9).plan(None)) == expected


@given(st.integers(1, 64), st.booleans(), st.integers(0, 300), st.none() | st.integers(2, 64))
def test_no_plan_overspends_or_leaves_a_process_too_few(cores, has_redis, budget, processes):
    try:
        children = Machine(cores, has_redis, budget, 9).plan(processes)
    except TooFewConnections as fault:
        needed = fault.needed
    else:
        needed = None
    if needed:
        assert needed > budget
        children, budget = Machine(cores, has_redis, needed, 9).plan(processes), needed
    assert sum(child.connections for child in children) <= budget
    assert all(child.connections >= 4 for child in children if child.role is not Role.BACKGROUND)
    assert processes in (None, sum(shape(children)))


def test_a_system_that_cannot_fork_has_one_process(monkeypatch):
    monkeypatch.setattr(plan, "CAN_FORK", False)
    assert Machine(8, False, None, 9).plan(None) == []
