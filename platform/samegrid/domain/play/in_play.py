"""As much of an attempt as a move needs. A model's instance takes as long to make as to judge."""

from dataclasses import dataclass


@dataclass(slots=True)
class AttemptInPlay:
    """Each field is a column of `Attempt`."""

    id: str
    player_id: str
    chart_id: str
    goal: str
    practice_reason: str
    scoreboard: str | None
    started_at: int
    deadline: int | None
    closed_at: int | None
    seq: int
    time_ms: int | None

    def is_over(self, now: int) -> bool:
        """Finished, or closed."""
        overdue = self.deadline is not None and now >= self.deadline
        return self.time_ms is not None or self.closed_at is not None or overdue
