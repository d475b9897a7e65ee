from multiprocessing import Pipe
from threading import Thread

import pytest

from samegrid.infra.processes import kept


class Shares(kept.Kept):
    def of(self, people):
        return 12 // people


def test_a_fault_is_the_askers_and_the_parent_goes_on(monkeypatch):
    parents_end, childs_end = Pipe()
    monkeypatch.setattr(kept, "_parent", childs_end)
    parent = Thread(target=lambda: [kept.answer(parents_end) for _ in range(2)], daemon=True)
    parent.start()
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        Shares.ask(Shares.of, 0)
    assert Shares.ask(Shares.of, 4) == 3
    parent.join()
