"""What a daily earns in the weekly table. It depends on nobody else, so all see the same."""

MOST_POINTS = 10
LEAST_POINTS = 3
_MINUTE_MS = 60_000


def points_for(time_ms: int) -> int:
    """For a finish that counts on its day's leaderboard. Any other earns nothing."""
    return max(LEAST_POINTS, MOST_POINTS - time_ms // _MINUTE_MS)
