import pytest

from samegrid.base.languages.choosing import languages
from samegrid.base.languages.language import Language
from tests.browser.languages.tour import Tour, offline
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.clocked_site import ClockedSite
from tests.translations import pseudo


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    pseudo.write_pseudo_language(folder)
    with ClockedSite(folder, SAMEGRID_TRANSLATIONS=str(folder), **BEHIND_A_PROXY) as site:
        yield site
    assert "Traceback" not in site.log, site.log


@pytest.fixture
def stops(visit, site):
    """Walks one leg of the tour, and gives each stop's name and visitor once its page is still."""

    def stops(leg, code):
        language = languages().get(code) or Language(code, site.folder / f"{code}.po")
        workers = "allow" if leg is offline else "block"
        visitor = visit(360, 640, locale=code, reduced_motion="reduce", service_workers=workers)
        for name in leg(Tour(visitor, site, language)):
            visitor.page.wait_for_load_state("networkidle")
            yield name.replace("_", " "), visitor

    return stops
