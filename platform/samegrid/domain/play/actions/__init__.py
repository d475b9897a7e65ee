"""Every write to attempts.

Rows are locked in one order everywhere, so that writers cannot deadlock: races, players, attempts,
atlas totals, ratings, each kind by its key.
"""
