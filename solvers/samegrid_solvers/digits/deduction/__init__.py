"""Solving as a person would. Grades and hints both come from here."""
