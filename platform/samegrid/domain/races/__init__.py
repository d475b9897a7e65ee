"""Several players on one chart, from one start."""
