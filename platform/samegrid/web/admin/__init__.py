"""The operators' pages. Django imports this package, and each module registers its own."""

from samegrid.web.admin import clubs, play, players

__all__ = ["clubs", "play", "players"]
