"""What a benchmark hands back: each measure with its peer from the same run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    puzzles: Path | None = None
    """A folder of puzzle files that our generators did not make."""


@dataclass(frozen=True)
class Figure:
    work: str
    ours: float
    unit: str
    peer: float | None = None
    peer_name: str = ""
    more_is_better: bool = False
    target: str = ""
    met: bool | None = None
    """None where there is no target."""
    remark: str = ""
    """Such as the slowest case."""

    @property
    def advantage(self):
        """Above 1 when ours is the better."""
        if self.peer is None:
            return None
        return self.ours / self.peer if self.more_is_better else self.peer / self.ours
