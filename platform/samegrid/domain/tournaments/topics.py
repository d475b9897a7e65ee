"""Where live news of a tournament is published."""

from samegrid.domain.play.topics import scoreboard_topic


def tournament_topic(code: str) -> str:
    """Its code is its attempts' scoreboard, so news of their finishes comes here too."""
    return scoreboard_topic(code)
