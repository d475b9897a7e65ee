import signal
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from tests.faults.rigs import Fleet, Laptop
from tests.support.services import Postgres, Redis
from tests.support.waiting import eventually


@contextmanager
def _running(rig):
    with ExitStack() as stack:
        for process in rig.processes:
            stack.callback(process.start().kill)
        yield rig


@pytest.fixture(scope="package")
def laptop(tmp_path_factory):
    with _running(Laptop(tmp_path_factory.mktemp("laptop"))) as laptop:
        yield laptop


@pytest.fixture(scope="package")
def _fleet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fleet")
    with Postgres() as postgres, Redis() as redis, _running(Fleet(folder, postgres, redis)) as rig:
        # A worker that loses the database while it starts exits, and here has no supervisor.
        worker = psutil.Process(rig.worker.process.pid)
        eventually(lambda: len(worker.children()) == 2, "the worker")
        yield rig


@pytest.fixture
def fleet(_fleet):
    """Shared, so each test also shows that the site is over all the faults before it."""
    for site in _fleet.sites:
        if site.process.returncode == -signal.SIGKILL:
            site.start()
    return _fleet
