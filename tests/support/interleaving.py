"""Two transactions on two connections, the second begun while the first holds its locks."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count
from threading import Event

from django.db import connection

from tests.support.waiting import PATIENCE_S


def _takes_a_lock(sql):
    return not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE", "BEGIN")) or " UPDATE" in sql


def _someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return bool(cursor.fetchall())


def interleaved(first, second, after_locks=1, naming=""):
    """Halts `first` after that many locking statements, until `second` is done or waits for it.
    Only those that hold the text `naming` count, so both databases can halt at one place.
    Returns what both return, and whether `first` got so far."""
    locks, second_writes, started = count(1), Event(), []

    def note_write(execute, sql, *rest):
        if not sql.startswith("SELECT"):
            second_writes.set()
        return execute(sql, *rest)

    def run_second():
        try:
            with connection.execute_wrapper(note_write):
                return second()
        finally:
            connection.close()

    def is_held_up():
        is_sqlite = connection.vendor == "sqlite"  # Where any write waits for the one lock.
        return second_writes.is_set() if is_sqlite else _someone_waits_for_a_lock()

    def halt(execute, sql, *rest):
        result = execute(sql, *rest)
        counts = connection.in_atomic_block and _takes_a_lock(sql) and naming in sql
        if counts and next(locks) == after_locks:
            started.append(thread.submit(run_second))
            while wait(started, timeout=0.005).not_done and not is_held_up():
                pass
        return result

    with ThreadPoolExecutor(1) as thread:
        with connection.execute_wrapper(halt):
            answer = first()
        later = started[0] if started else thread.submit(run_second)
        return answer, later.result(PATIENCE_S), bool(started)
