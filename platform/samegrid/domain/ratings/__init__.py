"""Each account's skill at each game, from its rated races."""
