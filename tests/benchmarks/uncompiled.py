"""The peer of a compiled solver: the same source, run as Python."""

import json
import tempfile
from pathlib import Path

from tests.support.uncompiled import run_uncompiled


def uncompiled(function, *args):
    """What a module's function returns in a process with no compiled solver. All pass as JSON."""
    code = (
        f"import json, sys; sys.path.append({str(Path(__file__).parents[2])!r})\n"
        f"from {function.__module__} import {function.__name__} as function\n"
        f"print(json.dumps(function(*json.loads({json.dumps(args)!r}))))"
    )
    with tempfile.TemporaryDirectory() as folder:
        return json.loads(run_uncompiled(code, folder))
