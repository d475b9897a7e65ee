"""Every write to attempts.

Rows are locked in one order everywhere, so that writers cannot deadlock: races, then players, then
attempts, each kind by its key.
"""
