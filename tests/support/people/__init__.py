"""Simulated solvers, honest and not, for measuring the fair-play check.

They import nothing from `samegrid_solvers`: their reasoning and their speeds are their own.
"""
