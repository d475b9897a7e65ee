"""Requests in, JSON and HTML out. Every write is left to an action."""
