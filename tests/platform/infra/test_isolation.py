import pytest

from samegrid.base.errors import Stopping
from samegrid.base.saying import Text
from samegrid.infra.isolation import for_each_alone


@pytest.mark.django_db
def test_a_fault_is_logged_and_passed_but_a_stopping_server_just_leaves_the_rest(caplog):
    faults = {"bad": ValueError(), "cut short": Stopping(Text("The server is stopping."))}
    done = []

    def work(item):
        if item in faults:
            raise faults[item]
        done.append(item)

    for_each_alone(["first", "bad", "second", "cut short", "left"], work)
    assert done == ["first", "second"]
    assert [record.args[1] for record in caplog.records] == ["bad"]
