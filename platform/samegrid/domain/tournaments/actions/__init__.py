"""Every write to tournaments."""
