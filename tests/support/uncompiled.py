"""Runs code against the solvers' plain Python source, as on a machine with no C compiler."""

import shutil
import subprocess
import sys
from pathlib import Path

import samegrid_solvers

_GUARD = """
import sys
compiled = [name for name, module in sys.modules.items() if name.startswith("samegrid_solvers")
            and not module.__file__.endswith(".py")]
assert not compiled, compiled
"""


def run_uncompiled(code, folder):
    """What `code` prints. `folder` gets the copy of the source."""
    shutil.copytree(
        Path(samegrid_solvers.__file__).parent,
        Path(folder) / "samegrid_solvers",
        ignore=shutil.ignore_patterns("*.so", "*.pyd", "*.c", "__pycache__"),
        dirs_exist_ok=True,
    )
    done = subprocess.run(
        [sys.executable, "-c", code + _GUARD], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
