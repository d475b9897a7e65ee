"""The `samegrid` command as a whole process: solving one puzzle, and a long run's memory."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from time import sleep

import psutil

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.registry import engine_named
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import milliseconds

SAMEGRID = str(Path(sys.executable).with_name("samegrid"))
RUNS = 21
MOST_EXTRA_MS = 100
COUNT = 2000
MOST_GROWTH = 1.1
ON_DEMAND = ("samegrid.cli.serve", "samegrid.printing.booklet", "rich.progress")
"""What `solve` leaves unloaded. Each is worth that only while its figure shows a gain."""


def run(options):
    with tempfile.TemporaryDirectory() as folder:
        figures = [_solving(engine_named(game), Path(folder)) for game in GAME_NAMES]
        figures += [_loading(part, Path(folder)) for part in ON_DEMAND]
    return [*figures, _generating()]


def _solving(engine, folder):
    """The hardest atlas chart of the default size."""
    charts = [chart for chart in atlas_of(engine.game.name) if chart.size == engine.default_size]
    path = folder / "puzzle.json"
    path.write_text(json.dumps(charts[-1].puzzle))
    commands = [SAMEGRID, "solve", path], [sys.executable, "-c", "pass"]
    ours, peer = _in_turns(commands, folder)
    return Figure(
        f"`samegrid solve` on one {engine.game.title} puzzle, median",
        ours,
        "ms",
        peer=peer,
        peer_name="`python -c pass`",
        target=f"at most {MOST_EXTRA_MS} ms more",
        met=ours - peer <= MOST_EXTRA_MS,
        remark=f"{ours - peer:.0f} ms more",
    )


def _loading(part, folder):
    code = "import samegrid.cli.solve"
    commands = [sys.executable, "-c", code], [sys.executable, "-c", f"{code}, {part}"]
    ours, peer = _in_turns(commands, folder)
    return Figure("Loading `samegrid solve`, median", ours, "ms", peer, f"with `{part}`")


def _in_turns(commands, folder):
    """The median time of each."""
    # An installed package has bytecode, even where the environment forbids writing it.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}
    call = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL, env=env)
    _, *times = [[milliseconds(call, command) for command in commands] for _ in range(RUNS + 1)]
    return map(median, zip(*times, strict=True))


def _generating():
    few, many = _peak_megabytes(COUNT), _peak_megabytes(10 * COUNT)
    return Figure(
        f"Peak memory of `samegrid generate --count {10 * COUNT}`, with two workers",
        many,
        "MB",
        peer=few,
        peer_name="a tenth of the count",
        target=f"at most {MOST_GROWTH - 1:.0%} more",
        met=many <= MOST_GROWTH * few,
    )


def _peak_megabytes(count):
    """Sampled, over all its processes."""
    command = f"generate futoshiki --size 5 --seed 0 --jobs 2 --count {count}".split()
    peak = 0
    with psutil.Popen([SAMEGRID, *command], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            sleep(0.05)
    assert process.returncode == 0
    return peak / 1e6
