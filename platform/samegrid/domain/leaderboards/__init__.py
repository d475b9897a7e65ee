"""Who did best on a chart."""
