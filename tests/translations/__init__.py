"""Finds the texts in the source, and keeps and checks their translations."""
