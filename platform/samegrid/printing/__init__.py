"""Puzzles on paper: SVG for the print page and PDF booklets. Nothing here needs Django."""
