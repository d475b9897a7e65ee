"""Exact ranks on a large leaderboard, with no count of all who are ahead."""
