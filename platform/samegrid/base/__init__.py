"""What every floor may use: the clock, ids, errors, and how values are written."""
