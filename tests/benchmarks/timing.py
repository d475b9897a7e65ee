from statistics import median
from time import perf_counter, process_time


def milliseconds(job, *args):
    started = perf_counter()
    job(*args)
    return (perf_counter() - started) * 1000


def median_ms(job, runs):
    return median(milliseconds(job) for _ in range(runs))


def cpu_ms(job, *args):
    """What `job` returns, and its CPU time, which other work on the machine hardly changes."""
    started = process_time()
    result = job(*args)
    return result, (process_time() - started) * 1000
