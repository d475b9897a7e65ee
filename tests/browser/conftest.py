import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.link import Link
from tests.browser.visitor import Visitor
from tests.support.addresses import from_new_address
from tests.support.programs import chromium_path

PATIENCE_MS = 30_000


# Playwright's loop is stopped after this folder, since Django's ORM refuses to run beside one.
@pytest.fixture(scope="package")
def browser():
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # Under this name the site is plain HTTP, which a loopback address is not taken to be.
        alias = "--host-resolver-rules=MAP samegrid.test 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=path, args=[alias])
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each with cookies and storage of their own. Console errors fail the test.
    So does a breach of the Content-Security-Policy in any tab, which cannot be forgiven."""
    visitors, breaches = [], []

    def note_breach(line):
        if "Content Security Policy" in line.text:
            breaches.append(line.text)

    def visit(width=1280, height=800, touch=False, url=None, **options):
        context = browser.new_context(
            base_url=url or site.url,
            viewport={"width": width, "height": height},
            has_touch=touch,
            is_mobile=touch,
            extra_http_headers=from_new_address(),
            # A worker would hide requests from `route`, and turn failures into the offline page.
            **{"service_workers": "block"} | options,
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_breach)
        visitors.append(Visitor(context.new_page(), errors=[]))
        return visitors[-1]

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert breaches == []
    assert errors == []


@pytest.fixture
def desktop(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(360, 640, touch=True)


@pytest.fixture
def link(site):
    """A way to the site that can be slowed or broken: `visit(url=link.url)`."""
    with Link(site.port) as link:
        yield link
