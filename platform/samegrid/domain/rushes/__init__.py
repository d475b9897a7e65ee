"""A Rush that one player climbs alone: for a personal best, as a challenge, or as the daily."""
