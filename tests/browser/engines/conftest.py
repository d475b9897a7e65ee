import pytest

from tests.browser.engines import drivers


@pytest.fixture(scope="module", params=[drivers.webkit, drivers.firefox])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        yield driver
