import gc
import os
import shutil

import pytest
from django.conf import settings as django_settings
from django.db import connection, transaction
from hypothesis import HealthCheck, settings
from xdist.scheduler import LoadFileScheduling

from samegrid.domain.charts.scales import stored_scales
from samegrid.infra.processes import kept
from samegrid.web.limits.counters import counters
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.migrated import migrated_database
from tests.support.services import Postgres
from tests.support.site import Site, running_cluster

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # By default, collecting takes a quarter of a run.


_SLOW_FOLDERS = ("tests/browser/", "tests/deploy/", "tests/faults/")


def pytest_itemcollected(item):
    params = item.callspec.params if hasattr(item, "callspec") else {}
    needs_cluster = "cluster" in item.fixturenames or params.get("sites") == "postgresql"
    is_costly = needs_cluster or item.nodeid.startswith(_SLOW_FOLDERS)
    if is_costly and not item.get_closest_marker("essential"):
        item.add_marker("slow")
    if item.get_closest_marker("django_db") or {"db", "transactional_db"} & {*item.fixturenames}:
        item.add_marker("database")


def pytest_collection_modifyitems(items):
    def suits(item):
        return all(mark.args == (connection.vendor,) for mark in item.iter_markers("only_on"))

    items[:] = filter(suits, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Under CI a skip is a failure: {report.longrepr}"
    return report


class _FaultsTogether(LoadFileScheduling):
    """The fault tests share their servers, so one process runs them all."""

    def _split_scope(self, nodeid):
        return "faults" if nodeid.startswith("tests/faults/") else super()._split_scope(nodeid)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return _FaultsTogether(config, log) if config.getvalue("dist") == "loadfile" else None


@pytest.fixture(autouse=True)
def _fresh_limits_and_scales():
    counters.cache_clear()
    kept.forget_all()
    stored_scales.cache_clear()


@pytest.fixture(autouse=True)
def _work_after_commits(monkeypatch):
    """A test's own transaction never commits, so the outermost one inside it stands in."""
    leave = transaction.Atomic.__exit__

    def leave_and_follow_up(block, *error):
        leave(block, *error)
        if len(connection.atomic_blocks) == 1 and connection.atomic_blocks[0]._from_testcase:
            waiting, connection.run_on_commit = connection.run_on_commit, []
            for _, work, _ in waiting:
                work()

    monkeypatch.setattr(transaction.Atomic, "__exit__", leave_and_follow_up)


@pytest.fixture(scope="session")
def postgres():
    with django_settings.TEST_POSTGRES or Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if django_settings.TEST_POSTGRES:
        request.getfixturevalue("postgres")
    else:
        shutil.copy(migrated_database(), django_settings.DATABASES["default"]["TEST"]["NAME"])


@pytest.fixture(scope="session")
def django_db_keepdb():
    return not django_settings.TEST_POSTGRES


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """An embedded site, shared by the tests that leave it running."""
    with Site(tmp_path_factory.mktemp("site"), **BEHIND_A_PROXY) as site:
        yield site
    assert "Traceback" not in site.log, site.log


@pytest.fixture(scope="session")
def cluster(tmp_path_factory, postgres):
    with running_cluster(tmp_path_factory.mktemp("cluster"), postgres) as cluster:
        yield cluster
    for site in cluster.sites:
        assert "Traceback" not in site.log, site.log


@pytest.fixture(params=["embedded", "postgresql"])
def sites(request):
    """Two ways into one site: on PostgreSQL, they are different processes."""
    if request.param == "embedded":
        return [request.getfixturevalue("site")] * 2
    return request.getfixturevalue("cluster").sites
