"""The two orders in which finishes are ranked, in races and on leaderboards alike."""

from collections.abc import Sequence

BY_TIME = ("time_ms",)
# Undo gives a point back, so anyone careful can reach the best score: undoing less breaks the tie.
BY_SCORE = ("-score", "undone", "time_ms")


def sort_key(finish: object, order: Sequence[str]) -> tuple[int, ...]:
    """Lower is better, as in the database's own `order_by(*order)`."""
    return tuple(
        -getattr(finish, term[1:]) if term.startswith("-") else getattr(finish, term)
        for term in order
    )
