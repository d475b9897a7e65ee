"""From `samegrid serve` with no data to the first page, beside importing Daphne and Django."""

import subprocess
import sys
import tempfile
from statistics import median

import httpx
import psutil

from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import median_ms, milliseconds
from tests.support.site import Site

PEER = [sys.executable, "-c", "import daphne.server, django.core.asgi"]


def _first_page(site):
    site.start()
    httpx.get(site.url, trust_env=False, verify=False).raise_for_status()


def run(options):
    times, sizes = [], []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            site = Site(folder, SAMEGRID_POOL_DEPTH="8")
            site.starts_from_nothing = True
            times.append(milliseconds(_first_page, site))
            sizes.append(psutil.Process(site.process.pid).memory_info().rss / 1e6)
            site.stop()
    return [
        Figure(
            "From `samegrid serve` to the first page",
            median(times),
            "ms",
            peer=median_ms(lambda: subprocess.run(PEER, check=True), 5),
            peer_name="importing Daphne and Django",
            remark=f"the server takes {max(sizes):.0f} MB",
        )
    ]
