"""Graded Futoshiki with both proofs, beside Simon Tatham's generator. CPU time a puzzle."""

import resource
import shutil
import subprocess
from statistics import mean
from time import process_time

from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.registry import engine_named
from tests.benchmarks.figures import Figure

SIZES = (5, 6, 7)
LEVELS = {"hard": ("k", "Tricky"), "expert": ("x", "Extreme")}
COUNT = 200


def run(options):
    program = shutil.which("sgt-unequal") or shutil.which("/usr/games/sgt-unequal")
    return [_figure(program, size, grade) for grade in LEVELS for size in SIZES]


def _figure(program, size, grade):
    letter, level = LEVELS[grade]
    times = [_ours(size, grade, seed) for seed in range(COUNT)]
    peer = _peers(program, f"{size}d{letter}#1") if program else None
    return Figure(
        f"Futoshiki {size}×{size}, {grade}: mean",
        mean(times),
        "ms",
        peer,
        f"Unequal, {level}",
        target="no slower",
        met=mean(times) <= peer if peer else None,
        remark=f"slowest {max(times):.1f} ms" + ("" if peer else "; sgt-puzzles is not installed"),
    )


def _ours(size, grade, seed):
    engine = engine_named("futoshiki")
    recipe = checked_recipe(engine, size, seed, difficulty=grade)
    started = process_time()
    generate_chart(engine, recipe)
    return (process_time() - started) * 1000


def _peers(program, kind):
    """Less the time that the program takes to start and make one trivial puzzle."""
    seconds = _cpu_seconds(program, COUNT, kind) - _cpu_seconds(program, 1, "3dt#1")
    return seconds * 1000 / COUNT


def _cpu_seconds(program, count, kind):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([program, "--generate", str(count), kind], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
