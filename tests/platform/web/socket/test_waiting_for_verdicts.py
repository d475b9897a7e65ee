import asyncio
import threading

import pytest

from samegrid.web.socket import verdicts

PENDING, JUDGED = {"pending": True}, {"pending": False}


def answers_to(*attempts):
    answers = {}

    async def finish_all():
        waiting = verdicts.Verdicts()
        for attempt in attempts:

            async def answer(result, attempt=attempt):
                assert attempt not in answers
                answers[attempt] = result

            waiting.answer_later(attempt, PENDING, answer)
        await waiting.all_answered()

    asyncio.run(finish_all())
    return answers


def test_finishes_past_a_full_queue_are_answered_as_pending(monkeypatch):
    monkeypatch.setattr(verdicts, "give_verdict", lambda _: JUDGED)
    monkeypatch.setattr(verdicts, "MOST_WAITING", 2)
    assert answers_to("a", "b", "c") == {"a": JUDGED, "b": JUDGED, "c": PENDING}


@pytest.mark.parametrize("fault", ["hangs", "fails"])
def test_a_finish_is_answered_whatever_becomes_of_its_check(monkeypatch, fault):
    over = threading.Event()

    def check(_):
        if fault == "fails":
            raise RuntimeError
        over.wait()

    monkeypatch.setattr(verdicts, "give_verdict", check)
    monkeypatch.setattr(verdicts, "PATIENCE_S", 0.05)
    try:
        assert answers_to("a") == {"a": PENDING}
    finally:
        over.set()
