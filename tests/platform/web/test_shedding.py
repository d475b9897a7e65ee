"""A server that is behind with its pages turns newcomers away, and nothing else."""

import asyncio

import pytest
from django.test import RequestFactory

from samegrid.infra.workers.compute import on_waiting
from samegrid.web import turns
from samegrid.web.handler import ThreadedHandler
from samegrid.web.turns import AT_ONCE, Turns


async def hold(queue, *, waits_for_a_solver=False):
    async with queue.turn():
        if waits_for_a_solver:
            on_waiting.get()()
        await asyncio.Event().wait()


async def fill(queue, count, **options):
    holders = [asyncio.create_task(hold(queue, **options)) for _ in range(count)]
    await asyncio.sleep(0.01)
    return holders


async def gets_a_turn(queue):
    async with queue.turn() as has_turn:
        return has_turn


@pytest.fixture
def _endless_turns(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN_S", 3600)


@pytest.mark.usefixtures("_endless_turns")
def test_pages_are_shed_in_the_readers_language_until_the_queue_moves(monkeypatch):
    monkeypatch.setattr(turns, "BEHIND_S", 0)
    handler = ThreadedHandler()

    async def get(path, language="en"):
        request = RequestFactory().get(path, headers={"Accept-Language": language})
        return await handler.get_response_async(request)

    async def visit():
        holders = await fill(handler.turns, AT_ONCE + 1)
        shed = await get("/nowhere")
        assert (shed.status_code, shed["Retry-After"]) == (503, "5")
        assert "The site is very busy." in shed.text
        assert "no-store" in shed["Cache-Control"]
        assert "Content-Security-Policy" in shed
        assert "Hier ist gerade viel los." in (await get("/", "de")).text
        assert (await get("/healthz")).status_code == 200
        assert (await get("/api/v1/me")).status_code == 401
        for holder in holders:
            holder.cancel()
        await asyncio.wait(holders)
        assert (await get("/nowhere")).status_code == 404

    asyncio.run(visit())


@pytest.mark.usefixtures("_endless_turns")
def test_a_page_waits_only_so_long(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT_S", 0.01)

    async def visit():
        _holders = await fill(queue := Turns(), AT_ONCE)
        return await gets_a_turn(queue)

    assert not asyncio.run(visit())


@pytest.mark.parametrize(("turn_s", "waits_for_a_solver"), [(3600, True), (0.01, False)])
def test_a_page_that_is_only_waiting_makes_way(monkeypatch, turn_s, waits_for_a_solver):
    monkeypatch.setattr(turns, "LONGEST_TURN_S", turn_s)

    async def visit():
        _holders = await fill(queue := Turns(), 2 * AT_ONCE, waits_for_a_solver=waits_for_a_solver)
        return await gets_a_turn(queue)

    assert asyncio.run(visit())
