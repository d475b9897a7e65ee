"""Python runs this at start-up in a ClockedSite's processes, and in no others."""

import os
import time
from pathlib import Path

_shift = Path(os.environ["SHIFT_FILE"])
_true_time_ns = time.time_ns
time.time_ns = lambda: _true_time_ns() + int(_shift.read_text())
