"""A model of how a person solves: typical times, pacers, reviews and the fair-play check.

Its constants are estimates. It uses whole numbers and plain arithmetic, never a library's `log` or
`exp`, so that every machine gives the same answers.
"""
