"""The crowd of a thousand racers, on PostgreSQL and Redis, with a worker."""

import asyncio

from tests.benchmarks.crowd import ENVIRONMENT, measure
from tests.benchmarks.field import site_of
from tests.support.site import Worker


def run(options):
    with site_of(shared=True, **ENVIRONMENT) as site, Worker(site.folder, **site.environment):
        return asyncio.run(measure(site, "PostgreSQL"))
