import pytest

from tests.support.addresses import BEHIND_A_PROXY
from tests.support.clocked_site import ClockedSite


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """These tests move the clock: to reach midnight, and so that no finish is held."""
    with ClockedSite(tmp_path_factory.mktemp("clocked"), **BEHIND_A_PROXY) as site:
        yield site
    assert "Traceback" not in site.log, site.log
