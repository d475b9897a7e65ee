"""Reads that are shared."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from samegrid.infra.loop import database
from samegrid.infra.loop.batch_loader import BatchLoader

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_key_that_cannot_be_read_fails_no_other_readers(monkeypatch):
    monkeypatch.setattr(database.reading, "_executor", thread := ThreadPoolExecutor(1))
    halves = BatchLoader(lambda keys: {key: 1 / key for key in keys})

    async def ask_together():
        return await asyncio.gather(*map(halves, (1, 0, 2)), return_exceptions=True)

    one, none, half = asyncio.run(ask_together())
    thread.submit(lambda: connection.close()).result()
    assert (one, type(none), half) == (1, ZeroDivisionError, 0.5)
