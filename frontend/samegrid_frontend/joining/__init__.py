"""Joins the many small scripts and styles into the few files that a browser fetches."""
