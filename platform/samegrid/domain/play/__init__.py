"""Attempts: one player on one chart, as a log of moves."""
