"""A friend's link on slow 4G and a quarter of the CPU, beside one file of the same bytes."""

import random
import tempfile
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.figures import Figure
from tests.benchmarks.slow_network import SlowNetwork
from tests.support.client import Client
from tests.support.programs import chromium_path
from tests.support.site import Site

LANGUAGES = {"en": "English", "de": "German"}
TARGETS_MS = {
    "the first time": 2_000,
    "the second time, with the service worker": 500,
    "the second time, without it": 500,
}
RUNS = 5
CPU_SLOWDOWN = 4
_SOLVING_S = 10  # A quicker finish is held, and makes no challenge.
_PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}

# Painted, with every module run, so that its buttons work.
_READY = """() => {
  const [page] = performance.getEntriesByType("navigation");
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  if (!paint || !page.loadEventEnd || "loading" in document.documentElement.dataset) return null;
  const code = performance.getEntriesByType("resource")
    .filter(({name}) => /\\.(js|css)$/.test(name));
  const times = [paint.startTime, page.domContentLoadedEventEnd, ...code.map((c) => c.responseEnd)];
  return {ms: Math.max(...times), files: 1 + code.filter((c) => c.transferSize).length};
}"""
_INSTALL_WORKER = """() => new Promise((resolve) => {
  navigator.serviceWorker.oncontrollerchange = () => resolve();
  navigator.serviceWorker.register("/service-worker.js");
})"""


@dataclass(frozen=True)
class Visit:
    ms: float
    files: int
    bytes: int


def _visit(context, network, path):
    """In a new tab and over new connections, as when a link is tapped in a chat."""
    network.hang_up()
    before = network.down.bytes
    page = context.new_page()
    slowdown = {"rate": CPU_SLOWDOWN}
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", slowdown)
    page.goto(network.url + path)
    ready = page.wait_for_function(_READY).json_value()
    return page, Visit(ready["ms"], ready["files"], network.down.bytes - before)


def _visits(browser, network, path, language):
    """One device leaves at once, and so has no worker. The other stays until it has one."""
    with browser.new_context(locale=language, **_PHONE) as context:
        page, first = _visit(context, network, path)
        assert page.locator("html").get_attribute("lang") == language
        page.close()
        _, without_worker = _visit(context, network, path)
    with browser.new_context(locale=language, **_PHONE) as context:
        page = context.new_page()
        page.goto(network.url + path)
        page.evaluate(_INSTALL_WORKER)  # The page would, three seconds later.
        devtools = context.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")  # As the browser does after half a minute.
        page.close()
        return first, _visit(context, network, path)[1], without_worker


class _OneFile(BaseHTTPRequestHandler):
    """`/N` is a page of N bytes, whose one line comes last."""

    def do_GET(self):
        size = int(self.path[1:]) if self.path[1:].isdigit() else 0
        padding = random.randbytes(size // 2).hex()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f"<!doctype html><!--{padding}--><p>Ready".encode())

    def log_message(self, *_):
        pass


@contextmanager
def _peer_network():
    with ThreadingHTTPServer(("127.0.0.1", 0), _OneFile) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with SlowNetwork(server.server_port) as network:
            yield network
        server.shutdown()


def _peer_ms(browser, network, size):
    times = []
    with browser.new_context(**_PHONE) as context:
        for _ in range(RUNS):
            page, visit = _visit(context, network, f"/{size}")
            times.append(visit.ms)
            page.close()  # A slowed tab keeps a core busy, even when idle.
    return median(times)


def _links(site):
    """Chain has the most code."""
    ada = Client(site)
    attempt = ada.post("attempts", game="chain")
    time.sleep(_SOLVING_S)
    with ada.socket(attempt=attempt["id"]) as socket:
        socket.finish(attempt)
    return {
        "A race": lambda: f"/r/{ada.post('races', game='chain')['code']}",
        "A challenge": lambda: f"/c/{ada.post('challenges', attempt=attempt['id'])['code']}",
    }


def _figure(work, visits, target_ms, peer_ms):
    ours, last = median(visit.ms for visit in visits), visits[-1]
    slowest = max(visit.ms for visit in visits)
    return Figure(
        work,
        ours,
        "ms",
        peer=peer_ms,
        peer_name="one file of the same bytes",
        target=f"{target_ms:,} ms",
        met=ours <= target_ms,
        remark=f"slowest {slowest:,.0f}; files: {last.files}, {last.bytes / 1000:.0f} KB",
    )


def run(options):
    figures = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(folder) as site,
        SlowNetwork(site.port) as network,
        _peer_network() as peer,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path()) as browser,
    ):
        for name, link in _links(site).items():
            for code, language in LANGUAGES.items():
                runs = [_visits(browser, network, link(), code) for _ in range(RUNS)]
                for which, visits in zip(TARGETS_MS, zip(*runs, strict=True), strict=True):
                    work = f"{name}'s link in {language}, {which}"
                    peer_ms = _peer_ms(browser, peer, visits[-1].bytes)
                    figures.append(_figure(work, visits, TARGETS_MS[which], peer_ms))
    return figures
