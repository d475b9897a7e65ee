"""Sign In: a Latin square in which every pair of consecutive neighbours is marked."""
