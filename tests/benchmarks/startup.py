"""From `samegrid serve` with no data to the first page, beside importing Daphne and Django."""

import subprocess
import sys
import tempfile
from statistics import median

import httpx
import psutil

from tests.benchmarks.timing import median_ms, milliseconds
from tests.support.site import Site

PEER = [sys.executable, "-c", "import daphne.server, django.core.asgi"]


def _first_page(site):
    site.start()
    httpx.get(site.url, trust_env=False, verify=False).raise_for_status()


def run():
    times, sizes = [], []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            site = Site(folder, SAMEGRID_POOL_DEPTH="8")
            times.append(milliseconds(_first_page, site))
            sizes.append(psutil.Process(site.process.pid).memory_info().rss / 1e6)
            site.stop()
    ours, peer = median(times), median_ms(lambda: subprocess.run(PEER, check=True), 5)
    print(f"  {ours:.0f} ms, {ours / peer:.1f}× the imports alone; {max(sizes):.0f} MB")
