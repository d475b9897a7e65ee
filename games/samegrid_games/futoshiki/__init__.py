"""Futoshiki: a Latin square with inequality signs."""
