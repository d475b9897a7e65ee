"""A real server whose clock runs on from wherever a test puts it.

It starts at the next noon in UTC, so that a day turns only when a test turns it.
"""

import time
from datetime import datetime
from pathlib import Path

from tests.support.site import Site

_DAY_NS = 24 * 60 * 60 * 10**9


class ClockedSite(Site):
    def __init__(self, folder, **environment):
        self._shift_file = Path(folder) / "shift"
        self._shift((_DAY_NS // 2 - time.time_ns()) % _DAY_NS)
        start_up = Path(__file__).parent / "shifted_clock"
        shifted = {"PYTHONPATH": str(start_up), "SHIFT_FILE": str(self._shift_file)}
        super().__init__(folder, **shifted, **environment)

    def set_clock(self, instant):
        self.set_clock_ms(int(datetime.fromisoformat(instant).timestamp() * 1000))

    def set_clock_ms(self, instant):
        self._shift(instant * 10**6 - time.time_ns())

    def advance(self, seconds):
        self._shift(int(self._shift_file.read_text()) + seconds * 10**9)

    def _shift(self, ns):
        draft = self._shift_file.with_suffix(".new")
        draft.write_text(str(ns))
        draft.replace(self._shift_file)
