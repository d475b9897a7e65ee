from statistics import median
from time import perf_counter


def milliseconds(job, *args):
    started = perf_counter()
    job(*args)
    return (perf_counter() - started) * 1000


def median_ms(job, runs):
    return median(milliseconds(job) for _ in range(runs))
