"""From `samegrid serve` with no data to the first page, beside importing Daphne and Django."""

import compileall
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import milliseconds
from tests.support.site import Site

PEER = [sys.executable, "-c", "import daphne.server, django.core.asgi"]
SOURCES = [
    Path(__file__).parents[2] / root for root in ("games", "solvers", "platform", "frontend")
]


def _first_page(site):
    site.start()
    httpx.get(site.url, trust_env=False, verify=False).raise_for_status()


def run(options):
    for root in SOURCES:  # As an install does, and as the peer's was.
        compileall.compile_dir(root, quiet=1)
    times, peers, sizes = [], [], []
    for _ in range(5):
        peers.append(milliseconds(partial(subprocess.run, PEER, check=True)))
        with tempfile.TemporaryDirectory() as folder:
            site = Site(folder, SAMEGRID_POOL_DEPTH="8")
            site.starts_from_nothing = True
            times.append(milliseconds(_first_page, site))
            sizes.append(site.memory() / 1e6)
            site.stop()
    return [
        Figure(
            "From `samegrid serve` to the first page",
            median(times),
            "ms",
            peer=median(peers),
            peer_name="importing Daphne and Django",
            target="at most 2.5 times that",
            met=median(times) <= 2.5 * median(peers),
            remark=f"the server takes {max(sizes):.0f} MB",
        )
    ]
