"""Every write to races."""

from samegrid.domain.races.actions.course import current_race

__all__ = ["current_race"]
